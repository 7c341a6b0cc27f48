// The keyboard: Enter and Space press what is drawn as a button, and arrows
// move to the nearest thing on the board in that direction.
import { on } from "./dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const pressable = "[role=button], button:enabled";

/**
 * @param {Element} element
 * @returns {{clientX: number, clientY: number}}
 */
function centre(element) {
  const box = element.getBoundingClientRect();
  return { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
}

/**
 * @param {Element} from
 * @param {[number, number]} direction
 */
function step(from, [dx, dy]) {
  const start = centre(from);
  let best = { element: from, cost: Infinity };
  for (const element of from.closest(".map > svg, #board")?.querySelectorAll(pressable) ?? []) {
    const { clientX, clientY } = centre(element);
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    const ahead = x * dx + y * dy;
    const cost = ahead + 3 * Math.abs(x * dy - y * dx);
    if (ahead > 1 && cost < best.cost) best = { element, cost };
  }
  /** @type {HTMLElement} */ (best.element).focus();
}

let typing = false;

export const byKeyboard = () => typing;

export function startKeys() {
  addEventListener("keydown", () => (typing = true));
  addEventListener("pointerdown", () => (typing = false));

  on("keydown", pressable, (element, event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    const direction = arrows[key];
    if (direction) {
      step(element, direction);
    } else if ((key === "Enter" || key === " ") && !(element instanceof HTMLButtonElement)) {
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...centre(element) }));
    } else {
      return;
    }
    event.preventDefault();
  });

  // What was pressed is often gone from the next drawing.
  document.addEventListener("patched", () => {
    if (!typing || document.activeElement !== document.body || document.querySelector(".sheet")) return;
    const next = document.querySelector("#board [data-move], #bar [data-move], #bar :is(input[type=text], button)");
    /** @type {HTMLElement | null} */ (next)?.focus();
  });
}
