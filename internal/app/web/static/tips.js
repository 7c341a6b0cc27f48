// Shows each tip until this device has dismissed it, or has made the move that it teaches.
import { on } from "./dom.js";
import { recall, remember } from "./drafts.js";

/** @returns {HTMLElement | null} */
const tip = () => document.querySelector(".tip");

function show() {
  tip()?.toggleAttribute("hidden", Boolean(recall(localStorage, tip()?.id ?? "")));
}

/** @param {string | undefined} id */
export function learn(id) {
  if (id) remember(localStorage, id, true);
}

export const tipShown = () => tip()?.id;

export function startTips() {
  on("click", ".tip [data-dismiss]", () => {
    learn(tipShown());
    show();
  });
  document.addEventListener("patched", show);
  show();
}
