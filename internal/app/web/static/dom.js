// Small helpers for the page.

/** @returns {HTMLElement} the part of the page that the server draws again */
export function main() {
  return /** @type {HTMLElement} */ (document.getElementById("main"));
}

/**
 * Handles an event on any element that matches, now or in a later drawing.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * Converts a point on the screen to an SVG element's own coordinates.
 * @param {Element} element
 * @param {{clientX: number, clientY: number}} point
 * @returns {DOMPoint}
 */
export function pointIn(element, point) {
  const matrix = /** @type {SVGGraphicsElement} */ (element).getScreenCTM();
  return new DOMPoint(point.clientX, point.clientY).matrixTransform(matrix?.inverse());
}

/**
 * Reads a data attribute, with the point pressed if the element asks for it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Event} event
 * @returns {string}
 */
export function valueAt(element, name, event) {
  const value = element.dataset[name] ?? "";
  if (!("pointed" in element.dataset)) return value;
  const { x, y } = pointIn(element, /** @type {MouseEvent} */ (event));
  return `${value}:${x.toFixed(1)},${y.toFixed(1)}`;
}

/** @returns {boolean} whether things may glide, as the style sheets decide it */
export function glides() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

let toastTimer = 0;

/** @param {string} message the words, or the name of one that the page came with */
export function toast(message) {
  const box = /** @type {HTMLElement} */ (document.getElementById("toast"));
  box.textContent = box.dataset[message] ?? message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (box.textContent = ""), 6000);
}

/**
 * @param {HTMLElement} control
 * @returns {boolean} false if it has a question, and the person thinks better of it
 */
export function agreed(control) {
  return !control.dataset.confirm || confirm(control.dataset.confirm);
}
