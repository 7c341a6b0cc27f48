// A live page is one form, which is sent and drawn again at every change.
import { agreed, glides, on, valueAt } from "./dom.js";
import { entriesOf, recall, remember, retype, typedIn } from "./drafts.js";
import { patch } from "./patch.js";
import { inTurn, isBusy, post, whileBusy } from "./send.js";
import { released } from "./taps.js";

/** @typedef {import("./drafts.js").Entries} Entries */
/** @typedef {{entries: Entries, typed: Entries, used: boolean}} Draft - once used, only a reload or Back returns to it */

const typingPause = 250;
const pollEvery = 400;
const strokeStep = 6; // pixels between the points of a painted stroke
const mostUndone = 30;

const draftKey = `draft ${location.pathname}${location.search}`;
const stepsKey = `steps ${draftKey}`;

const form = () => /** @type {HTMLFormElement} */ (document.querySelector("[data-live]"));

/** @returns {string | undefined} all that a set-up page has been told, which other pages lack */
const setup = () => /** @type {HTMLInputElement | null} */ (document.getElementById("draft"))?.value;

/** @type {Entries[]} the set-up as it was before each change */
let steps = [];
/** @type {Entries} */
let drawn = [];

/** @param {boolean} [leaving] to start a game or the like */
function saveDraft(leaving = false) {
  const typed = typedIn(form());
  const used = leaving || (!setup() && typed.length === 0);
  const draft = { entries: entriesOf(form()), typed, used };
  remember(sessionStorage, draftKey, draft);
  remember(localStorage, draftKey, used ? undefined : draft);
}

function settle() {
  drawn = entriesOf(form());
  remember(sessionStorage, stepsKey, steps);
  document.getElementById("take-back")?.toggleAttribute("disabled", steps.length === 0);
}

/** @type {string[] | undefined} the actions of the request that is waiting its turn */
let due;
let typingTimer = 0;

/** @param {...string} actions */
function send(...actions) {
  clearTimeout(typingTimer);
  if (!due) inTurn(sendNow);
  due = [...(due ?? []), ...actions];
}

async function sendNow() {
  const body = new FormData(form());
  for (const action of due ?? []) body.append("do", action);
  for (const input of form().querySelectorAll("input")) {
    if (input.type === "file") input.value = "";
  }
  due = undefined;
  const response = await post(location.pathname, body, { leaving: () => saveDraft(true) });
  if (!response) return;
  const [html, before, revealed] = [await response.text(), setup(), document.querySelector("[data-reveal]")];
  await released();
  patch(html, body);
  if (setup() !== before) steps = [...steps, drawn].slice(-mostUndone);
  settle();
  saveDraft();
  const reveal = document.querySelector("[data-reveal]");
  if (reveal !== revealed) reveal?.scrollIntoView({ block: "start", behavior: glides() ? "smooth" : "instant" });
}

/**
 * Asks again for a part that is still being worked out. The rest stays, with what it said of the last change.
 * @param {HTMLElement} part
 */
async function refresh(part) {
  const body = new FormData(form());
  const html = await (await post(location.pathname, body))?.text();
  await released();
  if (html) patch(html, body, part);
}

function poll() {
  /** @type {HTMLElement | null} */
  const part = document.querySelector("[data-poll]");
  if (!part || isBusy() || document.hidden) return;
  if ("alone" in part.dataset) inTurn(() => refresh(part));
  else send();
}

/**
 * Shows the page for some other values than those on it.
 * @param {Entries} entries
 * @returns {Promise<boolean>} whether the server took them
 */
async function show(entries) {
  const response = await post(location.pathname, new URLSearchParams(entries));
  if (!response) return false;
  patch(await response.text());
  form().reset();
  settle();
  return true;
}

function restore() {
  /** @type {Draft | null} */
  const here = recall(sessionStorage, draftKey);
  const arrival = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
  /** @type {Draft | null} */
  const draft = here && (!here.used || arrival?.type !== "navigate") ? here : recall(localStorage, draftKey);
  steps = (draft === here && recall(sessionStorage, stepsKey)) || [];
  settle();
  if (!draft) return;
  inTurn(async () => {
    if (!(await show(draft.entries))) return;
    retype(form(), draft.typed);
    document.getElementById("restored")?.removeAttribute("hidden");
  });
}

async function takeBack() {
  const step = steps.pop();
  if (step && (await show(step))) saveDraft();
}

async function startAfresh() {
  steps.push(drawn);
  if (!(await show([]))) return;
  for (const storage of [sessionStorage, localStorage]) remember(storage, draftKey);
  document.getElementById("restored")?.setAttribute("hidden", "");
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

// The page counts as busy from the first key, since what it shows is about to change.
function sendAfterPause() {
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => send(), typingPause);
  whileBusy(() => new Promise((resolve) => setTimeout(resolve, typingPause)));
}

export function startLive() {
  on("submit", "[data-live]", (_, event) => {
    event.preventDefault();
    send();
  });
  on("change", "[data-live]", () => send());
  on("input", "[data-live]", () => saveDraft());
  on("input", "[data-live] :is([type=search], [data-as-typed])", sendAfterPause);
  on("click", "[data-do]", (element, event) => {
    event.preventDefault();
    const stroked = "paint" in element.dataset && event.isTrusted;
    if (!stroked && agreed(element)) send(valueAt(element, "do", event));
  });
  on("pointerdown", "[data-paint]", (canvas, event) => paint(canvas, /** @type {PointerEvent} */ (event)));
  setInterval(poll, pollEvery);
  on("click", "[data-print]", () => print());
  on("click", "#take-back", () => inTurn(takeBack));
  on("click", "[data-afresh]", () => inTurn(startAfresh));
  restore();
}
