"""Completion and signature help. In each text `@` marks the cursor."""

from lsp_client import Json, position, span
from server_case import ServerCase

V450 = "#version 450\n"
INCLUDES = V450 + "#extension GL_GOOGLE_include_directive : require\n"


def labels(answer: Json) -> list[str]:
    return [item["label"] for item in sorted(answer["items"], key=lambda item: item["sortText"])]


class CursorCase(ServerCase):
    def ask(self, method: str, marked: str, name: str = "a.frag", **params: Json) -> Json:
        before, after = marked.split("@")
        if self.uri(name) in self.client.versions:
            self.client.send_change(self.uri(name), before + after)
        else:
            self.open(name, before + after)
        *lines, last = before.split("\n")
        place = position(len(lines), len(last.encode("utf-16-le")) // 2)
        return self.client.ask(f"textDocument/{method}", self.uri(name), position=place, **params)

    def complete(self, marked: str, name: str = "a.frag") -> Json:
        return self.ask("completion", marked, name)


class Names(CursorCase):
    def test_members_keep_their_order(self) -> None:
        text = V450 + "struct S { vec3 z; int a; };\r\nvoid f(S s) { /* \U0001f600 */ s.@ }"
        answer = self.complete(text)
        self.assertEqual(
            answer,
            {
                "isIncomplete": False,
                "items": [
                    {"label": "z", "kind": 5, "detail": "vec3", "sortText": "00"},
                    {"label": "a", "kind": 5, "detail": "int", "sortText": "01"},
                ],
            },
        )

    def test_better_matches_and_nearer_names_come_first(self) -> None:
        text = "float qix, theQi, Qi, q_i;\nvoid main() { float qiy; qi@"
        answer = self.complete(V450 + text)
        self.assertEqual(labels(answer)[:5], ["qiy", "qix", "Qi", "theQi", "q_i"])
        self.assertNotIn("sin", labels(answer))
        self.assertTrue(answer["isIncomplete"])

    def test_a_long_list_is_cut_and_loses_nothing_for_good(self) -> None:
        start = V450 + "".join(f"float n{i};" for i in range(500)) + "void main() { int own; "
        answer = self.complete(start + "@")
        self.assertEqual((len(answer["items"]), labels(answer)[0]), (100, "own"))
        self.assertTrue(answer["isIncomplete"])
        self.assertEqual(labels(self.complete(start + "n499@")), ["n499"])

    def test_swizzles_are_asked_for_again(self) -> None:
        self.assertTrue(self.complete(V450 + "void f(vec2 v) { v.@")["isIncomplete"])
        self.assertIn("yxx", labels(self.complete(V450 + "void f(vec2 v) { v.yx@")))

    def test_an_operator_opens_no_list(self) -> None:
        for text, expected in (
            ("void f(int a) { a <@", None),
            ("void f(int a) { a /@", None),
            ("void f(int a) { sin(@", None),
            ("layout(@", "location"),
            ("#@", "define"),
            ("void f(vec2 v) { v.@", "x"),
        ):
            context = {"triggerKind": 2, "triggerCharacter": text[-2]}
            found = labels(self.ask("completion", V450 + text, context=context))
            self.assertEqual(found[0] if found else None, expected, text)

    def test_a_header_has_the_names_of_its_shader(self) -> None:
        self.write("a.comp", INCLUDES + 'shared int tile;\n#include "h.glsl"\nvoid main() {}')
        found = labels(self.complete("void f() { til@ }", "h.glsl"))
        self.assertEqual(found[0], "tile")
        self.assertIn("barrier", labels(self.complete("void f() { bar@ }", "h.glsl")))

    def test_a_hover_after_a_completion_is_right(self) -> None:
        text = V450 + "const int k = 6 * 7;\nint f() { return k@; }"
        before = self.ask("hover", text)
        self.client.ask("textDocument/completion", self.uri("a.frag"), position=position(2, 18))
        after = self.client.ask("textDocument/hover", self.uri("a.frag"), position=position(2, 18))
        self.assertIn("42", before["contents"]["value"])
        self.assertEqual(after, before)


class Paths(CursorCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("glspv.flags", "** -V -Icommon\n")
        for name in (
            *("src/near.glsl", "src/both.glsl", "src/lib/lumière.glsl", "src/.hidden"),
            *("src/a.frag.spv", "common/far.glsl", "common/both.glsl"),
        ):
            self.write(name, "")

    def edits(self, directive: str) -> dict[str, Json]:
        answer = self.complete(INCLUDES + directive, "src/a.frag")
        return {item["label"]: item["textEdit"] for item in answer["items"]}

    def test_each_searched_folder_counts(self) -> None:
        self.assertEqual(
            list(self.edits('#include "@"')),
            ["both.glsl", "near.glsl", "far.glsl", "lib/", "a.frag"],
        )
        self.assertEqual(list(self.edits("#include <@>")), ["both.glsl", "far.glsl"])
        self.assertIn(".hidden", self.edits('#include ".@"'))
        self.assertEqual(self.edits('#include "none/@"'), {})

    def test_one_part_of_the_path_is_replaced(self) -> None:
        self.assertEqual(
            self.edits('#include "lib/lu@mière.h"'),
            {"lumière.glsl": {"range": span(2, 14, 2, 23), "newText": "lumière.glsl"}},
        )
        self.assertEqual(
            self.edits('#include "li@b/x.h"')["lib/"],
            {"range": span(2, 10, 2, 14), "newText": "lib/"},
        )

    def test_an_open_path_is_closed(self) -> None:
        self.assertEqual(self.edits("#include <fa@")["far.glsl"]["newText"], "far.glsl>")


class Signatures(CursorCase):
    TEXT = V450 + "void f(int a);\nvoid f(vec2 v, int n);\nvoid main() { f(vec2(0), @"

    def test_the_overload_that_fits(self) -> None:
        signature = {
            "label": "void f(vec2 v, int n)",
            "parameters": [{"label": "vec2 v"}, {"label": "int n"}],
            "activeParameter": 1,
        }
        self.assertEqual(
            self.ask("signatureHelp", self.TEXT),
            {"signatures": [signature], "activeSignature": 0, "activeParameter": 1},
        )
        self.assertIsNone(self.ask("signatureHelp", V450 + "void main() { @"))

    def test_offsets_where_the_client_takes_them(self) -> None:
        information = {"parameterInformation": {"labelOffsetSupport": True}}
        self.start({"textDocument": {"signatureHelp": {"signatureInformation": information}}})
        parameters = self.ask("signatureHelp", self.TEXT)["signatures"][0]["parameters"]
        self.assertEqual(parameters, [{"label": [7, 13]}, {"label": [15, 20]}])

    def test_further_arguments_and_needs(self) -> None:
        answer = self.ask("signatureHelp", V450 + 'void main() { debugPrintfEXT("", 1, 2, @')
        self.assertEqual(answer["activeParameter"], 1)
        self.assertEqual(answer["signatures"][0]["documentation"], "Needs GL_EXT_debug_printf.")
