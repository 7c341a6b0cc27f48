// Hears of a table's changes. A visible tab keeps a stream, and a hidden one none.
// A stream starts with the present version, so waking catches up at once.
import { main } from "./dom.js";

// In milliseconds. A link can die without a word, so each stream is replaced before the server ends it.
const renewal = 25_000;
const patience = 10_000; // for a stream's first event
const retry = 700;

/**
 * @param {URLSearchParams} view what the page asks to be shown
 * @param {(version?: number) => unknown} refresh to a version, or whichever is shown
 */
export function startStream(view, refresh) {
  /** @type {EventSource[]} the old one stays until the new one speaks, so that others never see this person leave */
  let streams = [];
  let timer = 0;

  /** @param {EventSource} [kept] */
  function closeAllBut(kept) {
    clearTimeout(timer);
    for (const stream of streams) if (stream !== kept) stream.close();
    streams = kept ? [kept] : [];
  }

  function recover() {
    closeAllBut();
    timer = window.setTimeout(() => {
      refresh();
      listen();
    }, retry);
  }

  function listen() {
    clearTimeout(timer);
    if (document.hidden) {
      view.set("away", main().dataset.version ?? "");
      return closeAllBut();
    }
    const stream = new EventSource(`${main().dataset.table}/events`);
    let last = "";
    streams.push(stream);
    timer = window.setTimeout(recover, patience);
    stream.onerror = recover;
    stream.onmessage = ({ data }) => {
      if (!last) {
        closeAllBut(stream);
        timer = window.setTimeout(listen, renewal);
      } else if (data !== last) {
        view.delete("away"); // they are watching again
      }
      // Chat, and people's comings and goings, make no new version.
      refresh(data === last || (!last && document.getElementById("talk")) ? undefined : Number(data));
      last = data;
    };
  }

  for (const type of ["visibilitychange", "online"]) addEventListener(type, listen);
  addEventListener("pageshow", (event) => event.persisted && listen());
  addEventListener("pagehide", () => closeAllBut());
  listen();
}
