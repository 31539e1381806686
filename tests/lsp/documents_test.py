"""Texts, positions and URIs."""

import random
import re

from lsp_client import Client, Json, frame, position, span
from server_case import COMMAND, ServerCase, codes

UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
WRONG = "#version 450\nvoid main() { /* é€😀 */ lost; }\n"
INCLUDER = '#version 450\n#include "h.glsl"\nvoid main() {}\n'


def position_of(text: str, index: int, encoding: str) -> Json:
    lines = re.split("\r\n|\r|\n", text[:index])
    codec, size = UNITS[encoding]
    return position(len(lines) - 1, len(lines[-1].encode(codec)) // size)


def range_of(text: str, start: int, end: int, encoding: str) -> Json:
    return {"start": position_of(text, start, encoding), "end": position_of(text, end, encoding)}


def range_of_word(text: str, word: str, encoding: str = "utf-16") -> Json:
    return range_of(text, text.index(word), text.index(word) + len(word), encoding)


class Positions(ServerCase):
    def start_with(self, encoding: str) -> None:
        self.start({"general": {"positionEncodings": ["utf-7", encoding, "utf-16"]}})
        self.assertEqual(self.client.server_capabilities["positionEncoding"], encoding)

    def test_every_encoding_line_end_and_mark(self) -> None:
        for encoding in UNITS:
            self.start_with(encoding)
            for line_end in ("\n", "\r\n", "\r"):
                for text in (WRONG, "\ufeff" + WRONG, "\ufeff" + WRONG.partition("\n")[2]):
                    text = text.replace("\n", line_end)
                    with self.subTest(encoding=encoding, text=text):
                        [found] = self.open("a.frag", text)
                        self.assertEqual(found["range"], range_of_word(text, "lost", encoding))

    def test_a_closed_file_has_its_mark_hidden_and_may_be_latin_1(self) -> None:
        for start, width in ((b"\xef\xbb\xbf", 0), (b"/*\xe9\xb0*/", 6)):
            self.start()
            self.write("h.glsl", start + b"int a = lost;")
            self.open("a.frag", INCLUDER)
            self.assertEqual(
                self.published("h.glsl")[0]["range"], span(0, width + 8, 0, width + 12)
            )

    def test_a_message_that_quotes_latin_1_is_sent(self) -> None:
        self.write("h.glsl", b'#error caf\xe9\n#include "caf\xe9"\n')
        self.open("a.frag", INCLUDER)
        self.assertIn("include-not-found", codes(self.published("h.glsl")))

    def test_line_directives_change_no_place(self) -> None:
        text = '#version 450\n#line 900 "other"\nvoid main() {\n  int i = vec2(1,\n    2);\n}\n'
        [found] = self.open("a.frag", text)
        self.assertEqual(found["range"]["end"], position(4, 6))
        self.assertEqual(found["range"]["start"]["line"], 3)

    def test_random_edits_keep_the_text_in_step(self) -> None:
        pieces = ["a", " ", "é", "€", "😀", "\r", "\n", "\r\n", "\t", "\0", ""]
        head, tail, uri = "#version 450\n/*", "*/ int a = lost; void main() {}", self.uri("a.frag")
        for encoding in UNITS:
            self.start_with(encoding)
            chance, text = random.Random(encoding), head + tail
            self.client.open(uri, text)
            for _ in range(300):
                places = range(len(head), len(text) - len(tail) + 1)
                whole = [i for i in places if text[i - 1 : i + 1] != "\r\n"]
                first = chance.randrange(len(whole))
                start, end = whole[first], chance.choice(whole[first : first + 4])
                new = "".join(chance.choices(pieces, k=3))
                found = self.client.change(uri, new, range_of(text, start, end, encoding))
                text = text[:start] + new + text[end:]
                self.assertEqual(found[-1]["range"], range_of_word(text, "lost", encoding), text)

    def test_places_past_an_end_stand_for_it(self) -> None:
        uri = self.uri("a.frag")
        self.client.open(uri, "#version 450\r\nvoid main() {\r\n")
        self.client.send_change(uri, " core", span(0, 99, 0, 1 << 40))
        self.assertEqual(self.client.change(uri, "}", span(50, 0, 60, 3)), [])

    def test_stray_bytes_and_half_pairs_keep_their_width(self) -> None:
        uri = self.uri("a.frag")
        text = "#version 450\n/* \ud83d \\ud83d 😀 \ude00 @ */ int a = lost; void main() {}"
        document = {"uri": uri, "version": 1, "text": text}
        message = frame({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        self.client.send_bytes(message.replace(b" @ ", b" \xe9 "))
        self.client.wait_until(lambda: self.published("a.frag"))
        self.assertEqual(self.published("a.frag")[0]["range"], span(1, 30, 1, 34))


class Uris(ServerCase):
    def test_each_spelling_is_understood_and_answered(self) -> None:
        self.write("a b/é+#/h.glsl", "const int given = 1;")
        text = INCLUDER + "int a = given, b = lost;"
        root = self.root.as_posix()
        for uri in (
            f"file://{root}/a%20b/%C3%A9%2B%23/a.frag",
            f"file://{root}/a%20b/%c3%a9+%23/a.frag",
            f"file:{root}/a b/é+#/a.frag",
            f"FILE://localhost{root}/a%20b%2Fé+%23%2Fa.frag",
        ):
            with self.subTest(uri):
                self.assertEqual(codes(self.client.open(uri, text)), ["undeclared-name"])

    def test_a_document_is_found_by_another_spelling(self) -> None:
        self.client.open(self.uri("a b.frag"), "#version 450\nvoid main() {}")
        answer = self.client.ask("glspv/spirv", self.uri("a b.frag").replace("%20", " "))
        self.assertEqual(answer["uri"], self.uri("a b.frag"))

    def test_documents_that_are_no_files(self) -> None:
        self.write("h.glsl", "const int given = 1;")
        vertex = INCLUDER + "void f() { gl_Position = vec4(given); }"
        self.assertEqual(self.client.open("untitled:Untitled-1", vertex), [])
        self.assertEqual(codes(self.client.open("git:/a.frag?ref=1", vertex)), ["undeclared-name"])

    def test_a_root_behind_a_link_keeps_its_spelling(self) -> None:
        self.write("real/h.glsl", "int a = lost;")
        (self.root / "link").symlink_to("real")
        self.start(root=self.root / "link")
        self.open("link/a.frag", INCLUDER)
        self.assertEqual(codes(self.published("link/h.glsl")), ["undeclared-name"])
        self.assertNotIn(self.uri("real/h.glsl"), self.client.diagnostics)

    def test_an_unsaved_header_counts_through_a_link(self) -> None:
        self.write("real.glsl", "int a = lost;")
        (self.root / "h.glsl").symlink_to("real.glsl")
        self.client.open(self.uri("real.glsl"), "int a = 1;")
        self.assertEqual(self.open("a.frag", INCLUDER), [])

    def test_two_texts_of_one_file_stay_apart(self) -> None:
        self.assertEqual(self.open("a.frag", "#version 450\nvoid main() {}"), [])
        (self.root / "b.frag").symlink_to("a.frag")
        self.assertEqual(codes(self.client.open(self.uri("b.frag"), WRONG)), ["undeclared-name"])
        self.assertEqual(self.published("a.frag"), [])

    def test_a_linked_header_finds_its_includes_beside_the_link(self) -> None:
        self.write("shared/real.glsl", '#include "own.glsl"')
        self.write("one/own.glsl", "const int given = 1;")
        (self.root / "one/h.glsl").symlink_to("../shared/real.glsl")
        text = INCLUDER.replace("h.glsl", "one/h.glsl") + "int a = given;"
        self.assertEqual(self.open("a.frag", text), [])

    def test_without_a_root(self) -> None:
        self.write("a.frag", '#version 450\nint given;\n#include "h.glsl"\nvoid main() {}')
        client = Client(COMMAND)
        self.addCleanup(client.stop)
        client.initialize(None)
        self.assertEqual(client.open(self.write("h.glsl", ""), "int f() { return given; }"), [])
        self.assertEqual(client.open("untitled:1", "void main() {}"), [])
