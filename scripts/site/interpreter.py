"""Pyodide's own files, with four changes.

Its scripts end in .js, since nginx and other file servers send .mjs with a type that no browser will run.

It leaves out its two small WebAssembly GC modules where `avoidWasmGc` is set, as `web/host/python.js` does on Apple's
WebKit, and takes the JavaScript that it has for browsers without GC. iOS 18 accepts such modules and then runs them
wrongly: https://github.com/pyodide/pyodide/issues/5428.

Its loader leaves the WebAssembly to `web/host/python.js`, which begins to compile it sooner, and hears of any failure.

The tables of its Chinese, Japanese and Korean codecs are blanked, so that they compress to nothing. The modules that
would use them are not shipped (see `libraries.py`).
"""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from scripts.site import parts
from scripts.site.steps import HERE, BuildError, cached, run

_CHANGES = {
    "pyodide": {
        r"pyodide\.asm\.mjs": "pyodide.asm.js",
        r",instantiateWasm:\w+\(\w+\.indexURL\)": "",
        r'\w+\((\w+),"getJsvErrorImport"\);': r"\g<0>export{\1 as getJsvErrorImport};",
        r"try\{let \w+=await WebAssembly\.compile\(": r"if(globalThis.avoidWasmGc)return;\g<0>",
    },
    "pyodide.asm": {r"function getPyEMTrampolinePtr\(\)\{": r"\g<0>if(globalThis.avoidWasmGc)return 0;"},
}
_DATA_SECTION = 11
_ACTIVE_AT_CONSTANT = b"\x00\x41"
"""How a data segment begins that is copied to a fixed address."""


def write_interpreter(folder: Path) -> None:
    module = (parts.pyodide() / "pyodide.asm.wasm").read_bytes()
    (folder / "pyodide.asm.wasm").write_bytes(blanked(module, _codec_tables()))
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


def _codec_tables() -> list[tuple[int, int]]:
    script = HERE / "codec_tables.mjs"

    def find(folder: Path) -> None:
        (folder / "tables.json").write_text(run("node", script, parts.pyodide()), encoding="utf-8")

    found = cached("Finding the codecs' tables", [script, str(parts.pyodide())], find) / "tables.json"
    return [(start, end) for start, end in json.loads(found.read_bytes())]


def blanked(module: bytes, ranges: list[tuple[int, int]]) -> bytes:
    """The WebAssembly module, changed so that its memory starts with zeros in these ranges of addresses."""
    segments = list(_data_segments(module))
    memory = bytearray(max(address + size for address, _, size in segments))
    for address, offset, size in segments:
        memory[address : address + size] = module[offset : offset + size]
    for start, end in ranges:
        memory[start:end] = bytes(end - start)
    result = bytearray(module)
    for address, offset, size in segments:
        result[offset : offset + size] = memory[address : address + size]
    return bytes(result)


def _data_segments(module: bytes) -> Iterator[tuple[int, int, int]]:
    """Each data segment's address in memory, its offset in the file, and its size."""
    file = io.BytesIO(module)
    file.seek(8)  # the magic number and the version
    while file.read(1)[0] != _DATA_SECTION:
        file.seek(_leb128(file), io.SEEK_CUR)
    _leb128(file)  # the section's size
    for _ in range(_leb128(file)):
        if file.read(2) != _ACTIVE_AT_CONSTANT:
            raise BuildError(f"This Pyodide's data has no fixed address. Bring {__name__} up to date.")
        address, _end, size = _leb128(file), file.read(1), _leb128(file)
        yield address, file.tell(), size
        file.seek(size, io.SEEK_CUR)


def _leb128(file: io.BytesIO) -> int:
    byte = file.read(1)[0]
    return byte if byte < 0x80 else byte & 0x7F | _leb128(file) << 7
