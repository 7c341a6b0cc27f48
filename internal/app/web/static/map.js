// What fingers, the wheel and the keyboard do to a map.
import { cameraOf } from "./camera.js";
import { glides, on, pointIn } from "./dom.js";
import { byKeyboard } from "./keys.js";

const dragSlop = 8; // pixels
const longPress = 600; // milliseconds

/** One finger drags, two pinch, and a long press pings. None of those is also a tap. */
function startGestures() {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {import("./camera.js").Camera | undefined} */
  let camera;
  let dragged = false;
  let holding = 0;

  addEventListener("pointerdown", () => (dragged = dragged && fingers.size > 0), true);
  on("pointerdown", ".map > svg", (svg, event) => {
    if (/** @type {Element} */ (event.target).closest("[data-paint]")) return;
    camera = cameraOf(svg);
    fingers.set(/** @type {PointerEvent} */ (event).pointerId, /** @type {PointerEvent} */ (event));
    clearTimeout(holding);
    const detail = pointIn(camera.world, /** @type {PointerEvent} */ (event));
    if (!svg.closest("#board") || fingers.size > 1) return;
    holding = window.setTimeout(() => {
      if (!dragged) document.dispatchEvent(new CustomEvent("ping", { detail }));
      dragged = true;
    }, longPress);
  });
  on("contextmenu", "#board .map > svg", (_, event) => event.preventDefault());
  addEventListener("pointermove", (now) => {
    const before = fingers.get(now.pointerId);
    if (!before || !camera) return;
    const [dx, dy] = [now.clientX - before.clientX, now.clientY - before.clientY];
    dragged ||= Math.hypot(dx, dy) > dragSlop;
    if (!dragged) return;
    fingers.set(now.pointerId, now);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (!other) return camera.drag(dx, dy);
    /** @param {PointerEvent} finger */
    const gap = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
    camera.zoom(gap(now) / gap(before), pointIn(camera.world, other));
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, (event) => {
      clearTimeout(holding);
      fingers.delete(event.pointerId);
    });
  }
  addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
}

/** Pieces travel to their new places. Safari would not glide an SVG attribute by itself. */
function startTravel() {
  /** @param {string | null} transform */
  const styled = (transform) => ({ transform: transform?.replace(/translate\((\S+) (\S+)\)/g, "translate($1px, $2px)") });
  new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      if (!(target instanceof Element && target.matches(".piece") && glides())) continue;
      target.animate([styled(oldValue), styled(target.getAttribute("transform"))], { duration: 450, easing: "cubic-bezier(0.3, 0, 0.2, 1)" });
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["transform"], attributeOldValue: true });
}

export function startMaps() {
  const update = () => document.querySelectorAll(".map").forEach((map) => {
    cameraOf(map).update();
    queueMicrotask(() => cameraOf(map).measure()); // once a tip has come or gone, so that the map is laid out only once
  });
  document.addEventListener("patched", update);
  update();
  startGestures();
  startTravel();
  on("click", "[data-zoom]", (button) => cameraOf(button).zoom(Number(button.dataset.zoom)));
  on("click", "[data-follow-action]", (button) => cameraOf(button).follow());
  on("focusin", ".map > svg [role=button]:not([data-pointed])", (element) => {
    if (!byKeyboard()) return;
    const camera = cameraOf(element);
    const box = element.getBoundingClientRect();
    const { x, y } = pointIn(camera.world, { clientX: box.x, clientY: box.y });
    camera.reveal({ x, y, width: box.width / camera.scale, height: box.height / camera.scale });
  });
  document.addEventListener("wheel", (event) => {
    const svg = event.target instanceof Element && event.target.closest(".map > svg");
    // In a page that scrolls, the wheel zooms only with Ctrl, as a pinch on a touchpad does.
    if (!svg || !(event.ctrlKey || svg.closest("#board"))) return;
    event.preventDefault();
    const camera = cameraOf(svg);
    camera.zoom(Math.exp(-event.deltaY / 400), pointIn(camera.world, event));
  }, { passive: false });
}
