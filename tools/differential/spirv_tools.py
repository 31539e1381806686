"""A binding to SPIRV-Tools' validator and disassembler."""

import ctypes
import re
from ctypes import POINTER, byref, c_bool, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from pathlib import Path

from .program import Target

# Values of spv_target_env.
ENVIRONMENTS = {
    Target.OPENGL: 9,
    Target.VULKAN_1_0: 1,
    Target.VULKAN_1_1: 18,
    Target.VULKAN_1_2: 23,
    Target.VULKAN_1_3: 25,
    Target.VULKAN_1_4: 26,
}

VULKAN_1_1_WITH_SPIRV_1_4, UNIVERSAL = 21, 24

# What a device may allow, so that using it is no fault of the compiler.
ALLOWANCES = (
    "ScalarBlockLayout",
    "WorkgroupScalarBlockLayout",
    "AllowLocalSizeId",
    "AllowOffsetTextureOperand",
)

NO_HEADER, FRIENDLY_NAMES, DECORATIONS_AS_COMMENTS = 1 << 5, 1 << 6, 1 << 7


class Binary(ctypes.Structure):
    _fields_ = (("words", c_char_p), ("count", c_size_t))


class Text(ctypes.Structure):
    _fields_ = (("characters", c_char_p), ("length", c_size_t))


class Diagnostic(ctypes.Structure):
    _fields_ = (("position", c_size_t * 3), ("error", c_char_p))


def environment_of(module: bytes, target: Target) -> int:
    """That of the target, or the first after it that takes the module's version of SPIR-V."""
    minor = module[5] if len(module) > 5 else 0
    if minor == 0:
        return ENVIRONMENTS[target]
    if target is Target.OPENGL:
        return UNIVERSAL
    least = {
        4: VULKAN_1_1_WITH_SPIRV_1_4,
        5: ENVIRONMENTS[Target.VULKAN_1_2],
        6: ENVIRONMENTS[Target.VULKAN_1_3],
    }.get(minor, ENVIRONMENTS[Target.VULKAN_1_1])
    return max(least, ENVIRONMENTS[target])


class SpirvTools:
    def __init__(self, path: Path) -> None:
        library = self.library = ctypes.CDLL(str(path.resolve()))
        library.spvContextCreate.restype = c_void_p
        library.spvValidatorOptionsCreate.restype = c_void_p
        self.contexts = {
            environment: c_void_p(library.spvContextCreate(c_int(environment)))
            for environment in (*ENVIRONMENTS.values(), VULKAN_1_1_WITH_SPIRV_1_4, UNIVERSAL)
        }
        self.options = c_void_p(library.spvValidatorOptionsCreate())
        for allowance in ALLOWANCES:
            getattr(library, f"spvValidatorOptionsSet{allowance}")(self.options, c_bool(True))

    def fault(self, module: bytes, target: Target) -> str | None:
        """What spirv-val says against the module, or None if it is valid."""
        binary, diagnostic = Binary(module, len(module) // 4), POINTER(Diagnostic)()
        status = self.library.spvValidateWithOptions(
            self.contexts[environment_of(module, target)],
            self.options,
            byref(binary),
            byref(diagnostic),
        )
        if status == 0:
            return None
        message: bytes = diagnostic.contents.error if diagnostic else b"invalid module"
        self.library.spvDiagnosticDestroy(diagnostic)
        return message.decode(errors="replace").strip()

    def disassemble(self, module: bytes) -> str:
        text = POINTER(Text)()
        status = self.library.spvBinaryToText(
            self.contexts[UNIVERSAL],
            module,
            c_size_t(len(module) // 4),
            c_uint32(NO_HEADER | FRIENDLY_NAMES | DECORATIONS_AS_COMMENTS),
            byref(text),
            None,
        )
        if status != 0:
            return "; cannot be disassembled\n"
        listing: bytes = text.contents.characters
        self.library.spvTextDestroy(text)
        return re.sub(" +", " ", listing.decode(errors="replace"))
