"""Builds the simulator's loops to WebAssembly, into the folder that is given.

Numba turns each loop into LLVM's code, which is then compiled for another machine than this.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

# Numba must leave the tuning to the compiler for WebAssembly. It reads these when it is imported.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")

import llvmlite.binding as llvm

from blackjack.analysis.simulator import runner
from blackjack.analysis.simulator.compiling import OPTIONS, Loop, load_numba
from blackjack.analysis.simulator.webassembly import words_of

TRIPLE = "wasm32-unknown-emscripten"


def entry(name: str, callee: str, kinds: list[str]) -> str:
    """A function that takes the loop's arguments as one array of words, and passes them on."""
    lines = [f"define void @{name}(ptr %words) {{", "%unused = alloca [2 x i64]"]
    passed = ["ptr %unused", "ptr %unused"]  # For Numba's result and its error.
    for at, kind in enumerate(kinds):
        assert kind in ("i64", "ptr"), f"{name} takes a {kind}"
        lines.append(f"%place{at} = getelementptr i64, ptr %words, i32 {at}")
        lines.append(f"%word{at} = load {kind}, ptr %place{at}")
        passed.append(f"{kind} %word{at}")
    return "\n".join([*lines, f'call i32 @"{callee}"({", ".join(passed)})', "ret void", "}"])


def code_of(loop: Loop, arguments: tuple[object, ...]) -> str:
    numba = load_numba()
    assert numba, "the site cannot be built without Numba"
    compiled = numba.njit(loop, no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)
    signature = tuple(map(numba.typeof, arguments))
    compiled.compile(signature)
    code = compiled.inspect_llvm(signature)
    callee = compiled.overloads[signature].fndesc.mangled_name
    module = llvm.parse_assembly(code)
    kinds = [str(each.type) for each in module.get_function(callee).arguments][2:]
    assert len(kinds) == len(list(words_of(arguments))), "Numba passes its arguments in a new way"
    return re.sub(r"^target .*", "", code, flags=re.MULTILINE) + entry(loop.__name__, callee, kinds)


def object_file(code: str, name: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    # The first version of WebAssembly, which older linkers and browsers know too.
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features="+mutable-globals,+sign-ext", opt=3, reloc="pic", codemodel="default"
    )
    module = llvm.parse_assembly(
        f'target datalayout = "{machine.target_data}"\ntarget triple = "{TRIPLE}"\n{code}'
    )
    for each in [*module.functions, *module.global_variables]:
        if not each.is_declaration and each.name != name:
            each.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def main(folder: Path) -> None:
    def build(loop: Loop, try_out: Callable[[Loop], object]) -> Loop:
        calls = []
        try_out(lambda *arguments: calls.append(arguments))
        name = loop.__name__
        unlinked = folder / f"{name}.o"
        unlinked.write_bytes(object_file(code_of(loop, calls[0]), name))
        link = ["wasm-ld", "--shared", "--experimental-pic", "--strip-all", f"--export={name}"]
        subprocess.run([*link, unlinked, "-o", folder / f"{name}.wasm"], check=True)
        unlinked.unlink()
        return loop

    with patch.object(runner, "load_compiler", lambda: build):
        for game in ("casino", "lab"):
            runner.compile_kernel(game)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
