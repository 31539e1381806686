"""Uniform, buffer and push-constant blocks, and buffer references, in every layout."""

from ..program import Target
from .context import Context, Variable
from .declarations import member_list
from .types import Array, Numeric, Reference, Struct, Type


def matrix_order(context: Context, probability: float) -> list[str]:
    if "matrices" in context.features and context.chance(probability):
        return [context.pick(("row_major", "row_major", "column_major"))]
    return []


def layout(ids: list[str]) -> str:
    return f"layout({', '.join(ids)}) " if ids else ""


def packing(context: Context, storage: str) -> list[str]:
    choices = [[], ["std140"]]
    if storage != "uniform" or "scalar layout" in context.features:
        choices.append(["std430"])
    if "scalar layout" in context.features:
        choices.append(["scalar"])
    return context.pick(choices) + matrix_order(context, 0.3)


def may_qualify(members: list[tuple[str, Type]]) -> bool:
    """A reference would carry a memory qualifier on to parameters, which have none."""
    return all(member.is_plain for _, member in members)


def coherence(context: Context, probability: float, may_name_scope: bool = True) -> str:
    words = ["coherent", "volatile", "restrict"]
    if "memory model" in context.features and may_name_scope:
        words += ["devicecoherent", "workgroupcoherent", "nonprivate"]
    return context.perhaps(probability, *words)


def member_lines(context: Context, members: list[tuple[str, Type]], storage: str) -> str:
    text = ""
    has_offsets = not context.is_es and context.version >= 440 and context.chance(0.1)
    for number, (name, member) in enumerate(members):
        is_vector = isinstance(member, Numeric) and not member.is_matrix
        ids = [] if is_vector else matrix_order(context, 0.2)
        if has_offsets:
            ids.append(context.pick((f"offset = {4096 * number}", "align = 32")))
        memory = coherence(context, 0.1 * (storage == "buffer" and member.is_plain))
        text += f"{layout(ids)}{memory}{context.declarator(member, name)};\n"
    return f"{{\n{text}}}"


def members_for(context: Context, storage: str) -> list[tuple[str, Type]]:
    members = member_list(context, context.between(1, 4))
    if storage == "buffer" and context.chance(0.4):
        members.append((context.name("m"), Array(context.type(), 4, "")))
    return members


def block(context: Context, kind: str) -> str:
    """`kind` is a storage qualifier, or push_constant."""
    members = members_for(context, kind)
    name = context.name("Block")
    instance: Type = Struct(name, members, is_value=False)
    is_array = kind != "push_constant" and context.chance(0.15)
    ids = [kind if kind == "push_constant" else context.binding(2), *packing(context, kind)]
    likelihood = 0.25 * (kind == "buffer" and may_qualify(members))
    access = context.perhaps(likelihood, "readonly", "writeonly")
    storage = f"{coherence(context, likelihood)}{access}buffer" if kind == "buffer" else "uniform"
    text = f"{layout(ids)}{storage} {name} {member_lines(context, members, kind)}"
    visible = members
    if is_array or context.chance(0.6):
        if is_array:
            is_unsized = "nonuniform" in context.features and context.chance(0.5)
            instance = Array(instance, 2, "" if is_unsized else "2")
        visible = [(context.name("b"), instance)]
        text += f" {visible[0][0]}{instance.name.removeprefix(name)}"
    is_writable, is_readable = kind == "buffer" and access != "readonly ", access != "writeonly "
    for each in visible:
        variable = Variable(*each, is_writable, is_readable, is_writable and is_readable)
        variable.takes_any_index = not (is_array and context.is_es)
        context.variables.append(variable)
    return f"{text};"


def reference(context: Context) -> str:
    declared = Reference(context.name("Ref"))
    members = members_for(context, "buffer")
    forward = ""
    if context.chance(0.3):
        forward = f"layout(buffer_reference) buffer {declared.name};\n"
        members.insert(0, (context.name("next"), declared))
    for each in members:
        declared.add_member(*each)
    context.aggregates.append(declared)
    ids = ["buffer_reference", *packing(context, "buffer")]
    if context.chance(0.6):
        ids.append(f"buffer_reference_align = {context.pick((8, 16, 32))}")
    lines = member_lines(context, members, "buffer")
    # glslang ignores the likes of `workgroupcoherent` on the block of a reference.
    memory = coherence(context, 0.15 * may_qualify(members), may_name_scope=False)
    return f"{forward}{layout(ids)}{memory}buffer {declared.name} {lines};"


def blocks(context: Context) -> list[str]:
    lines = [block(context, "uniform") for _ in range(context.pick((0, 1, 1, 2)))]
    lines += [block(context, "buffer") for _ in range(context.pick((0, 1, 1, 2)))]
    if context.target is not Target.OPENGL and context.chance(0.25):
        lines.append(block(context, "push_constant"))
    return lines
