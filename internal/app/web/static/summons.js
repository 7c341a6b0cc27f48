// Calls a player to their turn: by the tab's title, a vibration and a chime.
import { main, on } from "./dom.js";
import { recall, remember } from "./drafts.js";

const askEvery = 3000; // milliseconds, while the tab is hidden
const title = document.title;

/** @type {AudioContext | undefined} */
let audio;

function chime() {
  if (!audio || recall(localStorage, "muted")) return;
  audio.resume();
  setTimeout(() => audio?.suspend(), 1500); // left running, it drains a battery
  for (const [i, pitch] of [659, 988].entries()) {
    const [note, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + i * 0.12];
    note.frequency.value = pitch;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

let wanted = true; // so that opening the page rings no bell

/** @param {boolean} now */
function setWanted(now) {
  document.title = now ? `${document.getElementById("foot")?.dataset.yourTurn} · ${title}` : title;
  if (now && !wanted) {
    chime();
    // eslint-disable-next-line no-restricted-properties -- iPhones have no way to vibrate
    if (audio) navigator.vibrate?.([90, 60, 90]);
  }
  wanted = now;
}

function look() {
  setWanted(document.querySelector("#bar.yours, #bar [data-view-seat]") !== null);
  const box = /** @type {HTMLInputElement | null} */ (document.getElementById("chime"));
  if (box) box.checked = !recall(localStorage, "muted");
}

async function askIfWanted() {
  if (!document.hidden || wanted) return;
  const response = await fetch(`${main().dataset.table}/turn`).catch(() => undefined);
  if (response?.ok) setWanted(await response.json());
}

export function startSummons() {
  // A browser allows sound and vibration only once it has been touched.
  addEventListener("click", () => (audio = new AudioContext()).resume().then(() => audio?.suspend()), { capture: true, once: true });
  on("change", "#chime", (box) => {
    remember(localStorage, "muted", !(/** @type {HTMLInputElement} */ (box).checked));
    chime();
  });
  document.addEventListener("patched", look);
  setInterval(askIfWanted, askEvery);
  look();
}
