// The worker in which Go runs, so that no thinking holds up the page. It takes
// calls from the service worker, which describes what they say to each other.
/* global Go, openDatabase */
importScripts("wasm_exec.js", "database.js");

const site = new URL("../", location.href);
const channel = new BroadcastChannel(`houserules calls ${site.pathname}`);

/** @type {Map<string, () => void>} how to end each call that is being answered */
const answering = new Map();

/**
 * @param {Call} call
 * @returns {object} the call as Go takes it
 */
function accept({ id, method, url, headers, body }) {
  if (method !== "GET") channel.postMessage({ id, taken: true });
  const ended = new Promise((resolve) => answering.set(id, () => resolve(answering.delete(id))));
  /** @param {Reply} reply */
  function reply(reply) {
    channel.postMessage({ id, reply });
    if (!reply.more) answering.get(id)?.();
  }
  return { method, url, body, ended, reply, headers: [...headers, ["Accept-Language", navigator.languages.join()]] };
}

/**
 * @param {number} engine this one's number
 * @returns {() => Promise<object>} a way to wait for the next call
 */
function listen(engine) {
  const calls = new ReadableStream({
    start(queue) {
      channel.onmessage = ({ data }) => {
        if (data.hello) channel.postMessage({ engine });
        if (data.cancel) answering.get(data.cancel)?.();
        if (data.to === engine) queue.enqueue(accept(data.call));
      };
    },
  }).getReader();
  channel.postMessage({ engine });
  return async () => (await calls.read()).value;
}

/**
 * @param {string} problem the name of the shell's message
 * @param {unknown} error
 */
function report(problem, error) {
  const { name, message } = /** @type {Error} */ (error);
  postMessage({ problem: { VersionError: "newer", QuotaExceededError: "full" }[name] ?? problem, error: { message } });
}

async function run() {
  const go = new Go();
  // The heap starts so small that starting, and every move, would pay for a collection, on the one thread.
  go.env = { GOGC: "400", GOMEMLIMIT: "256MiB" };
  const compiled = WebAssembly.instantiateStreaming(fetch("engine.wasm"), go.importObject);
  const database = await openDatabase(`houserules ${site.pathname}`).catch((error) => report("refused", error));
  if (!database) return;
  const { instance } = await compiled;
  Object.assign(self, { engine: { database, pages: `${site}pages/`, next: listen(database.engine) } });
  await go.run(instance);
  throw new Error("the program ended");
}

run().catch((error) => report("stopped", error));
