"""The kernels as one WebAssembly library, which `solitaire.search.wasm` calls.

Numba turns each into LLVM's IR without tuning it to any processor, and LLVM then compiles that for WebAssembly.
"""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.caching import NullCache

from scripts.site import parts
from scripts.site.steps import PACKAGE, ROOT, cached, run
from solitaire.search.signatures import ArrayType, TupleType, Type, signature_of
from solitaire.search.wasm import LIBRARY, entry_name

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+mutable-globals,+nontrapping-fptoint"
_UNTUNED = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_OPT": "0",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
    "NUMBA_BOUNDSCHECK": "0",
    "NUMBA_DISABLE_JIT": "0",
}
_PAIR_SUMS = re.compile(r"^define [^\n]*@pair_sums\(<(\d+) x i16>.*?^}", re.MULTILINE | re.DOTALL)
_SIDE_MODULE = ("--shared", "--experimental-pic", "--import-memory", "--export-dynamic", "--strip-debug")


def library() -> Path:
    objects = [_compile(folder) for folder in sorted(PACKAGE.glob("*/kernels"))]

    def link(folder: Path) -> None:
        files = [path for each in objects for path in sorted(each.glob("*.o"))]
        options = *_SIDE_MODULE, "--unresolved-symbols=import-dynamic", "-o", folder / LIBRARY.name
        run(sys.executable, "-m", "ziglang", "wasm-ld", *options, *files, folder=parts.linker())

    return cached("Linking the kernels", map(str, objects), link) / LIBRARY.name


def kernel_names(folder: Path) -> list[str]:
    """The kernels in a folder that the package calls. The others serve only for tuning."""
    callers = (path for path in PACKAGE.rglob("*.py") if path.parent.name != "kernels")
    words = {word for path in callers for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}
    return [
        f"solitaire.{folder.parent.name}.kernels.{path.stem}.{name}"
        for path in sorted(folder.glob("*.py"))
        for name in re.findall(r"^@kernel\ndef (\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
        if name in words
    ]


def numba_type(kind: Type) -> Any:
    if isinstance(kind, ArrayType):
        return numba.types.Array(numba.from_dtype(kind.dtype), kind.dimensions, "C")
    if isinstance(kind, TupleType):
        return numba.types.BaseTuple.from_types([numba_type(field) for field in kind.fields.values()], kind.named)
    return {int: numba.int64, bool: numba.boolean, float: numba.float64}[kind]


def _compile(folder: Path) -> Path:
    """Numba reads its settings on import, so this takes a process of its own."""
    names = kernel_names(folder)
    shared = [PACKAGE / "search" / f"{name}.py" for name in ("hashing", "native", "pipelines", "signatures")]
    inputs = [numba.__version__, Path(__file__), *names, *shared, *sorted(folder.glob("*.py"))]
    return cached(
        f"Compiling the kernels of {folder.parent.name}",
        inputs,
        lambda into: run(sys.executable, "-m", "scripts.site.kernels", into, *names, folder=ROOT, environment=_UNTUNED),
    )


def _object_code(kernel: Any) -> bytes:
    signature = signature_of(kernel.py_func)
    kernel._cache = NullCache()
    results = [numba_type(kind) for kind in signature.results] or [numba.void]
    result = numba.types.BaseTuple.from_types(results) if len(results) > 1 else results[0]
    kernel.compile(result(*map(numba_type, signature.parameters.values())))
    [compiled] = kernel.overloads.values()
    name, inner = entry_name(kernel.py_func), compiled.fndesc.llvm_func_name

    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3, reloc="pic")
    text = re.sub(r"^target (triple|datalayout) = .*$", "", compiled.library.get_llvm_str(), flags=re.MULTILINE)
    text = _PAIR_SUMS.sub(lambda found: "\n".join(_pair_sums(int(found[1]))), text)
    parameters = [str(parameter.type) for parameter in llvm.parse_assembly(text).get_function(inner).arguments]
    target = f'target triple = "{_TRIPLE}"', f'target datalayout = "{machine.target_data}"'
    module = llvm.parse_assembly("\n".join([*target, text, *_entry(name, inner, parameters[2:])]))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != name:
            value.linkage = "internal"
    module.verify()

    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _entry(name: str, inner: str, parameters: list[str]) -> Iterator[str]:
    """Numba's function takes the places for a result and for an exception, and then the flattened arguments."""
    yield f'define i32 @"{name}"(ptr %words) {{'
    yield "%exception = alloca ptr"
    for i, kind in enumerate(parameters):
        yield f"%at{i} = getelementptr i64, ptr %words, i32 {i}"
        yield f"%value{i} = load {kind}, ptr %at{i}, align 1"
    yield f"%result = getelementptr i64, ptr %words, i32 {len(parameters)}"
    arguments = "".join(f", {kind} %value{i}" for i, kind in enumerate(parameters))
    yield f'%status = call i32 @"{inner}"(ptr %result, ptr %exception{arguments})'
    yield "ret i32 %status }"


def _pair_sums(lanes: int) -> Iterator[str]:
    """WebAssembly does this for eight lanes in one instruction. LLVM would not find it, and takes seven."""
    given, sums = f"<{lanes} x i16>", f"<{lanes // 2} x i32>"
    yield f"define {sums} @pair_sums({given} %a, {given} %b) alwaysinline {{"
    last = "poison"
    for at in range(0, lanes, 8):
        for side in "ab":
            yield f"%{side}{at} = call <8 x i16> @llvm.vector.extract({given} %{side}, i64 {at})"
        yield f"%dot{at} = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a{at}, <8 x i16> %b{at})"
        yield f"%sums{at} = call {sums} @llvm.vector.insert({sums} {last}, <4 x i32> %dot{at}, i64 {at // 2})"
        last = f"%sums{at}"
    yield f"ret {sums} {last} }}"


def _main(folder: str, *names: str) -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    for name in names:
        module, _, function = name.rpartition(".")
        (Path(folder) / f"{name}.o").write_bytes(_object_code(getattr(import_module(module), function)))


if __name__ == "__main__":
    _main(*sys.argv[1:])
