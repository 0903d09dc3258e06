"""Pyodide's own files, with two changes.

Its scripts end in .js, since nginx and other file servers send .mjs with a type that no browser will run.

It leaves out its two small WebAssembly GC modules where `avoidWasmGc` is set, as `web/host/python.js` does on Apple's
WebKit, and takes the JavaScript that it has for browsers without GC. iOS 18 accepts such modules and then runs them
wrongly: https://github.com/pyodide/pyodide/issues/5428.
"""

import re
import shutil
from pathlib import Path

from scripts.site import parts
from scripts.site.steps import BuildError

_CHANGES = {
    "pyodide": {
        r"pyodide\.asm\.mjs": "pyodide.asm.js",
        r"try\{let \w+=await WebAssembly\.compile\(": r"if(globalThis.avoidWasmGc)return;\g<0>",
    },
    "pyodide.asm": {r"function getPyEMTrampolinePtr\(\)\{": r"\g<0>if(globalThis.avoidWasmGc)return 0;"},
}


def write_interpreter(folder: Path) -> None:
    shutil.copyfile(parts.pyodide() / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    for name, changes in _CHANGES.items():
        script = (parts.pyodide() / f"{name}.mjs").read_bytes().decode()
        (folder / f"{name}.js").write_bytes(patched(script, changes).encode())


def patched(script: str, changes: dict[str, str]) -> str:
    """Each pattern must match once, so that another release of Pyodide cannot lose a change unnoticed."""
    for pattern, replacement in changes.items():
        script, count = re.subn(pattern, replacement, script)
        if count != 1:
            raise BuildError(f"This Pyodide has {count} places that match {pattern}. Bring {__name__} up to date.")
    return script
