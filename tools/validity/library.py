"""A binding to libglspv. Starting the command costs more than compiling a generated program."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

from differential.program import Program, Target

TARGET_OPENGL = 100


class Source(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("text", c_char_p), ("length", c_size_t), ("stage", c_int))


class Options(ctypes.Structure):
    """The start of glspv_options. The library gives the rest its defaults."""

    _fields_ = (
        ("size", c_size_t),
        ("flags", c_uint64),
        ("target", c_int),
        ("spirv_version", c_uint32),
        ("semantics_version", c_uint32),
        ("debug_level", c_int),
    )


class Module(ctypes.Structure):
    _fields_ = (("stage", c_int), ("words", c_void_p), ("word_count", c_size_t))


class Library:
    """One context. It lasts as long as its process."""

    def __init__(self, path: Path) -> None:
        self.library = ctypes.CDLL(str(path.resolve()))
        self.library.glspv_context_create.restype = c_void_p
        self.library.glspv_get_module.restype = POINTER(Module)
        self.context = c_void_p(self.library.glspv_context_create(None))

    def compile(self, program: Program, debug_level: int) -> bytes | None:
        text = program.source.encode()
        source = Source(f"shader.{program.stage.name}".encode(), text, len(text))
        target = TARGET_OPENGL if program.target is Target.OPENGL else program.target.vulkan_minor
        options = Options(ctypes.sizeof(Options), target=target, debug_level=debug_level)
        if self.library.glspv_compile(self.context, byref(source), c_size_t(1), byref(options)):
            return None
        module = self.library.glspv_get_module(self.context, c_size_t(0)).contents
        return ctypes.string_at(module.words, 4 * module.word_count)
