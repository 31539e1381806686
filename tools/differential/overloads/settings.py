"""The versions, stages and targets in which overloads are called."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from ..program import Stage, Target

RAY_STAGES = (Stage.rgen, Stage.rint, Stage.rahit, Stage.rchit, Stage.rmiss, Stage.rcall)

MESH_LAYOUT = "layout(triangles, max_vertices = 3, max_primitives = 1) out;"
STAGE_LAYOUTS = {
    Stage.tesc: "layout(vertices = 3) out;",
    Stage.tese: "layout(triangles) in;",
    Stage.geom: "layout(points) in; layout(points, max_vertices = 1) out;",
    Stage.comp: "layout(local_size_x = 32) in;",
    Stage.task: "layout(local_size_x = 32) in;",
    Stage.mesh: f"layout(local_size_x = 32) in; {MESH_LAYOUT}",
}


@dataclass(frozen=True)
class Setting:
    version: str
    stage: Stage
    target: Target | None  # None where glslang checks a shader but makes no SPIR-V of it
    repeats: bool = False  # calls the overloads that earlier settings called, too

    def __str__(self) -> str:
        return f"{self.version} {self.stage.name} {self.target.value if self.target else 'checked'}"

    @property
    def is_es(self) -> bool:
        return self.version == "100" or self.version.endswith("es")

    @property
    def flags(self) -> list[str]:
        return ["--target-env", self.target.value, "-o", os.devnull] if self.target else []

    def shader(self, extensions: Iterable[str], declarations: list[str], body: list[str]) -> str:
        enabled = sorted(extensions)
        if self.stage in (Stage.task, Stage.mesh) and "GL_NV_mesh_shader" not in enabled:
            enabled.append("GL_EXT_mesh_shader")
        if self.stage in RAY_STAGES and "GL_NV_ray_tracing" not in enabled:
            enabled.append("GL_EXT_ray_tracing")
        lines = [f"#version {self.version}", *(f"#extension {name} : enable" for name in enabled)]
        if self.is_es:
            lines.append("precision mediump float;")
        if self.stage in STAGE_LAYOUTS:
            lines.append(STAGE_LAYOUTS[self.stage])
        # A slot is a binding, location or constant_id of the declaration's own.
        lines += [text.replace("SLOT", str(slot)) for slot, text in enumerate(declarations)]
        return "\n".join([*lines, "void main()", "{", *body, "}", ""])


SETTINGS = [
    Setting("460", Stage.frag, Target.VULKAN_1_3, repeats=True),
    Setting("460", Stage.comp, Target.VULKAN_1_2, repeats=True),
    Setting("450", Stage.vert, Target.VULKAN_1_1, repeats=True),
    Setting("320 es", Stage.frag, Target.VULKAN_1_1, repeats=True),
    Setting("460", Stage.frag, Target.OPENGL, repeats=True),
    *(Setting("460", stage, Target.VULKAN_1_3) for stage in Stage),
    Setting("450", Stage.frag, Target.OPENGL),
    Setting("330", Stage.frag, Target.OPENGL),
    Setting("140", Stage.frag, Target.VULKAN_1_0),
    *(
        Setting(version, stage, None)
        for version in ("460 compatibility", "120", "320 es", "100")
        for stage in (Stage.frag, Stage.vert)
    ),
]
