"""The symbols of a document and of the workspace."""

from lsp_client import Json, span
from marked_case import INCLUDES, MarkedCase, place_of

CLASS, FIELD, INTERFACE, FUNCTION, VARIABLE, CONSTANT, STRUCT = 5, 8, 11, 12, 13, 14, 23

TEXT = """
    #define N 2
    struct S {
        int a[N];
    };
    layout(binding = 0) uniform U { S s; } u;
    float f(int p);
    float f(int p) { const int local = 1; struct T { int t; }; return 0.0; }
    void main() {}
    """


def tree(symbols: list[Json]) -> list[Json]:
    return [(each["name"], each["kind"], *tree(each.get("children", []))) for each in symbols]


class Document(MarkedCase):
    def symbols(self, text: str, is_nested: bool = True) -> list[Json]:
        support = {"hierarchicalDocumentSymbolSupport": True, "symbolKind": {"valueSet": [STRUCT]}}
        self.start({"textDocument": {"documentSymbol": support}} if is_nested else None)
        self.shader(text)
        return list(self.client.ask("textDocument/documentSymbol", self.uri("a.frag")))

    def test_nested(self) -> None:
        symbols = self.symbols(TEXT)
        self.assertEqual(
            tree(symbols),
            [
                ("N", CONSTANT),
                ("S", STRUCT, ("a", FIELD)),
                ("U", INTERFACE, ("s", FIELD)),
                ("u", VARIABLE),
                ("f", FUNCTION),
                ("main", FUNCTION),
            ],
        )
        self.assertEqual(symbols[1]["selectionRange"], span(2, 7, 2, 8))
        self.assertEqual(symbols[1]["children"][0]["detail"], "int[2]")
        self.assertEqual(symbols[4]["range"], span(7, 0, 7, 72))
        self.assertEqual(symbols[4]["detail"], "float f(int p)")

    def test_flat_for_an_older_client(self) -> None:
        symbols = self.symbols(TEXT, is_nested=False)
        self.assertEqual(
            [(each["name"], each["kind"], each.get("containerName")) for each in symbols[1:3]],
            [("S", CLASS, None), ("a", FIELD, "S")],
        )
        self.assertEqual(symbols[2]["location"]["uri"], self.uri("a.frag"))

    def test_prototype_but_not_what_an_include_declares(self) -> None:
        self.write("h.glsl", "int a;\nvoid f() {}\n")
        symbols = self.symbols(f'{INCLUDES}void f();\n#include "h.glsl"\nvoid main() {{}}')
        self.assertEqual(tree(symbols), [("f", FUNCTION), ("main", FUNCTION)])

    def test_what_a_macro_declares_stands_where_it_is_spelled(self) -> None:
        symbols = self.symbols("#define PAIR(n) int n, fixed_name;\nPAIR(a)\nvoid main() {}")
        self.assertEqual(
            [(each["name"], each["selectionRange"]) for each in symbols[1:3]],
            [("fixed_name", span(1, 23, 1, 33)), ("a", span(2, 5, 2, 6))],
        )


class Workspace(MarkedCase):
    def test_each_match_once_from_files_that_are_not_open(self) -> None:
        places = self.mark("h.glsl", "float $lightColor;\nfloat color;\n")
        text = (
            f'#version 450\n{INCLUDES}#include "h.glsl"\nvoid $lc() {{ int lc2; }} void main() {{}}'
        )
        places += self.mark("a.frag", text) + self.mark("b.vert", text)
        found = [
            each["location"] for each in self.client.request("workspace/symbol", {"query": "LC"})
        ]
        self.assertEqual(
            sorted(place_of(each["uri"], each["range"]) for each in found), sorted(places)
        )
