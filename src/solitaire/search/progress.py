"""How far compiling has come. It takes many seconds on a first run, and a player should see it move."""

from collections.abc import Callable, Iterable
from typing import Any

from numba.core import event
from numba.core.dispatcher import Dispatcher

ProgressCallback = Callable[[float], None]


def compile_with_progress(kernels: Iterable[Any], first_call: Callable[[], None], report: ProgressCallback) -> None:
    """Make the call that loads or compiles these kernels, and report the share done after each function.

    A function weighs as much as its bytecode and that of all its helpers, which are compiled into it.
    """
    weights = {function: sum(map(_size, _reached([function]))) for function in _reached(kernels)}
    with event.install_listener("numba:compile", _Listener(weights, report)):
        first_call()


def _size(function: Any) -> int:
    return len(function.py_func.__code__.co_code)


def _reached(functions: Iterable[Any]) -> list[Any]:
    found = list(functions)
    for function in found:
        named = map(function.py_func.__globals__.get, function.py_func.__code__.co_names)
        found += [callee for callee in named if isinstance(callee, Dispatcher) and callee not in found]
    return found


class _Listener(event.Listener):  # type: ignore[misc]
    def __init__(self, weights: dict[Any, int], report: ProgressCallback) -> None:
        self._left, self._total, self._report = weights, sum(weights.values()), report

    def on_start(self, started: event.Event) -> None:
        pass

    def on_end(self, ended: event.Event) -> None:
        if self._left.pop(ended.data["dispatcher"], 0) and self._left:
            self._report(1 - sum(self._left.values()) / self._total)
