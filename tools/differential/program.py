"""What a compiler is given, and what it answers."""

from dataclasses import dataclass
from enum import Enum, IntEnum


class Stage(IntEnum):
    """Named by file suffix, and numbered as shaderc_shader_kind."""

    vert = 0
    frag = 1
    comp = 2
    geom = 3
    tesc = 4
    tese = 5
    rgen = 14
    rahit = 15
    rchit = 16
    rmiss = 17
    rint = 18
    rcall = 19
    task = 26
    mesh = 27


class Target(Enum):
    """Each value is glslc's name for the environment."""

    OPENGL = "opengl"
    VULKAN_1_0 = "vulkan1.0"
    VULKAN_1_1 = "vulkan1.1"
    VULKAN_1_2 = "vulkan1.2"
    VULKAN_1_3 = "vulkan1.3"
    VULKAN_1_4 = "vulkan1.4"

    @property
    def vulkan_minor(self) -> int:
        """-1 for OpenGL, so that it has the features of no Vulkan version."""
        return -1 if self is Target.OPENGL else int(self.value[-1])


@dataclass(frozen=True)
class Program:
    source: str
    stage: Stage
    target: Target = Target.VULKAN_1_3


@dataclass(frozen=True)
class Compiled:
    module: bytes | None  # None if the program was refused
    messages: str
