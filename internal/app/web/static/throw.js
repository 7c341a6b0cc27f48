// Real dice take one tap each, and the last tap sends them.
import { on } from "./dom.js";
import { submitForm } from "./send.js";

/**
 * @param {HTMLElement} pressed
 * @returns {HTMLFormElement}
 */
const formOf = (pressed) => /** @type {HTMLFormElement} */ (pressed.closest("form"));

/**
 * @param {ParentNode} form
 * @returns {HTMLInputElement[]}
 */
const boxesOf = (form) => [...form.querySelectorAll("input")].filter((input) => input.type === "text");

/** @param {HTMLFormElement} form */
function goOn(form) {
  const next = [...form.querySelectorAll(":placeholder-shown, [role=radiogroup]")].find((blank) => !blank.querySelector(":checked"));
  if (next) next.scrollIntoView({ block: "nearest" });
  else submitForm(form);
}

export function startThrows() {
  on("click", ".throw .keypad button", (key) => {
    const boxes = boxesOf(formOf(key));
    const box = boxes.find(({ value }) => value === "") ?? boxes.pop();
    if (box) box.value = key.getAttribute("value") ?? "";
    goOn(formOf(key));
  });
  // Arrow keys also click each face that they pass, but with no count of presses.
  on("click", ".throw [type=radio]", (face, event) => /** @type {MouseEvent} */ (event).detail > 0 && goOn(formOf(face)));
  // On a phone, focus would raise a keyboard over the keypad.
  document.addEventListener("patched", () => {
    const form = document.querySelector("#bar > .throw");
    if (form && document.activeElement === document.body && !matchMedia("(pointer: coarse)").matches) boxesOf(form)[0]?.focus();
  });
}
