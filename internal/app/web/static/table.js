// A table: post a move, and receive a view.
import { agreed, main, on, toast, valueAt } from "./dom.js";
import { recall, remember, retype, typedIn } from "./drafts.js";
import { insist } from "./link.js";
import { followers, patch } from "./patch.js";
import { thumbnail } from "./picture.js";
import { inTurn, onPost, post, whileBusy } from "./send.js";
import { startStream } from "./stream.js";
import { meaningOf, released } from "./taps.js";
import { learn, tipShown } from "./tips.js";

/** What this page has selected or opened. The server draws it, but does not remember it. */
const view = new URLSearchParams(location.search);

/** @param {string} name */
const shown = (name) => main().dataset[name] ?? "";

let wanted = false;
/** @type {Promise<void> | undefined} */
let drawing;

/** @returns {Promise<void>} done once the page shows the table as it is now */
export function refresh() {
  wanted = true;
  drawing ??= (async () => {
    while (wanted) {
      wanted = false;
      await draw().catch(() => undefined); // the next event asks again
    }
    drawing = undefined;
  })();
  return drawing;
}

let firstVersion = 0;
let receipt = ""; // for the drawing on show, so that the next can leave out what is the same

async function draw() {
  const sent = receipt;
  const response = await insist(`${shown("table")}?${view}`, { headers: { "Page-Receipt": sent } });
  if (response.status === 404) location.reload(); // deleted, or this device was shut out
  if (response.ok && !(await show(response, sent))) wanted = true;
}

/**
 * @param {Response} response a drawing
 * @param {string} sent the receipt that it was asked for with
 * @returns {Promise<boolean>} false if another has been shown since, so that this one's stubs are stale
 */
async function show(response, sent) {
  const html = await response.text();
  await released();
  if (sent !== receipt) return false;
  const [seat, sheet] = [shown("seat"), document.querySelector(".sheet")];
  const revealed = [...document.querySelectorAll("[data-reveal]")];
  patch(html);
  [...document.querySelectorAll("[data-reveal]")].find((element) => !revealed.includes(element))?.scrollIntoView({ block: "nearest" });
  receipt = response.headers.get("Page-Receipt") ?? "";
  if (shown("seat") !== seat) view.delete("pick");
  if (Number(shown("nextAt")) > firstVersion) document.getElementById("next")?.click();
  const opened = /** @type {HTMLElement | null} */ (document.querySelector(".sheet"));
  if (opened && opened !== sheet) firstStop(opened).focus();
  if (!opened && sheet && !wanted) view.set("panel", "");
  holdSeat();
  meetForms();
  return true;
}

const briefly = 300; // milliseconds
/** @type {Promise<unknown> | undefined} the last move, whose answer is a drawing */
let moving;

/** @param {number} [version] one that the table has reached */
async function catchUp(version = Infinity) {
  await Promise.race([Promise.allSettled([moving]), new Promise((later) => setTimeout(later, briefly))]);
  if (version > Number(shown("version"))) refresh();
}

/**
 * @param {HTMLElement} sheet
 * @returns {HTMLElement} the first blank that a move's form needs filled, or else the sheet
 */
function firstStop(sheet) {
  return sheet.querySelector(":is([data-post=form], [data-post=edit], [data-post=say]) :is(input, textarea):invalid") ?? sheet;
}

// With secrets, changing seats takes a deliberate tap, as passing the phone does.
function holdSeat() {
  if ("secrets" in main().dataset && !view.has("seat") && Number(shown("seat")) >= 0) view.set("seat", shown("seat"));
}

/** @type {WeakMap<Element, string>} the version that was on show when each form was last read or changed */
const readAt = new WeakMap();

/** @param {Element} form */
const draftKey = (form) => `draft ${shown("table")} ${shown("seat")} ${form.getAttribute("id")}`;

const gameForms = "form:is([data-post=form], [data-post=edit], [data-post=newcomer])";

// Prose that was being typed when its form was closed or the page reloaded comes back.
function meetForms() {
  for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll(gameForms))) {
    if (readAt.has(form) && form.querySelector(".field")) continue; // a bare button is read afresh at each drawing
    readAt.set(form, shown("version"));
    retype(form, recall(sessionStorage, draftKey(form)) ?? []);
  }
}

/**
 * Draws a form again with the present values of what it is now about.
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} subject
 */
async function reopen(form, subject) {
  const query = new URLSearchParams({ form: String(new FormData(form).get("form")), [subject.name]: subject.value });
  const button = form.querySelector("button");
  button?.setAttribute("disabled", ""); // until then, it holds another's values
  await look({ panel: `${form.dataset.post}?${query}` });
  if (view.get("panel")?.endsWith(`?${query}`)) form.reset();
  button?.removeAttribute("disabled");
}

/**
 * @param {Record<string, string>} changes
 * @returns {Promise<void>}
 */
export function look(changes) {
  return inTurn(() => {
    for (const [name, value] of Object.entries(changes)) view.set(name, value);
    return refresh();
  });
}

/**
 * Posts a tap until it is answered. It has a name, by which the table counts it once.
 * @param {string} action
 * @param {FormData | URLSearchParams} body
 * @param {HeadersInit} [headers]
 * @returns {Promise<Response | undefined>}
 */
function deliver(action, body, headers = {}) {
  const url = action.startsWith("/") ? action : `${shown("table")}/${action}`;
  if (url === action || action === "rematch") return post(url, body); // not this table's to count
  const version = shown("version");
  body.set("tap", crypto.getRandomValues(new Uint32Array(2)).join("-"));
  return post(url, body, { headers, again: () => body.set("again", version) });
}

/**
 * Has a move answered with the drawing that follows it, which saves a round trip.
 * @param {FormData | URLSearchParams} body
 * @param {HTMLElement} source
 */
async function move(body, source) {
  const [after, sent, tip] = [new URLSearchParams(view), receipt, tipShown()];
  acted(after, "move", source);
  const response = await deliver(`move?${after}`, body, { "Page-Receipt": sent });
  if (response) {
    acted(view, "move", source);
    learn(tip);
  }
  if (response?.status !== 200 || !(await show(response, sent))) await refresh();
}

/**
 * Empties the box at once, for the next line, and gives a line back if it is refused.
 * @param {FormData | URLSearchParams} body
 * @param {HTMLElement} form
 * @returns {Promise<void>}
 */
function say(body, form) {
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  box.value = "";
  box.focus();
  return inTurn(async () => {
    if (!(await deliver("say", body))) box.value ||= String(body.get("text"));
    await refresh();
  });
}

/**
 * @param {string} action
 * @param {FormData | URLSearchParams} body
 * @param {HTMLElement} source
 * @returns {Promise<void>}
 */
function act(action, body, source) {
  if (action === "say") return say(body, source);
  const [seat, decision, turn, meaning] = [shown("seat"), shown("decision"), shown("turn"), meaningOf(source)];
  const [key, tip] = [draftKey(source), tipShown()];
  if (readAt.has(source)) body.set("version", readAt.get(source) ?? "");
  return inTurn(async () => {
    // An earlier tap may have moved the game on. This one stands if the same thing is offered in the same turn.
    const stands = turn !== "0" && shown("turn") === turn && shown("seat") === seat &&
      [...document.querySelectorAll("[data-move]")].some((control) => meaningOf(control) === meaning);
    if (action === "move" && !stands && shown("decision") !== decision) return toast("unseen");
    body.set("seat", seat);
    body.set("decision", stands ? shown("decision") : decision);
    if (action === "move") return (moving = move(body, source));
    const response = await deliver(action, body);
    if (response && action === "hint") view.set("hint", (await response.json()).hint);
    else if (response) acted(view, action, source);
    if (response) remember(sessionStorage, key);
    if (response && ["form", "throw"].includes(action)) learn(tip);
    await refresh();
    if (readAt.has(source)) readAt.set(source, shown("version"));
    if (source instanceof HTMLFormElement && (response || "sendOnChange" in source.dataset)) source.reset();
  });
}

/**
 * @param {URLSearchParams} view changed to what should be shown afterwards
 * @param {string} action
 * @param {HTMLElement} source
 */
function acted(view, action, source) {
  const played = ["move", "form", "edit", "newcomer", "throw", "undo", "jump"].includes(action);
  if (played || "close" in source.dataset) {
    for (const name of ["pick", "hint", "panel", "away"]) view.delete(name);
  }
  if (played && !("secrets" in main().dataset) && view.get("seat") !== "none") view.delete("seat");
  if (source.dataset.thenSeat) view.set("seat", source.dataset.thenSeat);
}

function startClock() {
  let end = 0;
  const clock = () => document.getElementById("clock");
  const tick = () => clock()?.replaceChildren(String(Math.max(0, Math.ceil((end - performance.now()) / 1000))));
  const wind = () => {
    end = performance.now() + Number(clock()?.dataset.left);
    tick();
  };
  document.addEventListener("patched", wind);
  setInterval(tick, 250);
  wind();
}

export function startTable() {
  firstVersion = Number(shown("version"));
  holdSeat();
  for (const box of followers()) box.scrollTop = box.scrollHeight;
  meetForms();
  onPost(act);
  on("change", `${gameForms} :is(select, [type=radio], [type=checkbox])`, (input) => readAt.set(input.closest("form") ?? input, shown("version")));
  on("change", "form[data-subject]", (form, { target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.name === form.dataset.subject) reopen(/** @type {HTMLFormElement} */ (form), input);
  });
  on("input", gameForms, (form) => {
    const prose = typedIn(/** @type {HTMLFormElement} */ (form)).filter(([name]) => !form.querySelector(`[type=number][name="${CSS.escape(name)}"]`));
    remember(sessionStorage, draftKey(form), prose);
  });
  on("click", "[data-move], [data-pick], [data-panel], [data-view-seat]", (element, event) => {
    const { move, pick, panel, viewSeat } = element.dataset;
    if (!agreed(element)) return;
    if (move !== undefined) act("move", new URLSearchParams({ move: valueAt(element, "move", event) }), element);
    else if (pick !== undefined) look({ pick: valueAt(element, "pick", event) });
    else if (panel !== undefined) look({ panel });
    else look({ seat: viewSeat ?? "", panel: "", pick: "" });
  });
  on("change", "input[data-picture]", (input) => whileBusy(async () => {
    const picture = await thumbnail(/** @type {HTMLInputElement} */ (input).files?.[0] ?? new Blob()).catch(() => toast("picture"));
    if (picture) await act("picture", new URLSearchParams({ picture }), input);
  }));
  document.addEventListener("ping", (event) => {
    const { x, y } = /** @type {CustomEvent<DOMPoint>} */ (event).detail;
    act("ping", new URLSearchParams({ at: `${Math.round(x)} ${Math.round(y)}` }), main());
  });
  on("click", ".scrim", (scrim, event) => event.target === scrim && look({ panel: "" }));
  on("focusin", "input[readonly]", (input) => /** @type {HTMLInputElement} */ (input).select());
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") look(document.querySelector(".sheet") ? { panel: "" } : { pick: "" });
  });
  startStream(view, catchUp);
  startClock();
}
