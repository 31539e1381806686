"""Semantic tokens, with those of inactive groups."""

from lsp_client import Json, span
from marked_case import MarkedCase


class Tokens(MarkedCase):
    def tokens(self, where: Json = None) -> list[str]:
        """Each as its text, its type and its modifiers."""
        uri = self.uri("a.frag")
        legend = self.client.server_capabilities["semanticTokensProvider"]["legend"]
        method = "textDocument/semanticTokens/" + ("range" if where else "full")
        data = self.client.ask(method, uri, range=where)["data"]
        lines = [
            line.encode("utf-16-le")
            for line in (self.root / "a.frag").read_text("utf-8").split("\n")
        ]
        line, start, tokens = 0, 0, []
        for index in range(0, len(data), 5):
            down, right, length, kind, bits = data[index : index + 5]
            line, start = line + down, right + (0 if down else start)
            self.assertLessEqual(2 * (start + length), len(lines[line]))
            text = lines[line][2 * start : 2 * (start + length)].decode("utf-16-le")
            modifiers = [
                name for bit, name in enumerate(legend["tokenModifiers"]) if bits >> bit & 1
            ]
            tokens.append(" ".join([f"{text}:", legend["tokenTypes"][kind], *modifiers]))
        return tokens

    def test_each_kind(self) -> None:
        self.shader("""
            #define M(m) m
            struct S { int a; }; /* 😀 */ const int c = 1;
            layout(binding = 0) buffer B { S s; } b;
            void f(int p) { int v; v = abs(M(p)); }
            void main() {}
            """)
        self.assertEqual(
            self.tokens(),
            [
                "M: macro declaration",
                "m: parameter declaration",
                "m: parameter",
                "S: struct declaration",
                "a: property declaration",
                "c: variable declaration readonly global",
                "B: interface declaration",
                "S: struct",
                "s: property declaration",
                "b: variable declaration global",
                "f: function declaration",
                "p: parameter declaration",
                "v: variable declaration",
                "v: variable modification",
                "abs: function defaultLibrary",
                "M: macro",
                "p: parameter",
                "main: function declaration",
            ],
        )

    def test_inactive_lines(self) -> None:
        text = "#version 450\n#if 0\n  int 😀;\n\n#if 1\n#endif\n#else\nvoid main() {}\n#endif\n"
        self.open("a.frag", text.replace("\n", "\r\n"))
        inactive = [f"{line}: comment inactive" for line in ("int 😀;", "#if 1", "#endif")]
        self.assertEqual(self.tokens(), [*inactive, "main: function declaration"])
        self.assertEqual(self.tokens(span(4, 0, 5, 0)), inactive[1:2])

    def test_range(self) -> None:
        self.shader("void main() { int a;\na; { int b; }\na; }")
        self.assertEqual(self.tokens(span(2, 0, 2, 9)), ["a: variable"])

    def test_one_for_a_name_with_several_meanings(self) -> None:
        self.shader("#define USE a\nvoid f(int a) { USE; }\nvoid main() { int a; USE; }")
        self.assertEqual(len(self.tokens(span(1, 12, 2, 0))), 1)
