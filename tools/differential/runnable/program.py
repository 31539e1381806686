"""A whole program from a seed: a compute shader, or a vertex and a fragment shader."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..generator import types
from ..generator.types import BOOL, FLOAT, INT, UINT, Struct, Type, numeric
from ..program import Program, Stage, Target
from . import data, effects, flow, folding
from .constants import constant, literal
from .marks import mark, unmarked
from .state import MOST_INVOCATIONS, WORKGROUP_WIDTH, Function, Place, State, Variable, weighted
from .values import value

DEFAULT_SIZE = 100

Statement = Callable[[State], str | None]
STATEMENTS: list[Statement] = weighted(
    (6, data.local),
    (3, data.late_local),
    (16, data.assignment),
    (4, data.observation),
    (3, data.rotation),
    (3, data.interference),
    (12, data.invocation),
    (1, data.two_results),
    (9, flow.guarded_jump),
    (8, flow.discard),
    (9, flow.branch),
    (5, flow.switch),
    (7, flow.counted_loop),
    (5, flow.other_loop),
    (2, folding.on_constants),
    (1, folding.inexact_function),
    (3, folding.rounding),
    (16, effects.exchange),
    (3, effects.elements_that_may_meet),
    (3, effects.atomic),
    (6, effects.image_access),
    (12, effects.subgroup_operation),
    (14, effects.derivative),
    (8, effects.texture_access),
)

# Each with the chance that a program has it. Few at a time keep it small, and make each one busy.
FEATURES = {"arrays": 0.7, "structs": 0.5, "precisions": 0.15, "float controls": 0.25}
MEMORY_FEATURES = {
    "buffer": 0.3,
    "aliases": 0.5,
    "references": 0.2,
    "images": 0.05,
    "memory model": 0.15,
}
COMPUTE_FEATURES = {"shared": 0.2, "subgroups": 0.08, "textures": 0.02, "specialized height": 0.25}
SIZED = (
    (types.INT8, types.UINT8),
    (types.INT16, types.UINT16),
    (types.INT64, types.UINT64),
    (types.HALF,),
    (types.DOUBLE,),
)

HEADER = """#version 460
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
"""
EXTENSIONS = {
    "subgroups": [f"KHR_shader_subgroup_{each}" for each in ("arithmetic", "ballot", "vote")],
    "memory model": ["KHR_memory_scope_semantics"],
    "references": ["EXT_buffer_reference"],
    "float controls": ["EXT_spirv_intrinsics"],
    "discards": ["EXT_demote_to_helper_invocation"],
}
# SignedZeroInfNanPreserve, for 32 bits.
FLOAT_CONTROLS = (
    'spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], '
    "4461, 32);\n"
)

# The twelve vertices make two rectangles, side by side.
POSITION = """ivec2 corner = ivec2(0x1a, 0x34) >> gl_VertexIndex % 6 & 1;
gl_Position = vec4(gl_VertexIndex / 6 + corner.x - 1, corner.y * 2 - 1, 0, 1);
ramp = gl_Position.xy * 4.0;
"""
LOOK_UP = """vec4 look_up(texture2D image, sampler how, vec2 point) {
if (point.x > point.y) return textureLod(sampler2D(image, how), point, 1.0);
return textureLod(sampler2D(image, how), point.yx, 0.0);
}
"""
FAREWELLS = {
    Stage.comp: "results[id] = trace; ",
    Stage.vert: "handed = trace; ",
    Stage.frag: "color = uvec4(trace); ",
}


def statement(state: State) -> str:
    while not (text := state.pick(STATEMENTS)(state)):
        pass
    state.spend()
    return mark(text)


def draw_features(random: Random, chances: dict[str, float]) -> set[str]:
    return {name for name, chance in chances.items() if random.random() < chance}


def new_state(random: Random, stage: Stage, target: Target) -> State:
    state = State(random, stage, draw_features(random, FEATURES), [], value, statement)
    if stage is Stage.comp:
        state.features |= draw_features(random, COMPUTE_FEATURES | MEMORY_FEATURES)
    elif stage is Stage.frag:
        state.features |= draw_features(random, {"derivatives": 0.5, "textures": 0.4})
        state.features |= draw_features(random, {"discards": 0.7})
        if "derivatives" not in state.features:  # a helper invocation's stores are dropped
            state.features |= draw_features(random, MEMORY_FEATURES) - {"references"}
    if target is Target.VULKAN_1_0:
        state.features -= {"subgroups", "memory model"}
    if "buffer" not in state.features:
        state.features -= {"aliases", "references"}

    state.scalars = [INT, INT, INT, UINT, UINT, UINT, BOOL]
    if state.chance(0.35) or state.features & {"derivatives", "textures"}:
        state.scalars += [FLOAT] * state.between(2, 6)
    else:
        state.features.discard("float controls")
    for scalars in SIZED:
        if state.chance(0.12):
            state.scalars += scalars * (4 // len(scalars))
    state.rows = state.pick((2, 2, 3, 4))
    return state


def struct(state: State, most_components: int, first: list[Type]) -> tuple[Struct, str]:
    members = first + [state.type() for _ in range(state.between(1, 2))]
    members = [each if each.components <= most_components else state.vector() for each in members]
    state.random.shuffle(members)
    made = Struct(state.name("S"), [(state.name("m"), member) for member in members])
    lines = "".join(f"{member.name} {name}; " for name, member in made.members)
    return made, f"struct {made.name} {{ {lines}}};\n"


def inputs(state: State) -> str:
    """The specialization constants, and what the shader can only read."""
    base = 4 * (state.stage is Stage.vert)
    other = numeric(state.scalar("iuf"))
    default = literal(other.scalar, state.pick((0, 1, 2, 1 << 14 if other.scalar is INT else 1)))
    text = f"layout(constant_id = {base}) const int size = {state.between(1, 4)};\n"
    text += (
        f"layout(constant_id = {base + 1}) const bool is_on = {constant(state, numeric(BOOL))};\n"
    )
    text += f"layout(constant_id = {base + 2}) const {other.name} tuned = {default};\n"
    readable: list[tuple[str, Type]] = [("size", numeric(INT)), ("is_on", numeric(BOOL))]
    readable += [("tuned", other), ("push.u", numeric(UINT))]

    given, definition = struct(state, 9, [])
    layout = state.pick(("std140", "std140, row_major"))
    text += f"{definition}layout(binding = {base}, {layout}) uniform U {{ {given.name} given; }};\n"
    readable.append(("given", given))
    if state.chance(0.15):
        state.structs.append(given)
    state.variables += [Variable(name, each, is_writable=False) for name, each in readable]
    if state.stage is Stage.comp:
        height = ", local_size_y_id = 3" * ("specialized height" in state.features)
        text += f"layout(local_size_x = {WORKGROUP_WIDTH}{height}) in;\n"
        text += "#define id gl_LocalInvocationIndex\n"
        if height:
            state.variables.append(
                Variable("gl_WorkGroupSize", numeric(UINT, 3), is_writable=False)
            )
        text += f"layout(binding = 1) buffer R {{ uint results[{MOST_INVOCATIONS}]; }};\n"
        return text + "uint trace = results[id];\n"
    if state.stage is Stage.vert:
        text += "layout(location = 0) in uint drawn;\nlayout(location = 0) flat out uint handed;\n"
        return text + "layout(location = 1) out vec2 ramp;\nuint trace = drawn;\n"
    text += "layout(location = 0) flat in uint handed;\nlayout(location = 1) in vec2 ramp;\n"
    text += "layout(location = 0) out uvec4 color;\n"
    text += "uint id = uint(gl_FragCoord.x) + 8u * uint(gl_FragCoord.y);\n"
    state.variables.append(Variable("floor(ramp)", numeric(FLOAT, 2), is_writable=False))
    return text + "uint trace = handed + (id * 0x9e3779b1u >> 20);\n"


def resources(state: State) -> tuple[str, str]:
    """Their declarations, and the statements that give shared memory its first values."""
    text, start, references = "", "", ""
    features = state.features
    if features & {"buffer", "shared"}:
        element, text = struct(
            state, 4, [numeric(UINT), numeric(UINT).array(2)][: state.between(1, 2)]
        )
        array = f"{element.name} {{}}[{MOST_INVOCATIONS}];"
        text += "layout(binding = 3) buffer T { uint total; };\n"
        if state.chance(0.3):  # for whole copies between its layouts
            state.structs.append(element)
        if "shared" in features:
            start = f"pool[id] = {state.value(element, 0)};\n"
            text += f"shared {array.format('pool')}\n"
            state.exchanged.append(("pool", element))
            state.variables.append(Variable("pool[id]", element, has_atomics=True))
        names = ["own", "twin"][: ("buffer" in features) + ("aliases" in features)]
        qualifier = state.pick(("", "", "coherent ", "volatile "))
        for name in names:
            text += f"layout(binding = 2) {qualifier}buffer B{name} {{ {array.format(name)} }};\n"
            state.variables.append(Variable(f"{name}[id]", element, has_atomics=True))
            if qualifier and state.stage is Stage.comp:
                state.exchanged.append((name, element))
        if "references" in features:
            text += f"layout(buffer_reference) buffer Heap {{ {array.format('at')} }};\n"
            references = "Heap near, far; "
            state.variables += [
                Variable(f"push.{each}.at[id]", element) for each in ("near", "far")
            ]
    if "images" in features:
        text += "layout(binding = 5, r32ui) uniform uimage2D picture;\n"
    if "textures" in features:
        text += "layout(binding = 6) uniform sampler2D combined;\n"
        text += "layout(binding = 7) uniform texture2D separate;\n"
        text += "layout(binding = 8) uniform sampler nearest;\n" + mark(LOOK_UP)
    if state.stage is not Stage.comp and state.chance(0.6):
        # An output is a variable like any other, until the shader ends.
        each = numeric(state.pick((INT, UINT)), 4)
        start += f"spare = {state.value(each, 0)};\n"
        text += f"layout(location = 2) out {each.name} spare;\n"
        state.variables.append(Variable("spare", each))
    return f"{text}layout(push_constant) uniform P {{ uint u; {references}}} push;\n", start


def global_variables(state: State) -> str:
    text = ""
    for _ in range(state.between(0, 2)):
        each, name = state.type(), state.name("g")
        is_table = each.components > 1 and state.chance(0.3)
        first = constant(state, each) if is_table or state.chance(0.5) else state.value(each, 0)
        text += mark(f"{'const ' * is_table}{each.name} {name} = {first};\n")
        state.variables.append(Variable(name, each, is_writable=not is_table))
    return text


def body(state: State, fuel: float, uniform_share: float) -> str:
    """First a part that all invocations run to its end, and then one that they may leave."""
    place, text = state.place, ""
    may_discard, place.may_discard = place.may_discard, False
    state.fuel, place.is_uniform = fuel, True
    while state.fuel > fuel * (1 - uniform_share):
        text += statement(state)
    place.is_uniform, place.may_return, place.may_discard = False, True, may_discard
    while state.fuel > 0:
        text += statement(state)
    return text


def needs_uniform_flow(state: State) -> bool:
    return bool(state.exchanged or state.features & {"derivatives", "subgroups"})


def function(state: State, fuel: float) -> str:
    name = state.name("f")
    result = state.pick((None, numeric(BOOL), numeric(INT), numeric(UINT), state.type()))
    is_uniform = needs_uniform_flow(state) and state.chance(0.3)
    may_discard = "discards" in state.features and not is_uniform and state.chance(0.5)
    parameters, heads, text = [], [], ""
    with state.scope():
        state.place = Place(result, is_traced=state.chance(0.7), may_discard=may_discard)
        state.recent, first = [], len(state.variables)
        for _ in range(state.between(0, 3)):
            qualifier = state.pick(("", "", "const in ", "inout ", "inout ", "out "))
            each = state.pick((numeric(INT), numeric(UINT), state.type()))
            variable = Variable(state.name("p"), each, is_writable="const" not in qualifier)
            if qualifier == "out ":
                text += f"{variable.text} = {state.value(each, 0)};\n"
            state.variables.append(variable)
            parameters.append((qualifier, each))
            heads.append(f"{qualifier}{each.name} {variable.text}")
        text += body(state, fuel, 0.6 * is_uniform) + data.observe_since(state, first)
        cost = fuel - state.fuel
        if result:
            state.fuel = 3
            text += f"return {state.value(result, 1)};\n"
    state.functions.append(Function(name, result, parameters, cost, is_uniform, may_discard))
    return mark(f"{result.name if result else 'void'} {name}({', '.join(heads)}) {{\n{text}}}\n")


def shader(state: State, size: float) -> str:
    text = HEADER
    for feature, names in EXTENSIONS.items():
        text += "".join(f"#extension GL_{name} : require\n" for name in names) * (
            feature in state.features
        )
    text += "#pragma use_vulkan_memory_model\n" * ("memory model" in state.features)
    text += FLOAT_CONTROLS * ("float controls" in state.features)
    for _ in range(state.between(1, 2) * ("structs" in state.features)):
        made, definition = struct(state, 4, [state.vector()])
        state.structs.append(made)
        text += definition
    text += inputs(state)
    # Each invocation has other values in these.
    text += "uint u = trace;\nint s = int(trace * 0x9e3779b1u) >> (trace & 1u) * 29u;\n"
    state.variables += [Variable("u", numeric(UINT)), Variable("s", numeric(INT))]
    first = len(state.variables) - 2
    later = global_variables(state)  # before shared memory, which is undefined until main starts
    declarations, start = resources(state)
    text += declarations + later
    for _ in range(state.pick((0, 1, 1, 2, 2, 3))):
        text += function(state, size * state.random.uniform(0.03, 0.2))

    farewell = FAREWELLS[state.stage]
    state.place = Place(farewell=farewell, may_discard="discards" in state.features)
    start += POSITION * (state.stage is Stage.vert)
    if state.stage is Stage.frag and state.chance(0.2):
        start += f"gl_FragDepth = float({state.value(numeric(UINT), 1)} & 3u) * 0.25;\n"
    start += "".join(mark(data.local(state)) for _ in range(state.between(1, 2)))
    start += body(state, size, 0.7 if needs_uniform_flow(state) else state.random.random())
    # What a buffer holds is compared anyway.
    state.variables[first:] = [
        each for each in state.variables[first:] if "[id]" not in each.text or "pool" in each.text
    ]
    return f"{text}void main() {{\n{start}{data.observe_since(state, first)}{farewell}\n}}\n"


@dataclass(frozen=True)
class Runnable:
    marked: str  # the shaders, with a form feed between them
    target: Target

    @property
    def programs(self) -> tuple[Program, ...]:
        sources = unmarked(self.marked).split("\f")
        stages = (Stage.comp,) if len(sources) == 1 else (Stage.vert, Stage.frag)
        return tuple(Program(*each, self.target) for each in zip(sources, stages, strict=True))


def generate(seed: int, size: float = DEFAULT_SIZE) -> Runnable:
    """`size` is about the number of operations that a driver has to compile."""
    random = Random(seed)
    target = random.choice([each for each in Target if each is not Target.OPENGL])
    size *= random.choice((0.5, 0.75, 1, 1.75))
    if random.random() < 0.88:
        return Runnable(shader(new_state(random, Stage.comp, target), size), target)
    share = random.choice((0.1, 0.1, 0.1, 0.7))
    vertex = shader(new_state(random, Stage.vert, target), size * share)
    fragment = shader(new_state(random, Stage.frag, target), size * (1 - share))
    return Runnable(f"{vertex}\f{fragment}", target)
