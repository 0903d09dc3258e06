"""Compiling kernels for this machine with Numba, and keeping the machine code between runs."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.cpython.unsafe.numbers import trailing_zeros

from solitaire.search.pipelines import HelperCompiler, KernelCompiler

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}
_HELPER_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "pipeline_class": HelperCompiler}
lowest_bit: Callable[[int], int] = trailing_zeros


def helper(function: F) -> F:
    """A function that only kernels call. It is compiled into them."""
    return cast(F, _compiled_once(numba.njit(forceinline=True, **_HELPER_OPTIONS)(function)))


def subroutine(function: F) -> F:
    """A helper that is too large to copy into each of its callers."""
    return cast(F, _compiled_once(numba.njit(**_HELPER_OPTIONS)(function)))


def kernel(function: F) -> F:
    """A function that Python calls. It releases the interpreter, and its machine code is cached."""
    compiled = _compiled_once(numba.njit(nogil=True, pipeline_class=KernelCompiler, **_OPTIONS)(function))
    if folder := _cache_folder(Path(function.__code__.co_filename).parent):
        with suppress(RuntimeError, OSError):
            compiled._cache = _CheckedCache(function, folder)
    return cast(F, compiled)


def _compiled_once(dispatcher: Any) -> Any:
    """Give a function one signature. Numba would compile it again for each constant and integer width passed to it."""
    template = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return numba.int64 if isinstance(kind, numba.types.Integer) and kind.signed else numba.types.unliteral(kind)

    dispatcher.get_call_template = lambda arguments, named: template(tuple(map(widened, arguments)), named)
    return dispatcher


@cache
def _cache_folder(sources: Path) -> Path | None:
    """The folder for the machine code of these sources, or None if it cannot be written and nothing is cached.

    Numba misses edits to a callee in another file, so the folder is named after every source that could be one.
    """
    package = Path(__file__).parents[1]
    digest = hashlib.sha256(numba.__version__.encode())
    own = sources.glob("*.py") if sources.is_relative_to(package) else package.glob("*/kernels/*.py")
    shared = (Path(__file__).with_name(f"{name}.py") for name in ("hashing", "native", "pipelines"))
    for path in sorted({*own, *sources.glob("*.py"), *shared}):
        digest.update(path.read_bytes())
    root = os.environ.get("SOLITAIRE_CACHE_DIR") or platformdirs.user_cache_dir("spider-slide-solitaire", False)
    folder = Path(root) / f"kernels-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    """Damaged machine code could crash the process, so it is loaded only if its checksum holds."""

    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            super().__init__(function)
        finally:
            numba.config.CACHE_DIR = usual
        # Numba keeps a folder for each path to the sources, but any copy of them can use the same code.
        self._cache_path = str(folder)
        self._cache_file = IndexDataCacheFile(self._cache_path, self._impl.filename_base, folder.name)

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            if self._sum_file().read_text() == self._checksum():
                return super().load_overload(signature, context)
        for path in self._files():
            with suppress(OSError):
                path.unlink()
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)
            self._sum_file().write_text(self._checksum())

    def _files(self) -> list[Path]:
        return sorted(Path(self.cache_path).glob(f"{self._impl.filename_base}.*nb[ic]"))

    def _sum_file(self) -> Path:
        return Path(self.cache_path) / f"{self._impl.filename_base}.sha256"

    def _checksum(self) -> str:
        return hashlib.sha256(b"".join(path.read_bytes() for path in self._files())).hexdigest()
