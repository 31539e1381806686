"""The refusals of spirv-val that are not glspv's fault. docs/valid-modules.md lists each."""

import re

# What is excused, a pattern for the source, and one for the validator's message.
EXCUSES = [
    ("SPIR-V that the shader spells itself", r"\bspirv_[a-z_]+\s*\(", ""),
    (
        "a float16_t image for OpenGL, which spirv-val does not know",
        r"\bf16(sampler|texture|image)",
        "16-bit type in UniformConstant|Expected Coordinate to be a 32-bit",
    ),
]


def excuse_for(source: str, fault: str) -> str | None:
    for kind, in_source, in_fault in EXCUSES:
        if re.search(in_source, source) and re.search(in_fault, fault):
            return kind
    return None
