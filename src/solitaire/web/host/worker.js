// What both workers do to be supervised: see supervised.js.

export const RUNTIME = new URL("../../runtime/", import.meta.url);
const WASM = "application/wasm";

/** @param {WorkerStatus | PlayReport | SearchReport} report */
export const post = (report) => postMessage(report);

/** Report a crash, so that the page starts a new worker: Python's state is unknown after one. @param {unknown} error */
function crash(error) {
  console.error(error);
  const words = String(error instanceof Error ? error.message : error).trim();
  const lastLine = words.slice(words.lastIndexOf("\n") + 1).slice(0, 200);
  post({ kind: "crashed", fault: /memory/i.test(lastLine) ? { kind: "memory" } : { kind: "error", words: lastLine } });
}

/**
 * Start, and then obey each order, including those that came meanwhile.
 * @template Order @param {() => Promise<(order: Order) => void>} start
 */
export function serve(start) {
  post({ kind: "alive" });
  addEventListener("unhandledrejection", ({ reason }) => crash(reason));
  // No event tells a page that the browser has ended its worker, but the worker's locks come free.
  const lock = `worker ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  navigator.locks?.request(lock, () => new Promise(() => post({ kind: "holding", lock }))).catch(() => {});
  const started = watchingLoads(start);
  started.then(() => post({ kind: "started" }), crash);
  addEventListener("message", ({ data }) =>
    started.then(
      (obey) => obey(data),
      () => {},
    ),
  );
}

/**
 * Pyodide only logs it if one of its files cannot be fetched or compiled, and may then wait for ever.
 * @template T @param {() => Promise<T>} start
 */
async function watchingLoads(start) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  self.fetch = async (address, options) => {
    const response = await fetch(address, options).catch(() => null);
    if (response?.ok) return response;
    post({
      kind: "crashed",
      fault: { kind: "file", name: String(address).replace(/.*\//, ""), status: response?.status },
    });
    return new Promise(() => {});
  };
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // Some file servers do not know this type. A browser keeps the compiled code only of a response that is untouched.
    const typed = response.headers.get("Content-Type") === WASM;
    const code = typed ? response : new Response(response.body, { headers: { "Content-Type": WASM } });
    const instance = instantiateStreaming(code, imports);
    instance.catch(crash);
    return instance;
  };
  const result = await start();
  self.fetch = fetch;
  return result;
}
