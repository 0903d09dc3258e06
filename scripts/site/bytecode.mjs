// Replaces each Python file under a folder with its bytecode: node bytecode.mjs PYODIDE_FOLDER FOLDER
// Only Pyodide's own version of Python can write that.
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(`${process.argv[2]}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", process.argv[3]);
try {
  pyodide.runPython(`
import marshal, sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path

for path in sorted(Path("/work").rglob("*.py")):
    name = Path(*path.parts[2:])
    # The standard library, bs4 and our package are written to do without their docstrings. Others may read theirs.
    optimize = 2 if name.parts[0].removesuffix(".py") in {*sys.stdlib_module_names, "bs4", "solitaire"} else 0
    code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    path.unlink()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
