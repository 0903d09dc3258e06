"""Numba optimises every function and makes machine code of it, and does both again in each caller. Only kernels are
ever called from Python, so here that work is done once, on the whole kernel. It halves the wait on a first run."""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _WholeProgram(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        """Optimise without Numba's earlier round, which serves to prune reference counts. Kernels keep none."""
        passes, builder = self._codegen._module_pass_manager()
        passes.run(self._final_module, builder)


class _OnlyLinked(_WholeProgram):
    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class KernelCompiler(Compiler):  # type: ignore[misc]
    library_class = _WholeProgram

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class HelperCompiler(KernelCompiler):
    library_class = _OnlyLinked
