// Keeps whatever is half done in the browser, through a reload, Back or a closed tab.

/** @typedef {[string, string][]} Entries */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/**
 * @template T
 * @param {Storage} storage
 * @param {string} key
 * @returns {T | null}
 */
export function recall(storage, key) {
  return JSON.parse(storage.getItem(key) ?? "null");
}

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {unknown} [value] left out to forget
 */
export function remember(storage, key, value) {
  storage.removeItem(key);
  try {
    if (value !== undefined) storage.setItem(key, JSON.stringify(value));
  } catch {
    // There is no room. The page itself still has the work.
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Entries} all that it would send, but for files
 */
export function entriesOf(form) {
  return /** @type {Entries} */ ([...new FormData(form)].filter(([, value]) => typeof value === "string"));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Box[]}
 */
function boxesOf(form) {
  return /** @type {Box[]} */ ([...form.querySelectorAll("textarea, input:not([type=hidden], [type=file], [type=checkbox], [type=radio])")]);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Entries} the text that has been typed over what the server drew
 */
export function typedIn(form) {
  return boxesOf(form).filter((box) => box.value !== box.defaultValue).map((box) => [box.name, box.value]);
}

/**
 * @param {HTMLFormElement} form
 * @param {Entries} typed
 */
export function retype(form, typed) {
  const texts = new Map(typed);
  for (const box of boxesOf(form)) box.value = texts.get(box.name) ?? box.value;
}
