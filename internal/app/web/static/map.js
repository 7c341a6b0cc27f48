// Drags and zooms maps, and has them follow the action.
import { glides, on, pointIn } from "./dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const comfortable = 44; // pixels to a square, when the whole map is too small to tap
const smallest = 26; // the least that a square may be in a map that opens whole
const dragSlop = 8;

/**
 * @param {string | undefined} text
 * @returns {Box}
 */
function boxOf(text) {
  const [x = 0, y = 0, width = 0, height = 0] = (text ?? "").split(" ").map(Number);
  return { x, y, width, height };
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 * @returns {number} the middle, if there is no room between low and high
 */
function clamp(value, low, high) {
  return low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);
}

class Camera {
  x = 0;
  y = 0;
  scale = 0; // pixels to a unit of the map
  zoomedByHand = false;
  zoomedOut = false; // by hand, to the whole map, whatever size that comes to
  height = 0;
  tallest = 0; // so that a keypad or a card that covers the map for a moment does not zoom it
  focus = "";
  glide = 0;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.world = /** @type {SVGGElement} */ (svg.firstElementChild);
    new ResizeObserver(() => this.update()).observe(svg);
    addEventListener("resize", () => (this.tallest = 0));
  }

  get size() {
    return this.svg.getBoundingClientRect();
  }

  get whole() {
    return boxOf(this.svg.dataset.whole);
  }

  get fitted() {
    return Math.min(this.size.width / this.whole.width, this.size.height / this.whole.height);
  }

  get square() {
    return Number(this.svg.dataset.square) || 1;
  }

  /** @returns {number} the scale until someone zooms: the whole map if that can be tapped, or else a part */
  get usual() {
    const overview = this.svg.dataset.focus === this.svg.dataset.whole;
    const roomy = overview ? this.fitted : Math.min(this.size.width / this.whole.width, this.tallest / this.whole.height);
    if (!overview && roomy * this.square < smallest) return comfortable / this.square;
    return Math.min(roomy, (2.2 * comfortable) / this.square);
  }

  /** Catches up with a new drawing, or a new size. */
  update() {
    if (!(this.fitted > 0)) return;
    const before = this.scale;
    const resized = this.height !== this.size.height;
    this.height = this.size.height;
    this.tallest = Math.max(this.tallest, this.height);
    if (this.zoomedOut) this.scale = this.fitted;
    else if (!this.zoomedByHand) this.scale = this.usual;
    const focus = boxOf(this.svg.dataset.focus);
    const target = focus.width > 0 ? focus : this.whole;
    if (before === 0) [this.x, this.y] = [target.x + target.width / 2, target.y + target.height / 2];
    else if (focus.width > 0 && (this.focus !== this.svg.dataset.focus || this.scale !== before || resized)) this.reveal(focus);
    this.focus = this.svg.dataset.focus ?? "";
    this.show();
  }

  /** @param {Box} box glided to, unless it is already in view */
  reveal(box) {
    const to = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const room = { x: (this.size.width / this.scale - box.width) / 2, y: (this.size.height / this.scale - box.height) / 2 };
    if (Math.abs(to.x - this.x) <= room.x && Math.abs(to.y - this.y) <= room.y) return;
    const from = { x: this.x, y: this.y, time: performance.now() };
    const duration = glides() ? 400 : 0;
    const frame = () => {
      const done = duration ? Math.min(1, (performance.now() - from.time) / duration) : 1;
      const eased = done * (2 - done);
      [this.x, this.y] = [from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased];
      this.show();
      if (done < 1) this.glide = requestAnimationFrame(frame);
    };
    cancelAnimationFrame(this.glide);
    frame();
  }

  /**
   * @param {number} factor 0 shows the whole map, or if that is shown, the action
   * @param {{x: number, y: number}} [about] the point of the map that stays put
   */
  zoom(factor, about = this) {
    if (factor === 0 && this.zoomedOut) {
      [this.zoomedByHand, this.zoomedOut, this.scale] = [false, false, 0];
      this.update();
      return;
    }
    if (factor === 0 && this.scale === this.fitted) factor = comfortable / this.square / this.scale;
    const scale = Math.max(Math.min(this.scale * factor, (4 * comfortable) / this.square), this.fitted);
    const kept = this.scale / scale;
    [this.x, this.y] = [about.x + (this.x - about.x) * kept, about.y + (this.y - about.y) * kept];
    [this.scale, this.zoomedByHand, this.zoomedOut] = [scale, true, scale <= this.fitted];
    this.show();
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  drag(dx, dy) {
    cancelAnimationFrame(this.glide);
    this.x -= dx / this.scale;
    this.y -= dy / this.scale;
    this.show();
  }

  show() {
    const { whole } = this;
    const [width, height] = [this.size.width / this.scale, this.size.height / this.scale];
    const margin = this.scale > this.fitted ? this.square : 0; // so that no square hides under the buttons
    this.x = clamp(this.x, whole.x + width / 2 - margin, whole.x + whole.width - width / 2 + margin);
    this.y = clamp(this.y, whole.y + height / 2 - margin, whole.y + whole.height - height / 2 + margin);
    // A new viewBox lays out every label on the map again, so it holds only the zoom.
    const viewBox = `0 0 ${width} ${height}`;
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox);
    this.world.setAttribute("transform", `translate(${width / 2 - this.x} ${height / 2 - this.y})`);
  }
}

/** @type {WeakMap<Element, Camera>} */
const cameras = new WeakMap();

/**
 * @param {Element} inside any element of a map
 * @returns {Camera}
 */
function cameraOf(inside) {
  const svg = /** @type {SVGSVGElement} */ (inside.closest(".map")?.firstElementChild);
  const camera = cameras.get(svg) ?? new Camera(svg);
  cameras.set(svg, camera);
  return camera;
}

/** One finger drags, and two pinch. A drag is not also a tap. */
function startGestures() {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {Camera | undefined} */
  let camera;
  let dragged = false;

  addEventListener("pointerdown", () => (dragged = dragged && fingers.size > 0), true);
  on("pointerdown", ".map > svg", (svg, event) => {
    if (/** @type {Element} */ (event.target).closest("[data-paint]")) return;
    camera = cameraOf(svg);
    fingers.set(/** @type {PointerEvent} */ (event).pointerId, /** @type {PointerEvent} */ (event));
  });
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
    addEventListener(end, (event) => fingers.delete(event.pointerId));
  }
  addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
}

export function startMaps() {
  const update = () => document.querySelectorAll(".map").forEach((map) => cameraOf(map).update());
  document.addEventListener("patched", update);
  update();
  startGestures();
  on("click", "[data-zoom]", (button) => cameraOf(button).zoom(Number(button.dataset.zoom)));
  on("focusin", ".map > svg :focus-visible:not([data-pointed])", (element) => {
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
