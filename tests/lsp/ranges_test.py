"""Folding ranges, selection ranges and links."""

from textwrap import dedent

from lsp_client import position, span
from marked_case import INCLUDES, MarkedCase


class Ranges(MarkedCase):
    def test_folds_with_any_line_ends(self) -> None:
        self.write("h.glsl", "")
        text = f"#version 450\n{INCLUDES}" + dedent("""\
            #include "h.glsl"
            #include "h.glsl"
            // One,
            // two.

            /* Three,
               four. */
            int a; // five
            // Six.
            void main() {
                if (a > 0) {
                    a--;
                } else {
                }
            #ifdef X
                a++;
            #else
                a--;
                a--;
            #endif
            }
            """)
        for line_end in ("\n", "\r\n", "\r"):
            self.open("a.frag", text.replace("\n", line_end))
            folds = self.client.ask("textDocument/foldingRange", self.uri("a.frag"))
            self.assertEqual(
                sorted((fold["startLine"], fold["endLine"], fold.get("kind")) for fold in folds),
                [
                    (2, 3, "imports"),
                    (4, 5, "comment"),
                    (7, 8, "comment"),
                    (11, 21, None),
                    (12, 13, None),
                    (16, 17, "region"),
                    (18, 20, "region"),
                ],
            )

    def test_selections_grow(self) -> None:
        line = "void main() { int abc; abc = max(abc + 1, 2); }"
        self.shader(line)
        positions = [position(1, line.index("bc + 1")), position(0, 0)]
        selection, other = self.client.ask(
            "textDocument/selectionRange", self.uri("a.frag"), positions=positions
        )
        texts = []
        while "parent" in selection:
            where = selection["range"]
            texts.append(line[where["start"]["character"] : where["end"]["character"]])
            selection = selection["parent"]
        self.assertEqual(texts, ["abc", "abc + 1", "abc = max(abc + 1, 2);", line[12:], line])
        self.assertEqual(selection, {"range": span(0, 0, 1, len(line))})
        self.assertEqual(other, selection)

    def test_links_to_the_includes_that_are_found(self) -> None:
        target = self.write("my lib/h.glsl", "")
        self.shader(
            f'{INCLUDES}#include "my lib/h.glsl"\n#include "none.glsl"\nvoid main() {{}}', errors=1
        )
        links = self.client.ask("textDocument/documentLink", self.uri("a.frag"))
        self.assertEqual(links, [{"range": span(2, 10, 2, 23), "target": target}])
