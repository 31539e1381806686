"""A feature: where it is possible, and what it adds to a program."""

from dataclasses import dataclass, field

from ...program import Stage, Target
from ..context import Context
from ..templates import Table
from ..types import Scalar


@dataclass
class Feature:
    name: str
    probability: float
    extensions: str = ""
    es_version: int | None = None  # the first that has it
    desktop_version: int = 430
    vulkan_minor: int = -1
    is_for_opengl: bool = False  # and not for Vulkan
    stages: tuple[Stage, ...] = tuple(Stage)
    needs: str | None = None  # an earlier feature
    excludes: tuple[str, ...] = ()  # likewise
    scalars: tuple[Scalar, ...] = ()
    variables: str = ""  # `type name, ...`, which it can read and write
    declarations: str = ""  # with holes, and BINDING for the next free one
    table: Table = field(default_factory=Table)

    def is_possible(self, context: Context) -> bool:
        version = self.es_version if context.is_es else self.desktop_version
        return (
            version is not None
            and context.version >= version
            and context.target.vulkan_minor >= self.vulkan_minor
            and (context.target is Target.OPENGL or not self.is_for_opengl)
            and context.stage in self.stages
            and context.features.isdisjoint(self.excludes)
            and (self.needs is None or self.needs in context.features)
        )
