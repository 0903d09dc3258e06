// What both workers do to be supervised: see supervised.js.

export const RUNTIME = new URL("../../runtime/", import.meta.url);

/** @param {Sign | PlayReport | SearchReport} report */
export const post = (report) => postMessage(report);

/** Python's state is unknown after a fault, so the page is asked for a new worker. @param {unknown} error */
export function crash(error) {
  console.error(error);
  post({ kind: "crashed" });
}

/**
 * Start, and then obey each order, including those that came meanwhile.
 * @template Order @param {() => Promise<(order: Order) => void>} start
 */
export function serve(start) {
  addEventListener("unhandledrejection", ({ reason }) => crash(reason));
  // Pyodide only logs it if its code cannot be fetched or compiled, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...parts) => {
    const instance = instantiateStreaming(...parts);
    instance.catch(crash);
    return instance;
  };
  // No event tells a page that the browser has ended its worker, but the worker's locks come free.
  const lock = `worker ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  navigator.locks?.request(lock, () => new Promise(() => post({ kind: "holding", lock }))).catch(() => {});
  const started = start();
  started.then(() => post({ kind: "started" }), crash);
  addEventListener("message", ({ data }) =>
    started.then(
      (obey) => obey(data),
      () => {},
    ),
  );
}
