"""Checks the parts that only a failing program exercises. It needs no compiler.

python3 -m unittest tools.differential.self_test
"""

import unittest

from .generator.shader import generate
from .listings import (
    adds_marks,
    differ_in_declarations,
    moves_arguments,
    overstates_alignment,
    without_marks,
)
from .mutate import mutant
from .runnable import program as runnable
from .runnable.marks import mark, shrink_marked, unmarked
from .shrink import shrink
from .tokens import tokenize

LONG = """#version 450
uniform Block {
float scale;
};
void main() {
if (scale > 0.5) {
vec2 v = abs(vec2(1.0, max(scale, fault(2.0, 3))).yx);
}
return;
}
"""


class SelfTest(unittest.TestCase):
    def test_a_seed_gives_one_program(self) -> None:
        self.assertEqual(generate(7), generate(7))
        self.assertNotEqual(generate(7), generate(8))

    def test_most_mutants_differ_from_their_program(self) -> None:
        changed = sum(mutant(seed, frozenset()) != generate(seed) for seed in range(50))
        self.assertGreater(changed, 45)

    def test_tokens_join_to_the_text(self) -> None:
        self.assertEqual(tokenize("a.x <<= 1e-3;\n"), ["a", ".", "x", " <<=", " 1e-3", ";", "\n"])
        for seed in range(50):
            self.assertEqual("".join(tokenize(generate(seed).source)), generate(seed).source)

    def test_shrinking_leaves_the_version_and_the_fault(self) -> None:
        small = shrink(LONG, lambda source: "fault(" in source)
        self.assertEqual(small.split(), ["#version", "450", "fault()"])

    def test_a_seed_gives_one_runnable_program(self) -> None:
        self.assertEqual(runnable.generate(7), runnable.generate(7))
        self.assertNotEqual(runnable.generate(7), runnable.generate(8))

    def test_shrinking_by_marks_keeps_what_makes_a_program_defined(self) -> None:
        index = mark(f"({mark('i', 'int(1)')} + {mark('j', 'int(1)')})", "int(1)")
        text = mark("x++;") + mark(f"if (c) {{ {mark(f'a[{index} & 3]--;')} }}")
        small = shrink_marked(text, lambda marked: "j" in unmarked(marked))
        self.assertEqual(unmarked(small), "a[j & 3]--;")

    def test_only_a_store_that_claims_more_is_excused(self) -> None:
        store, load = "OpStore % % Aligned {}", "% = OpLoad %float % Aligned {}"
        self.assertTrue(overstates_alignment([store.format(16)], [store.format(4)]))
        self.assertFalse(overstates_alignment([store.format(4)], [store.format(16)]))
        self.assertFalse(overstates_alignment([load.format(16)], [load.format(4)]))
        self.assertFalse(
            overstates_alignment([store.format(16), "OpKill"], [store.format(4), "OpReturn"])
        )

    def test_only_added_marks_are_excused(self) -> None:
        plain, marked = ["% = OpFMul %float % %"], ["% = OpFMul %float % % ; NoContraction"]
        capability = ["OpCapability SampledImageArrayNonUniformIndexing"]
        self.assertTrue(adds_marks(plain, marked))
        self.assertTrue(adds_marks(plain, capability + plain))
        self.assertEqual(without_marks(capability + marked), plain)
        self.assertFalse(adds_marks(marked, plain))
        self.assertFalse(adds_marks(marked, capability + plain))

    def test_only_a_moved_argument_is_excused(self) -> None:
        copy, change, other = (
            ["% = OpLoad %int %n", "OpStore %param %"],
            ["OpStore %n %"],
            ["OpKill"],
        )
        self.assertTrue(moves_arguments(change + copy, copy + change))
        self.assertFalse(moves_arguments(change + copy, copy + other))
        self.assertFalse(moves_arguments(copy + change + other, copy + other + change))

    def test_dead_code_excuses_no_other_instruction(self) -> None:
        code, constant = ["% = OpIAdd %int % %"], ["%int_7 = OpConstant %int 7"]
        self.assertTrue(differ_in_declarations(constant + code, code))
        self.assertFalse(differ_in_declarations(constant + code, ["% = OpISub %int % %"]))
