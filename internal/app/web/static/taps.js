// Decides which taps count. One does only if the person could have seen what they
// pressed: never the second of a double tap, and never one on something that
// changed under their finger.
import { main, toast } from "./dom.js";
import { isBusy } from "./send.js";

const accident = 500; // milliseconds within which a second tap in one place is a slip
const reaction = 350; // milliseconds that it takes to notice a change
const longestPress = 5000; // milliseconds
const fingertip = 24; // pixels

const acting = "[data-move], [data-do], button[data-post], form[data-post] button";
const pressable = `${acting}, button, a, summary, [role=button], .scrim, [type=checkbox], [type=radio]`;

/**
 * @param {Element} control
 * @returns {string} what pressing it does, and what it says that it does
 */
export function meaningOf(control) {
  const { move, post, do: action } = /** @type {HTMLElement} */ (control).dataset;
  return [control.closest("form")?.getAttribute("id"), move, post, action, control.getAttribute("aria-label") ?? control.textContent].join("\n");
}

/** @typedef {{x: number, y: number, time: number, meaning: string}} Tap */

const nowhere = { x: NaN, y: NaN, time: 0, meaning: "" };
/** @type {Tap} */
let last = nowhere;
let awaited = false; // the last tap is yet to be answered
let answered = 0; // when the page last changed in answer to it

/**
 * @param {Tap} tap
 * @param {Element} control
 * @returns {boolean}
 */
function isSlip(tap, control) {
  if (!(Math.hypot(tap.x - last.x, tap.y - last.y) <= fingertip)) return false;
  if (control.hasAttribute("data-stepper") && tap.meaning === last.meaning) return false;
  return Math.abs(tap.time - last.time) < accident || (awaited && isBusy()) || tap.time - answered < reaction;
}

/**
 * The page as it stood before each recent change that this person did not ask for.
 * @type {{until: number, decision?: string, controls: {meaning: string, box: DOMRect}[]}[]}
 */
let glances = [];

/** @param {HTMLElement} fresh the drawing that is about to be shown */
function glance(fresh) {
  const until = performance.now();
  // Once the decision changes no move counts, wherever it was.
  const worthNoting = fresh.dataset.decision === main().dataset.decision ? acting : `:is(${acting}):not([data-move])`;
  const controls = [...document.querySelectorAll(worthNoting)].map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() }));
  glances = [...glances.filter((old) => until - old.until < reaction), { until, decision: main().dataset.decision, controls }];
}

/**
 * @param {Tap} tap
 * @param {Element} control
 * @returns {boolean}
 */
function isUnseen({ x, y, time, meaning }, control) {
  const seen = glances.find(({ until }) => time - until < reaction);
  if (!seen || !control.matches(acting)) return false;
  if (control.matches("[data-move]") && seen.decision !== main().dataset.decision) return true;
  /** @param {DOMRect} box */
  const under = (box) => x < 0 || Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0)) <= fingertip / 2;
  return !seen.controls.some((was) => was.meaning === meaning && under(was.box));
}

/**
 * @param {Event} event
 * @param {Element} control
 * @param {number} x below 0 for a key
 * @param {number} y
 */
function judge(event, control, x, y) {
  const tap = { x, y, time: event.timeStamp, meaning: meaningOf(control) };
  const slip = isSlip(tap, control);
  const unseen = !slip && isUnseen(tap, control);
  last = { ...tap, meaning: slip ? last.meaning : tap.meaning };
  if (slip || unseen) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (unseen) toast("unseen");
    return;
  }
  awaited = true;
  glances = [];
  setTimeout(() => (awaited &&= isBusy()));
}

/** @type {Promise<unknown> | undefined} */
let press;

/** @returns {Promise<unknown>} done once no finger is on a control, so that none changes between press and release */
export const released = () => Promise.resolve(press);

/** @param {PointerEvent} down */
function hold(down) {
  if (!(down.target instanceof Element) || !down.target.closest(pressable) || down.target.closest("[data-paint]")) return;
  press = new Promise((resolve) => {
    const held = new AbortController();
    const release = () => {
      held.abort();
      setTimeout(resolve); // after the click
    };
    for (const end of ["click", "pointercancel"]) addEventListener(end, release, { capture: true, signal: held.signal });
    addEventListener("pointerup", () => setTimeout(release, accident), { signal: held.signal }); // it may have slid off
    setTimeout(release, longestPress);
  });
}

// A double tap can straddle two pages.
function carryOver() {
  const key = "last tap";
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify({ ...last, time: last.time + performance.timeOrigin })));
  const before = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  if (before.time) last = { ...before, time: before.time - performance.timeOrigin };
}

export function startTaps() {
  addEventListener("pointerdown", hold, true);
  addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest(pressable);
    if (control && event.detail > 0) judge(event, control, event.clientX, event.clientY);
  }, true);
  addEventListener("keydown", (event) => {
    const control = event.target instanceof Element && event.target.closest(pressable);
    if (control && ["Enter", " "].includes(event.key)) judge(event, control, -fingertip * 2, 0);
    else last = nowhere;
  }, true);
  document.addEventListener("patching", (event) => (awaited ? (answered = performance.now()) : glance(/** @type {CustomEvent} */ (event).detail)));
  document.addEventListener("rested", () => (awaited = false));
  carryOver();
}
