// Starting Python from the files that the site's build writes (scripts/site/runtime.py).

import { isWebKit } from "./device.js";

const BLOCK = 512;

/**
 * Python with our package, ready for everything but searches and backups.
 * @param {URL | string} runtime the address of the folder `runtime/`
 * @returns {Promise<Pyodide>}
 */
export async function startPython(runtime) {
  // The build patches Pyodide to read this flag (scripts/site/interpreter.py).
  Object.assign(globalThis, { avoidWasmGc: isWebKit });
  const [pyodide, archive] = await Promise.all([
    import(new URL("pyodide.js", runtime).href).then(({ loadPyodide }) => loadPyodide()),
    download(new URL("play.bin", runtime)),
  ]);
  unpack(pyodide, archive);
  return pyodide;
}

/** Add NumPy, the networks and the kernels. @param {Pyodide} pyodide @param {URL | string} runtime */
export const addSearches = async (pyodide, runtime) => unpack(pyodide, await download(new URL("search.bin", runtime)));

/** Add what export and import need. @param {Pyodide} pyodide @param {URL | string} runtime */
export const addBackups = async (pyodide, runtime) => unpack(pyodide, await download(new URL("backup.bin", runtime)));

/** @param {URL} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} answered ${response.status}`);
  return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * Write the files of a tar archive where Python finds them. Pyodide's own unpacking runs in Python, and
 * would have to load more of the standard library than the first move does.
 * @param {Pyodide} pyodide
 * @param {Uint8Array} archive
 */
function unpack(pyodide, archive) {
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  const decoder = new TextDecoder();
  for (let at = 0; at < archive.length; at += BLOCK) {
    /** @type {(from: number, length: number) => string} */
    const field = (from, length) => decoder.decode(archive.subarray(at + from, at + from + length)).split("\0")[0];
    if (!field(0, 100)) continue;
    const path = [packages, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = Number.parseInt(field(124, 12), 8);
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, archive.subarray(at + BLOCK, at + BLOCK + size));
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
  // Python remembers what a folder held. `importlib.invalidate_caches` would load half the library to forget it.
  pyodide.runPython(`import sys; sys.path_importer_cache.pop("${packages}", None)`);
}
