// Talking to the server.

const PATIENCE = 15_000;
/** For refusals that come with no words of ours, from something in front of the server. @type {Record<number, string>} */
const BARE = {
  401: "this site asks you to sign in; reload the page",
  403: "this site refuses your requests",
  413: "it is larger than this site accepts",
  429: "too many requests; wait a moment",
};

/** The server answered, and said no. Any other error means that it could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {{error?: string, state?: State}} body */
  constructor(status, body) {
    super(body.error ?? BARE[status] ?? `the site turned the request down, with status ${status}`);
    this.status = status;
    this.state = body.state;
  }
}

/** @param {string} method @param {string} path @param {unknown} [body] @param {RequestInit} [options] */
export async function request(method, path, body, options = {}) {
  const raw = body === undefined || body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: raw ? {} : { "Content-Type": "application/json" },
    ...options,
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => null)) ?? {};
  // A proxy in front of a stopped server answers for it.
  if (!answer.error && response.status >= 502 && response.status <= 504) throw new Error("no server");
  throw new Refusal(response.status, answer);
}

/**
 * @param {string} method @param {string} path @param {unknown} [body] @param {RequestInit} [options]
 * @returns {Promise<Answer>}
 */
export async function call(method, path, body, options = { signal: AbortSignal.timeout(PATIENCE) }) {
  const response = await request(method, path, body, options);
  return response.status === 204 ? null : response.json();
}

/**
 * A search's results, one by one as they come.
 * @param {string} path @param {unknown} body @param {AbortSignal} signal
 * @returns {AsyncGenerator<Answer>}
 */
export async function* stream(path, body, signal) {
  const response = await request("POST", path, body, { signal });
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const result = JSON.parse(line);
      if (result.error) throw new Refusal(503, result);
      signal.throwIfAborted();
      yield result;
    }
  }
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Refusal ? error.message : "the server cannot be reached");

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
