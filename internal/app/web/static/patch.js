// Patches a new drawing into the page by element id, keeping focus, scroll and
// half-typed text.
import { main } from "./dom.js";

/**
 * @param {string} html a page, in which an element marked data-same stands for the one on show
 * @param {FormData} [sent] the inputs that the drawing answers
 * @param {HTMLElement} [part] the only one to draw again
 */
export function patch(html, sent, part = main()) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(part.id);
  if (!fresh) return;
  document.dispatchEvent(new CustomEvent("patching", { detail: fresh }));
  const focused = document.activeElement;
  const readingBack = followers().filter((box) => box.scrollHeight - box.scrollTop - box.clientHeight > 60);
  const stubs = [...fresh.querySelectorAll("[data-same]")].map((stub) => ({ stub, shown: document.getElementById(stub.id) }));
  patchElement(part, fresh, sent);
  for (const { stub, shown } of stubs) {
    if (shown && stub.ownerDocument === document) stub.replaceWith(shown); // it has a new parent
  }
  if (focused?.isConnected && focused !== document.activeElement) {
    /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  }
  document.dispatchEvent(new Event("patched"));
  // Last, since it has the page laid out.
  for (const box of followers()) {
    if (!readingBack.includes(box)) box.scrollTop = box.scrollHeight;
  }
}

/** @returns {Element[]} the boxes that keep their last line in view */
export function followers() {
  return [...document.querySelectorAll("[data-follow]")];
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {FormData} [sent]
 */
function patchElement(old, fresh, sent) {
  if (fresh.hasAttribute("data-same") || old.isEqualNode(fresh)) return;
  const before = drawnValue(old);
  const after = drawnValue(fresh);
  const typed = /** @type {HTMLInputElement} */ (old).value;
  const scripted = fresh.getAttribute("data-scripted"); // an attribute that a script looks after
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== scripted) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value && name !== scripted) old.setAttribute(name, value);
  }
  patchChildren(old, fresh, sent);
  if (old instanceof HTMLSelectElement && old.closest("form[data-post]") && ![...old.options].some(({ value }) => value === typed)) {
    old.selectedIndex = -1; // what was chosen has gone, and nothing may take its place unseen
    return;
  }
  if (before === after) return;

  // The server changed an input's value. Only typing since it was asked outranks that.
  const input = /** @type {HTMLInputElement} */ (old);
  if (typeof after === "boolean") {
    input.checked = after;
  } else if (input !== document.activeElement || !sent || sent.getAll(input.name).includes(typed)) {
    if (input.value !== after) input.value = after ?? "";
  } else if (input.value !== typed) {
    input.value = typed;
  }
}

/**
 * @param {Element} element
 * @returns {string | boolean | undefined} an input's value as the server drew it
 */
function drawnValue(element) {
  if (element instanceof HTMLSelectElement) {
    return ([...element.options].find((option) => option.defaultSelected) ?? element.options[0])?.value;
  }
  if (element instanceof HTMLInputElement && ["checkbox", "radio"].includes(element.type)) {
    return element.defaultChecked;
  }
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.defaultValue : undefined;
}

/**
 * @param {Node} node
 * @returns {string} the same for two nodes that can stand for each other
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  if (node.hasAttribute("data-alike")) return `${node.getAttribute("d")}`; // a shape is far quicker to relabel than to replace
  const identity = ["id", "name", "type", "data-move", "data-key", node.nodeName === "OPTION" ? "value" : ""].map((name) => node.getAttribute(name) ?? "");
  return [node.nodeName, ...identity].join("\n");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {FormData} [sent]
 */
function patchChildren(old, fresh, sent) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of [...old.childNodes].reverse()) {
    const key = keyOf(child);
    spare.get(key)?.push(child) ?? spare.set(key, [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => ({ child, kept: spare.get(keyOf(child))?.pop() }));
  for (const unused of [...spare.values()].flat()) unused.remove();

  // Moving an element loses its focus and its glide, so bare text makes way for it.
  let cursor = old.firstChild;
  for (const { child, kept } of pairs) {
    while (kept instanceof Element && cursor instanceof Text) cursor = cursor.nextSibling;
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    else old.insertBefore(kept ?? child, cursor);
    if (kept instanceof Element) patchElement(kept, /** @type {Element} */ (child), sent);
    else if (kept && kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
  }
}
