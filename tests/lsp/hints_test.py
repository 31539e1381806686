"""Inlay hints."""

from lsp_client import Json, span
from marked_case import INCLUDES, MarkedCase


class Hints(MarkedCase):
    def labels(self, text: str, where: Json = None) -> list[str]:
        """Checks that the hints stand at the marks."""
        places = self.shader(text)
        hints = self.client.ask(
            "textDocument/inlayHint", self.uri("a.frag"), range=where or span(0, 0, 99, 0)
        )
        self.assertEqual(
            [(hint["position"]["line"], hint["position"]["character"]) for hint in hints],
            [(place.line, place.start) for place in places],
        )
        return [hint["label"] for hint in hints]

    def test_offsets_follow_each_declarator(self) -> None:
        text = """
            struct Loose { float a; };
            layout(binding = 0, std430) buffer B { float a;$ vec2 b[2],$ c ;$ } b;
            void main() {}
            """
        self.assertEqual(self.labels(text), ["offset 0, padding 4", "offset 8", "offset 24"])

    def test_names_unless_the_argument_says_them(self) -> None:
        text = """
            struct S { float size; };
            void f(float size, int count) {}
            void main() { S s = S($1.0); int count; f(s.size, count); f($sin(1.0), $count + 1); }
            """
        self.assertEqual(self.labels(text), ["size:", "size:", "count:"])

    def test_name_in_a_file_that_is_read_twice_only_if_both_agree(self) -> None:
        (place,) = self.mark("call.glsl", "f(v, $1);\n")
        self.shader(f"""
            {INCLUDES.strip()}
            void f(int a, int same) {{}}
            void f(float b, int same) {{}}
            void g(int v) {{
            #include "call.glsl"
            }}
            void main() {{ float v;
            #include "call.glsl"
            }}
            """)
        (hint,) = self.client.ask("textDocument/inlayHint", place.uri, range=span(0, 0, 1, 0))
        self.assertEqual((hint["label"], hint["position"]["character"]), ("same:", place.start))

    def test_only_within_the_range(self) -> None:
        text = "void f(int a) {}\nvoid main() { f(1);\nf($2);\nf(3); }"
        self.assertEqual(self.labels(text, span(3, 0, 4, 0)), ["a:"])
