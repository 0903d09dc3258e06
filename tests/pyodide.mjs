// Runs Python from standard input in a built site's runtime, started as its workers start it, and prints the result.
// node pyodide.mjs RUNTIME_FOLDER [searches] [backups]
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { addBackups, addSearches, startPython } from "../src/solitaire/web/host/python.js";

globalThis.fetch = async (address) => new Response(readFileSync(address));
const runtime = pathToFileURL(`${process.argv[2]}/`);
try {
  const source = readFileSync(0, "utf8");
  const pyodide = await startPython(runtime);
  for (const stage of process.argv.slice(3)) await { searches: addSearches, backups: addBackups }[stage](pyodide, runtime);
  console.log(pyodide.runPython(source));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
