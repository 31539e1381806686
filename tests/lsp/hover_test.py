"""Hover, in plain text and in Markdown."""

from typing import ClassVar

from lsp_client import Json
from marked_case import INCLUDES, MarkedCase, place_of


class HoverCase(MarkedCase):
    def hovers(self, text: str, name: str = "a.frag") -> list[str]:
        return [self.at("hover", place)["contents"]["value"] for place in self.shader(text, name)]


class PlainText(HoverCase):
    def test_kind_and_range(self) -> None:
        (place,) = self.shader("void main() { vec3 tint[2]; $tint[0].x++; }")
        hover = self.at("hover", place._replace(start=place.start + 2))
        self.assertEqual(hover["contents"], {"kind": "plaintext", "value": "vec3 tint[2]"})
        self.assertEqual(place_of(place.uri, hover["range"]), place)

    def test_nothing_to_say(self) -> None:
        for place in self.shader("$void main() { $ } // $main"):
            self.assertIsNone(self.at("hover", place))

    def test_constant_with_its_value_and_comment(self) -> None:
        text = "// How *many*.\nconst int N = 3 * 4;\nvoid main() { int a[$N]; }"
        self.assertEqual(self.hovers(text), ["const int N = 12\n\nHow *many*."])

    def test_function_and_parameter(self) -> None:
        text = "float f(out int a) { $a = 1; return 0.0; }\nvoid main() { int b; $f(b); }"
        self.assertEqual(self.hovers(text), ["out int a\n\nParameter of f", "float f(out int a)"])

    def test_macro_with_its_expansion(self) -> None:
        text = "#define N 2\n#define $F(a) (a * N)\n#define NONE\nvoid main() { $F(3); $NONE }"
        self.assertEqual(
            self.hovers(text),
            [
                "#define F(a) (a * N)",
                "#define F(a) (a * N)\n\nExpands to:\n\n(3 * 2)",
                "#define NONE\n\nExpands to nothing.",
            ],
        )

    def test_long_expansion_is_cut(self) -> None:
        (hover,) = self.hovers(f"#define MANY {'1 + ' * 5000}1\nvoid main() {{ $MANY; }}")
        self.assertLess(len(hover), 9000)
        self.assertTrue(hover.endswith(" ..."))

    def test_each_meaning_in_a_macro_s_body(self) -> None:
        text = "#define STEP $a++\nvoid f() { int a; STEP; }\nvoid main() { vec2 a; STEP; STEP; }"
        self.assertEqual(self.hovers(text), ["int a\n\nvec2 a"])

    def test_one_meaning_for_expansions_that_are_alike(self) -> None:
        text = "#define F(T) { T $a; }\nvoid main() { F(int) F(int) F(uint) }"
        self.assertEqual(self.hovers(text), ["int a\n\nuint a"])

    def test_member_s_layout(self) -> None:
        text = "layout(binding = 0) uniform U { float $a; vec3 $b; } u;\nvoid main() {}"
        self.assertEqual(
            [hover.split("\n\n")[1:] for hover in self.hovers(text)],
            [
                ["Member of U", "In bytes: offset 0, size 4, alignment 4, padding 12"],
                ["Member of U", "In bytes: offset 16, size 12, alignment 16"],
            ],
        )

    def test_built_in_s_overloads_and_what_they_need(self) -> None:
        (hover,) = self.hovers("void main() { $sqrt(2.0); }")
        available, _, others = hover.partition("Not available here; needs ")
        self.assertRegex(available, r"(float|genFType) sqrt\(")
        self.assertIn("float16", others)

    def test_option_s_macro(self) -> None:
        self.write("glspv.flags", "*.frag -V -DN=2\n")
        (hover,) = self.hovers("void main() { $N; }")
        self.assertEqual(hover, "#define N 2\n\nFrom the project's options.\n\nExpands to:\n\n2")

    def test_include_and_a_name_in_it(self) -> None:
        (inner,) = self.mark("h.glsl", "void f() { $a++; }\n")
        text = f'{INCLUDES}uint a;\n#include "$h.glsl"\nvoid main() {{}}'
        self.assertEqual(self.hovers(text), [str(self.root / "h.glsl")])
        self.assertEqual(self.at("hover", inner)["contents"]["value"], "uint a")

    def test_comment_that_is_no_utf_8(self) -> None:
        self.write("h.glsl", b"int a; // caf\xe9\n")
        text = f'{INCLUDES}#include "h.glsl"\nvoid main() {{ $a++; }}'
        self.assertEqual(self.hovers(text), ["int a\n\ncaf\ufffd"])


class Markdown(HoverCase):
    capabilities: ClassVar[Json] = {
        "textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}}
    }

    def test_comment_stays_text(self) -> None:
        text = """
            // # A *b* _c_ d_e `f`
            // 1. <img src=x> [g](h) &lt; \\n
            // - i - j.
            int $a;
            void main() {}
            """
        self.assertEqual(
            self.hovers(text),
            [
                "```glsl\nint a\n```\n\n"
                "\\# A \\*b\\* \\_c\\_ d_e \\`f\\`  \n"
                "1\\. \\<img src=x\\> \\[g\\](h) \\&lt; \\\\n  \n"
                "\\- i - j."
            ],
        )

    def test_code_cannot_close_its_fence(self) -> None:
        text = '#define $S "````"\nvoid main() {}'
        self.assertEqual(self.hovers(text), ['`````glsl\n#define S "````"\n`````'])
