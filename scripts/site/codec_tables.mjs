// Prints where in Pyodide's memory the tables of the Chinese, Japanese and Korean codecs lie, as a JSON list of
// [start, end]: node codec_tables.mjs PYODIDE_FOLDER
// The structures are those of CPython's Modules/cjkcodecs/cjkcodecs.h.
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(`${process.argv[2]}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
try {
  const ranges = pyodide.runPython(`
import ctypes, importlib, json, struct

contents = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))
ranges = []
for region in ("cn", "hk", "jp", "kr", "tw"):
    for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
        # The table of pairs has another shape, and is tiny.
        if name.startswith("__map_") and not name.endswith("_pair"):
            _, *indexes = struct.unpack("<3I", ctypes.string_at(contents(capsule, b"multibytecodec.map"), 12))
            for index in filter(None, indexes):
                rows = struct.iter_unpack("<IBB2x", ctypes.string_at(index, 256 * 8))
                ranges += [(row, row + 2 * (last - first + 1)) for row, first, last in rows if row]
json.dumps(sorted(ranges))
`);
  console.log(ranges);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
