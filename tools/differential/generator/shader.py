"""A whole program from a seed."""

import re
from random import Random
from typing import TypeVar

from ..program import Program, Stage, Target
from . import builtins, declarations, expressions, textures
from .blocks import blocks, reference
from .context import Context, Line, Phase, Production, Variable
from .features import FEATURES, Feature
from .functions import function_definition, main_definition
from .macros import macros
from .stages import STAGES, parse_variables
from .statements import STATEMENTS
from .templates import fill
from .varyings import varyings

Weighted = TypeVar("Weighted", Line, Production)

STAGE_DRAW = [stage for stage, facts in STAGES.items() for _ in range(facts.weight)]
VERSION_DRAW = (310, 320, 320, 430, 450, 450, 450, 450, 460, 460, 460)


def choose_dialect(seed: int) -> Context:
    context = Context(Random(seed), Stage.vert, Target.OPENGL, 0, False)
    context.stage = context.pick(STAGE_DRAW)
    facts = STAGES[context.stage]
    context.version = 460 if facts.extension else max(context.pick(VERSION_DRAW), facts.es_version)
    context.is_es = context.version < 400
    oldest = 2 if facts.extension else 0 if context.is_es else -1
    context.target = context.pick([each for each in Target if each.vulkan_minor >= oldest])
    return context


def choose_features(context: Context, favoured: frozenset[str]) -> list[Feature]:
    chosen = []
    for feature in FEATURES:
        is_drawn = context.chance(feature.probability) or feature.name in favoured
        if is_drawn and feature.is_possible(context):
            chosen.append(feature)
            context.features.add(feature.name)
            context.has_more_overloads |= bool(re.search("_types|int64", feature.extensions))
            context.scalars += feature.scalars * 2
            context.variables += [Variable(*each) for each in parse_variables(feature.variables)]
            feature.table.offer(context, 5 if feature.probability > 0.12 else 12)
    if context.is_es:
        context.features.add("precision")
    return chosen


def offer_core(context: Context) -> None:
    context.leaves = [leaf for leaf in expressions.LEAVES for _ in range(leaf.weight)]
    context.productions += expressions.PRODUCTIONS
    if "side effects" in context.features:
        context.productions += expressions.SIDE_EFFECTS
    context.statements += STATEMENTS
    builtins.FOLDING.offer(context, 10, Phase.FOLDED)
    builtins.RUN_TIME.offer(context, 3)
    STAGES[context.stage].table.offer(context, 2)


def draw(context: Context, offers: list[Weighted]) -> list[Weighted]:
    """A list to pick from evenly. Each program leans its own way."""
    return [each for each in offers for _ in range(each.weight * context.pick((1, 1, 1, 3)))]


def preamble(context: Context, features: list[Feature]) -> list[str]:
    facts = STAGES[context.stage]
    lines = [f"#version {context.version}{' es' * context.is_es}"]
    extensions = " ".join([facts.extension, *(feature.extensions for feature in features)])
    lines += [f"#extension {name} : $(enable|require)" for name in extensions.split()]
    if context.is_es or "precision" in context.features:
        lines.append("precision $(mediump|highp) float;")
    lines += [facts.declarations] + [feature.declarations for feature in features]
    lines = [re.sub("BINDING", lambda _: context.binding(), line) for line in lines]
    lines = [fill(context, line) or "" for line in lines]
    if "macros" in context.features:
        lines.append(macros(context))
    return lines


def types(context: Context) -> list[str]:
    lines = []
    for _ in range(context.between(1, 3)):
        if "arrays" in context.features and context.chance(0.7):
            declarations.add_array_type(context)
        if "structs" in context.features and context.chance(0.8):
            lines.append(declarations.struct(context))
        if "references" in context.features and context.chance(0.7):
            lines.append(reference(context))
    return lines


def resources(context: Context) -> list[str]:
    lines = blocks(context) + varyings(context)
    if "textures" in context.features:
        lines += [textures.texture(context) for _ in range(context.between(1, 2))]
    if "images" in context.features:
        lines.append(textures.image(context))
    return lines


def globals_of(context: Context) -> list[str]:
    context.depth = 2
    storage = STAGES[context.stage].storage
    if "shared blocks" in context.features:
        storage = ()  # all shared variables are in blocks, or none is
    lines = [declarations.stage_variable(context, each) for each in storage]
    if "specialization" in context.features:
        lines += [declarations.specialization(context) for _ in range(context.between(1, 3))]
        lines += [
            declarations.derived_specialization(context) for _ in range(context.between(0, 2))
        ]
        if context.chance(0.3):
            lines.append(declarations.specialized_array(context, "shared " * ("shared" in storage)))
    lines += [declarations.constant(context) or "" for _ in range(context.between(0, 2))]
    lines += [declarations.private_variable(context) for _ in range(context.between(1, 2))]
    return lines


def generate(seed: int, favoured: frozenset[str] = frozenset()) -> Program:
    """It has the favoured features if its stage, version and target allow them."""
    context = choose_dialect(seed)
    lines = preamble(context, choose_features(context, favoured))
    offer_core(context)
    lines += types(context)
    context.variables += STAGES[context.stage].variables(context)
    lines += resources(context)
    context.productions = draw(context, context.productions)
    context.statements = draw(context, context.statements)
    lines += globals_of(context)
    functions = [function_definition(context) for _ in range(context.pick((0, 1, 1, 2, 3)))]
    lines += [before for before, _ in functions]
    lines += [main_definition(context), *(after for _, after in functions)]
    source = "".join(f"{line}\n" for line in lines if line)
    return Program(source, context.stage, context.target)
