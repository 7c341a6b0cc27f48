// Sends buttons and forms to the server.
import { agreed, on, toast } from "./dom.js";
import { insist, setWaiting } from "./link.js";

/**
 * Posts, and deals with refusals and redirects.
 * @param {string | URL} url
 * @param {FormData | URLSearchParams} body
 * @param {object} [options]
 * @param {() => void} [options.leaving] called before going to another page
 * @param {() => void} [options.again] if it is safe to send until answered: called before each further try
 * @param {HeadersInit} [options.headers]
 * @returns {Promise<Response | undefined>} the response, if there is more to do
 */
export async function post(url, body, { leaving, again, headers = {} } = {}) {
  try {
    toast("");
    const request = { method: "POST", body, headers };
    const response = await (again ? insist(url, request, again) : fetch(url, request));
    if (response.redirected) {
      leaving?.();
      await leave(response.url);
    } else if (response.ok) {
      return response;
    } else {
      toast((await response.json()).detail);
    }
  } catch {
    toast("offline");
  }
  return undefined;
}

/**
 * @param {string} address
 * @returns {Promise<unknown>} done only if the page is come back to, so that it stays busy as it goes
 */
function leave(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** @param {Element} form */
export const submitForm = (form) => form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));

let busy = 0;

export const isBusy = () => busy > 0;

/**
 * Marks the page as busy during some work, which assistive tools and tests heed.
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(work) {
  if (busy++ === 0) setWaiting(true);
  document.body.ariaBusy = "true";
  try {
    await work();
  } finally {
    if (--busy === 0) {
      document.body.ariaBusy = null;
      setWaiting(false);
      document.dispatchEvent(new Event("rested"));
    }
  }
}

let queue = Promise.resolve();

/**
 * Does work in order, however slow the link, since each request builds on the answer to the last.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export function inTurn(work) {
  const next = (queue = queue.then(work, work));
  return whileBusy(() => next);
}

/**
 * Calls back with the address and values of each data-post button or form that is sent.
 * @param {(action: string, body: FormData | URLSearchParams, source: HTMLElement) => Promise<unknown>} send
 */
export function onPost(send) {
  /**
   * @param {HTMLElement} source
   * @param {FormData} values
   */
  function submit(source, values) {
    if (!agreed(source)) return;
    const [action = "", query] = (source.dataset.post ?? "").split("?");
    for (const [name, value] of new URLSearchParams(query)) values.append(name, value);
    const files = [...values.values()].some((value) => value instanceof File);
    const body = files ? values : new URLSearchParams(/** @type {string[][]} */ ([...values]));
    whileBusy(() => send(action, body, source));
  }

  on("click", "button[data-post]", (button) => submit(button, new FormData()));
  on("change", "form[data-send-on-change]", (form) => submitForm(form));
  on("submit", "form[data-post]", (form, event) => {
    event.preventDefault();
    submit(form, new FormData(/** @type {HTMLFormElement} */ (form)));
  });
  // Older phones do not say which button sent a form.
  on("click", "form[data-post] button[name]", (button, event) => {
    event.preventDefault();
    const { form, name, value } = /** @type {HTMLButtonElement & {form: HTMLFormElement}} */ (button);
    const values = new FormData(form);
    values.append(name, value);
    submit(form, values);
  });
}
