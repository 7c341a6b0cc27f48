// Chooses what part of a map is on show, and follows the action.
import { glides } from "./dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

// Pixels to one of a map's units, of which a square has 40.
const closest = 4;
const roomy = 1.6; // a small map grows no further by itself
const comfortable = 1.2;
const tappable = 0.91; // at which a token is still 32 pixels across
const clickable = 0.75;
const legible = 0.6;

const square = 40;

// In pixels.
const hem = 32; // from the map's edge to a marker's middle
const zoomWidth = 210; // the corner that markers leave to the buttons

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

export class Camera {
  x = 0;
  y = 0;
  scale = 0; // pixels to a unit of the map
  held = false; // by someone who has dragged or zoomed it, so that it does not follow the action
  overview = false; // they zoomed out to the whole map, whatever size that comes to
  /** @type {string | undefined} */
  pinged;
  glide = 0;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.world = /** @type {SVGGElement} */ (svg.firstElementChild);
    this.size = svg.getBoundingClientRect(); // kept, since measuring has the whole map laid out
    new ResizeObserver(() => this.measure()).observe(svg);
  }

  measure() {
    const [was, now] = [this.size, this.svg.getBoundingClientRect()];
    this.size = now;
    if (now.width !== was.width || now.height !== was.height) this.update();
  }

  get whole() {
    return boxOf(this.svg.dataset.whole);
  }

  get fitted() {
    return this.fitting(this.whole);
  }

  /** @returns {{x: number, y: number} | undefined} the middle of the piece that matters most */
  get piece() {
    const token = /** @type {SVGGElement | null} */ (this.svg.querySelector(".token.picked") ?? this.svg.querySelector(".token.acting"));
    const place = token?.transform.baseVal[0]?.matrix;
    return place && { x: place.e, y: place.f };
  }

  /** @param {Box} box */
  fitting(box) {
    return Math.min(this.size.width / box.width, this.size.height / box.height);
  }

  /**
   * @param {Box} focus
   * @returns {number} the whole map if that can be tapped, or else one of two scales, so that it seldom changes
   */
  usual(focus) {
    const least = matchMedia("(pointer: coarse)").matches || this.size.width < 700 ? tappable : clickable;
    if (this.fitted >= least || this.svg.dataset.focus === this.svg.dataset.whole) return Math.min(this.fitted, roomy);
    return this.fitting(focus) >= comfortable ? comfortable : tappable;
  }

  /** Catches up with a new drawing, or a new size. */
  update() {
    if (!(this.fitted > 0)) return;
    const focus = boxOf(this.svg.dataset.focus);
    if (this.scale === 0) [this.x, this.y] = [focus.x + focus.width / 2, focus.y + focus.height / 2];
    if (!this.held) {
      this.scale = this.usual(focus);
      this.reveal(focus, this.piece);
    } else if (this.overview) {
      this.scale = this.fitted;
    }
    const ping = /** @type {SVGElement | null} */ (this.svg.querySelector("[data-ping]"));
    if (ping && ping.id !== this.pinged) this.reveal(boxOf(ping.dataset.ping));
    this.pinged = ping?.id;
    this.show();
  }

  follow() {
    this.held = this.overview = false;
    this.update();
  }

  /**
   * @param {Box} box glided to, unless it is already in view
   * @param {{x: number, y: number}} [piece] kept in view even if the box is too large
   */
  reveal(box, piece) {
    const to = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const half = { x: this.size.width / this.scale / 2, y: this.size.height / this.scale / 2 };
    if (Math.abs(to.x - this.x) <= half.x - box.width / 2 && Math.abs(to.y - this.y) <= half.y - box.height / 2) return;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const slack = half[axis] - 0.6 * square;
      if (piece) to[axis] = clamp(to[axis], piece[axis] - slack, piece[axis] + slack);
    }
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
   * @param {number} factor 0 shows the whole map
   * @param {{x: number, y: number}} [about] the point of the map that stays put
   */
  zoom(factor, about = this) {
    cancelAnimationFrame(this.glide);
    const scale = Math.max(Math.min(this.scale * factor, closest), Math.min(this.fitted, this.scale));
    const kept = this.scale / scale;
    [this.x, this.y] = [about.x + (this.x - about.x) * kept, about.y + (this.y - about.y) * kept];
    [this.scale, this.held, this.overview] = [scale, true, scale <= this.fitted];
    this.show();
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  drag(dx, dy) {
    cancelAnimationFrame(this.glide);
    this.held = true;
    this.x -= dx / this.scale;
    this.y -= dy / this.scale;
    this.show();
  }

  show() {
    const { whole } = this;
    const [width, height] = [this.size.width / this.scale, this.size.height / this.scale];
    const margin = this.scale > this.fitted ? square / 2 : 0; // so that no square hides under the buttons
    this.x = clamp(this.x, whole.x + width / 2 - margin, whole.x + whole.width - width / 2 + margin);
    this.y = clamp(this.y, whole.y + height / 2 - margin, whole.y + whole.height - height / 2 + margin);
    // A new viewBox lays out every label on the map again, so it holds only the zoom.
    const viewBox = `0 0 ${width} ${height}`;
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox);
    this.world.setAttribute("transform", `translate(${width / 2 - this.x} ${height / 2 - this.y})`);
    const { x = NaN, y = NaN } = this.piece ?? {};
    const cornered = this.x + width / 2 - x < 3 * square && this.y + height / 2 - y < 2 * square; // under the buttons
    this.svg.parentElement?.setAttribute("data-camera", [this.held && "held", this.scale < legible && "far", cornered && "cornered"].filter(Boolean).join(" "));
    this.point(width * this.scale, height * this.scale);
  }

  /**
   * Sets the markers along the edge, unless one of their places is in view.
   * @param {number} width of the map, in pixels
   * @param {number} height
   */
  point(width, height) {
    const markers = [.../** @type {HTMLElement} */ (this.svg.parentElement).querySelectorAll("button[data-place]")].map((element) => {
      const button = /** @type {HTMLElement} */ (element);
      const at = boxOf(button.dataset.place);
      return { button, x: (at.x - this.x) * this.scale + width / 2, y: (at.y - this.y) * this.scale + height / 2 };
    });
    const seen = markers.some(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
    /** @type {{x: number, y: number}[]} */
    const taken = [];
    for (const { button, x, y } of markers) {
      const at = { x: clamp(x, hem, width - hem), y: clamp(y, hem, height - hem) };
      if (at.x > width - zoomWidth) at.y = Math.min(at.y, height - 3 * hem);
      const needless = seen || taken.some((other) => Math.hypot(other.x - at.x, other.y - at.y) < 1.5 * hem);
      button.style.display = needless ? "" : "grid";
      if (needless) continue;
      taken.push(at);
      button.style.transform = `translate(${at.x}px, ${at.y}px)`;
      button.style.setProperty("--bearing", `${Math.atan2(y - at.y, x - at.x)}rad`);
    }
  }
}

/** @type {WeakMap<Element, Camera>} */
const cameras = new WeakMap();

/**
 * @param {Element} inside any element of a map
 * @returns {Camera}
 */
export function cameraOf(inside) {
  const svg = /** @type {SVGSVGElement} */ (inside.closest(".map")?.firstElementChild);
  const camera = cameras.get(svg) ?? new Camera(svg);
  cameras.set(svg, camera);
  return camera;
}
