"""Numba's IR for the engine, compiled to a WebAssembly object file. `engine.py` runs this as a program."""

import sys
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from cubirds.cards.position import PLAYER_COUNTS
from cubirds.engine import weights
from cubirds.engine.draws import revalue_draws
from cubirds.engine.last_turn import LastTurn
from cubirds.engine.layout import new_workspace
from cubirds.engine.policy import value_moves
from cubirds.engine.rollouts import roll_out
from cubirds.kernel.state import new_states

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"


def object_file() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3, codemodel="default")

    def parsed(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
        return module

    whole = parsed("")
    entries = _entries()
    for entry, arguments in entries.items():
        signature = tuple(map(numba.typeof, arguments))
        entry.compile(signature)
        module = parsed(entry.inspect_llvm(signature))
        module.get_function(entry.overloads[signature].fndesc.mangled_name).name = entry.__name__
        for variable in module.global_variables:
            if not variable.is_declaration:
                variable.linkage = "internal"
        whole.link_in(module)
    for function in whole.functions:
        if not function.is_declaration and function.name not in [entry.__name__ for entry in entries]:
            function.linkage = "internal"  # So that the wrappers for CPython are dropped.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    whole.link_in(parsed(_data()))
    return bytes(machine.emit_object(whole))


def _entries() -> dict[Any, tuple[Any, ...]]:
    """The functions that `engine.js` calls, with an example of their arguments."""
    start, states = (weights.shipped(2), new_workspace()), new_states(1)
    integers, floats = np.zeros(1, np.int64), np.zeros(1)
    return {
        value_moves: (*start, states[0], integers, floats),
        revalue_draws: (*start, states[0], integers, integers, floats),
        roll_out: (*start, states, LastTurn(), integers, 0, 0, 0, np.zeros((1, 1))),
    }


def _data() -> str:
    """IR for the workspace, and for `network2` to `network5`. The module exports their addresses."""
    workspace = new_workspace()
    lines = [_variable("workspace", workspace.tobytes()), f"@workspace_item = constant i32 {workspace.itemsize}"]
    names: dict[Path, str] = {}
    for players in PLAYER_COUNTS:
        own = f"network{players}"
        name = names.setdefault(weights.shipped_path(players), own)
        lines += [
            _variable(own, weights.shipped(players).tobytes()) if name == own else f"@{own} = alias i8, ptr @{name}"
        ]
    return "\n".join(lines)


def _variable(name: str, data: bytes) -> str:
    escaped = "\\" + data.hex("\\")
    return f'@{name} = global [{len(data)} x i8] c"{escaped}", align 64'


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(object_file())
