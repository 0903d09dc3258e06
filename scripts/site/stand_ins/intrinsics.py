"""In the place of a kernels' module that extends Numba. Its names can be imported, but only kernels can call them."""

from solitaire.search.wasm import compiled_in


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return compiled_in
