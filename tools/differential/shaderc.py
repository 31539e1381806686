"""A binding to any libshaderc: shaderc's own, or the one that glspv builds."""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_uint32, c_void_p
from pathlib import Path

from .program import Compiled, Program, Target

ENVIRONMENT_VULKAN, ENVIRONMENT_OPENGL = 0, 1

PROTOTYPES: dict[str, tuple[type | None, list[type]]] = {
    "compiler_initialize": (c_void_p, []),
    "compile_options_initialize": (c_void_p, []),
    "compile_options_set_target_env": (None, [c_void_p, c_int, c_uint32]),
    "compile_into_spv": (
        c_void_p,
        [c_void_p, c_char_p, c_size_t, c_int, c_char_p, c_char_p, c_void_p],
    ),
    "result_get_compilation_status": (c_int, [c_void_p]),
    "result_get_bytes": (c_void_p, [c_void_p]),
    "result_get_length": (c_size_t, [c_void_p]),
    "result_get_error_message": (c_char_p, [c_void_p]),
    "result_release": (None, [c_void_p]),
}


class Shaderc:
    """One warm compiler. It lasts as long as its process."""

    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL(str(path.resolve()))
        for name, (result, parameters) in PROTOTYPES.items():
            function = getattr(self.library, f"shaderc_{name}")
            function.restype, function.argtypes = result, parameters
        self.compiler = self.library.shaderc_compiler_initialize()
        self.options = {target: self.options_for(target) for target in Target}

    def options_for(self, target: Target) -> int:
        options: int = self.library.shaderc_compile_options_initialize()
        if target is Target.OPENGL:
            environment, version = ENVIRONMENT_OPENGL, 450
        else:
            environment, version = ENVIRONMENT_VULKAN, 1 << 22 | target.vulkan_minor << 12
        self.library.shaderc_compile_options_set_target_env(options, environment, version)
        return options

    def compile(self, program: Program) -> Compiled:
        library, source = self.library, program.source.encode()
        result = library.shaderc_compile_into_spv(
            self.compiler,
            source,
            len(source),
            program.stage,
            f"shader.{program.stage.name}".encode(),
            b"main",
            self.options[program.target],
        )
        module = None
        if library.shaderc_result_get_compilation_status(result) == 0:
            module = ctypes.string_at(
                library.shaderc_result_get_bytes(result), library.shaderc_result_get_length(result)
            )
        messages: bytes = library.shaderc_result_get_error_message(result)
        library.shaderc_result_release(result)
        return Compiled(module, messages.decode(errors="replace"))
