// A live page is one form, which is sent and drawn again at every change.
import { glides, on, valueAt } from "./dom.js";
import { patch } from "./patch.js";
import { post, whileBusy } from "./send.js";

const typingPause = 250;
const pollEvery = 400;
const strokeStep = 6; // pixels between the points of a painted stroke

/** @type {string[]} */
let actions = [];
let due = false;
let sending = false;
let typingTimer = 0;

/**
 * Requests go one at a time, since each carries the draft that the last returned.
 * @param {...string} more actions to send
 */
function send(...more) {
  actions.push(...more);
  due = true;
  clearTimeout(typingTimer);
  if (sending) return;
  sending = true;
  whileBusy(async () => {
    while (due) await sendNow();
    sending = false;
  });
}

async function sendNow() {
  const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-live]"));
  const body = new FormData(form);
  for (const action of actions) body.append("do", action);
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "file") input.value = "";
  }
  actions = [];
  due = false;
  const response = await post(location.pathname, body);
  const revealed = document.querySelector("[data-reveal]");
  if (response) patch(await response.text(), body);
  const reveal = document.querySelector("[data-reveal]");
  if (reveal !== revealed) reveal?.scrollIntoView({ block: "start", behavior: glides() ? "smooth" : "instant" });
}

/**
 * @param {HTMLElement} canvas
 * @param {PointerEvent} down
 */
function paint(canvas, down) {
  const stroke = new AbortController();
  let last = down;
  send(valueAt(canvas, "do", down));
  addEventListener("pointermove", (move) => {
    if (Math.hypot(move.clientX - last.clientX, move.clientY - last.clientY) < strokeStep) return;
    last = move;
    if (canvas.isConnected) send(valueAt(canvas, "do", move));
  }, { signal: stroke.signal });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => stroke.abort(), { signal: stroke.signal });
  }
}

export function startLive() {
  on("submit", "[data-live]", (_, event) => {
    event.preventDefault();
    send();
  });
  on("change", "[data-live]", () => send());
  on("input", "[data-live] :is([type=search], [data-as-typed])", () => {
    clearTimeout(typingTimer);
    typingTimer = window.setTimeout(() => send(), typingPause);
  });
  on("click", "[data-do]", (element, event) => {
    event.preventDefault();
    const stroked = "paint" in element.dataset && event.isTrusted;
    if (stroked || (element.dataset.confirm && !confirm(element.dataset.confirm))) return;
    send(valueAt(element, "do", event));
  });
  on("pointerdown", "[data-paint]", (canvas, event) => paint(canvas, /** @type {PointerEvent} */ (event)));
  setInterval(() => document.querySelector("[data-poll]") && !sending && !document.hidden && send(), pollEvery);
  on("click", "[data-print]", () => print());
}
