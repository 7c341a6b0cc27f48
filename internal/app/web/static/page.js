// A plain page, such as the lobby: send something, then draw the page again.
import { patch } from "./patch.js";
import { onPost, post } from "./send.js";

export function startPage() {
  onPost(async (action, body, source) => {
    if (await post(action, body)) patch(await (await fetch(location.href)).text());
    if (source instanceof HTMLFormElement) source.reset();
  });
  // The back button may bring up an old drawing.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
