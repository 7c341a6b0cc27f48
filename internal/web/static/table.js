// A table: post a move, and receive a view.
import { main, on, valueAt } from "./dom.js";
import { followers, patch } from "./patch.js";
import { onPost, post, whileBusy } from "./send.js";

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
      await draw().catch(() => undefined); // the stream asks again when it reconnects
    }
    drawing = undefined;
  })();
  return drawing;
}

let firstVersion = 0;
let receipt = ""; // for the drawing on show, so that the next can leave out what is the same

async function draw() {
  const response = await fetch(`${shown("table")}?${view}`, { headers: { "Page-Receipt": receipt } });
  if (response.status === 404) location.reload(); // deleted, or this device was shut out
  if (!response.ok) return;
  const html = await response.text();
  const [seat, sheet] = [shown("seat"), document.querySelector(".sheet")];
  patch(html);
  receipt = response.headers.get("Page-Receipt") ?? "";
  if (shown("seat") !== seat) view.delete("pick");
  if (Number(shown("nextAt")) > firstVersion) location.assign(`${shown("table")}/next`);
  const opened = /** @type {HTMLElement | null} */ (document.querySelector(".sheet"));
  if (opened && opened !== sheet) firstStop(opened).focus();
  if (!opened && sheet && !wanted) view.set("panel", "");
  holdSeat();
}

/**
 * @param {HTMLElement} sheet
 * @returns {HTMLElement} the first blank that a move's form needs filled, or else the sheet
 */
function firstStop(sheet) {
  return sheet.querySelector(":is([data-post=form], [data-post=edit]) :is(input, textarea):invalid") ?? sheet;
}

// With secrets, changing seats takes a deliberate tap, as passing the phone does.
function holdSeat() {
  if ("secrets" in main().dataset && !view.has("seat") && Number(shown("seat")) >= 0) view.set("seat", shown("seat"));
}

/**
 * @param {Record<string, string>} changes
 * @returns {Promise<void>}
 */
function look(changes) {
  for (const [name, value] of Object.entries(changes)) view.set(name, value);
  return whileBusy(refresh);
}

let acting = false;

/**
 * @param {string} action
 * @param {FormData | URLSearchParams} body
 * @param {HTMLElement} source
 */
async function act(action, body, source) {
  if (acting) return; // a double tap counts once
  acting = true;
  body.set("seat", shown("seat"));
  body.set("decision", shown("decision"));
  const response = await post(action.startsWith("/") ? action : `${shown("table")}/${action}`, body);
  if (response && action === "hint") view.set("hint", (await response.json()).hint);
  else if (response) acted(action, source);
  await refresh();
  if (source instanceof HTMLFormElement && (response || "sendOnChange" in source.dataset)) source.reset();
  acting = false;
}

/**
 * @param {string} action
 * @param {HTMLElement} source
 */
function acted(action, source) {
  const played = ["move", "form", "edit", "newcomer", "throw", "undo", "jump"].includes(action);
  if (played || "close" in source.dataset) {
    for (const name of ["pick", "hint", "panel"]) view.delete(name);
  }
  if (played && !("secrets" in main().dataset) && view.get("seat") !== "none") view.delete("seat");
  if (source.dataset.thenSeat) view.set("seat", source.dataset.thenSeat);
}

/** @type {EventSource | undefined} */
let stream;

// A visible tab keeps one stream, and a hidden one none. A stream starts with
// the present version, so waking catches up at once.
function listen() {
  stream?.close();
  if (document.hidden) return;
  const mine = (stream = new EventSource(`${shown("table")}/events`));
  let last = "";
  mine.onmessage = ({ data }) => {
    if (Number(data) > Number(shown("version")) || data === last) refresh();
    last = data;
  };
  mine.onerror = () => {
    mine.close();
    setTimeout(() => {
      if (stream !== mine) return;
      refresh();
      listen();
    }, 700);
  };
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
  onPost(act);
  on("click", "[data-move], [data-pick], [data-panel], [data-view-seat]", (element, event) => {
    const { move, pick, panel, viewSeat } = element.dataset;
    if (move !== undefined) whileBusy(() => act("move", new URLSearchParams({ move: valueAt(element, "move", event) }), element));
    else if (pick !== undefined) look({ pick: valueAt(element, "pick", event) });
    else if (panel !== undefined) look({ panel });
    else look({ seat: viewSeat ?? "", panel: "", pick: "" });
  });
  on("click", ".scrim", (scrim, event) => event.target === scrim && look({ panel: "" }));
  on("focusin", "input[readonly]", (input) => /** @type {HTMLInputElement} */ (input).select());
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") look(document.querySelector(".sheet") ? { panel: "" } : { pick: "" });
  });
  for (const type of ["visibilitychange", "online"]) addEventListener(type, listen);
  addEventListener("pageshow", (event) => event.persisted && listen());
  addEventListener("pagehide", () => stream?.close());
  listen();
  startClock();
}
