"""Functions that only compiled code calls, which stay LLVM instructions until the function that Python calls is built.

Numba's own `register_jitable` optimises each one and turns it into machine code that nobody runs, together with all
that it calls, and does so again for each kind of caller. That more than doubles the time that compiling takes.
"""

import gc
import inspect
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import numba
from numba import types
from numba.core import codegen, compiler, registry
from numba.core.typing import templates
from numba.extending import lower_builtin


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout


class _Unbuilt(_Library):
    def finalize(self) -> None:
        self._finalized = True


class _Built(_Library):
    def finalize(self) -> None:
        self._linking_libraries: list[Any] = _callees_last(self._linking_libraries)
        super().finalize()

    def _optimize_final_module(self) -> None:
        """Numba would make a cheap pass first, which serves only to prune reference counts, and we have none."""
        passes = self._codegen._module_pass_manager()
        if isinstance(passes, tuple):
            passes[0].run(self._final_module, passes[1])
        else:  # Before Numba 0.62.
            passes.run(self._final_module)


def _callees_last(libraries: list[Any]) -> list[Any]:
    """Each library in its last place, and so after all its callers. LLVM links only what is called already."""
    return [*reversed(dict.fromkeys(reversed(libraries)))]


class Pipeline(compiler.Compiler):  # type: ignore[misc]
    """For a function that Python calls."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _Built(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        was_collecting = gc.isenabled()
        gc.disable()  # Compiling makes many objects and frees few, so collections would be in vain.
        try:
            return super().compile_extra(function)
        finally:
            if was_collecting:
                gc.enable()


def register(function: Callable[..., Any], options: Mapping[str, object]) -> None:
    """Let compiled code call a function. `options` are those of `numba.njit`."""
    parameters, target = inspect.signature(function), registry.cpu_target

    @cache
    def translated(kinds: tuple[Any, ...]) -> Any:
        flags = compiler.Flags()
        target.options.parse_as_flags(flags, {"nopython": True, "no_cpython_wrapper": True, **options})
        flags.no_compile = True
        library = _Unbuilt(target.target_context.codegen(), function.__name__)
        contexts = target.typing_context, target.target_context
        return compiler.compile_extra(*contexts, function, kinds, None, flags, {}, library)

    class Typing(templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
            call = parameters.bind(*given, **named)
            call.apply_defaults()
            kinds = [
                types.unliteral(each) if isinstance(each, types.Type) else numba.typeof(each) for each in call.args
            ]
            return translated(tuple(kinds)).signature.replace(pysig=parameters)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = translated(signature.args)
        context.add_linking_libs(_callees_last([result.library, *result.library._linking_libraries]))
        return context.call_internal(builder, result.fndesc, signature, values)

    templates.infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(generate)
