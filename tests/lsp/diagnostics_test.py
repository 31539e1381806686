"""Diagnostics and their fixes, in shaders and in the headers that they include."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from lsp_client import Json, LspError, span
from server_case import COMMAND, ServerCase, codes

SHADERS = Path(__file__).resolve().parent.parent / "shaders"
INCLUDER = '#version 450\n#include "h.glsl"\nvoid main() { int a = given; }\n'
GIVEN = "const int given = 1;\n"


class Shaders(ServerCase):
    def test_they_are_the_commands(self) -> None:
        """For each shader of the project's tests that has diagnostics and is alone in its line."""
        shutil.copytree(SHADERS, self.root, dirs_exist_ok=True)
        lines = {}
        for path in sorted(self.root.glob("*/*.*")):
            text = path.read_bytes().decode(errors="replace")
            flags = re.search(r"// flags: (.*)", text)
            words = flags[1].split() if flags else ["-V"]
            has_others = any("." in word and word[0] != "-" and word[-1] > "9" for word in words)
            if re.search("// (error|warning)", text) and path.suffix != ".glsl" and not has_others:
                lines[path] = [*(word for word in words if word != "none"), path.name]
        entries = [
            {"directory": str(path.parent), "command": shlex.join(["glspv", *line])}
            for path, line in lines.items()
            if "-E" not in line
        ]
        self.write("compile_commands.json", json.dumps(entries))
        self.assertGreater(len(entries), 300)
        for path, line in lines.items():
            if "-E" not in line:
                with self.subTest(path.name):
                    self.compare_with_command(path, line)

    def compare_with_command(self, path: Path, line: list[str]) -> None:
        command = [*COMMAND, "--diagnostics-format=json", *line, "-fsyntax-only"]
        printed = subprocess.run(command, cwd=path.parent, capture_output=True).stderr
        expected = [item for item in json.loads(printed) if not item["name"].startswith("command-")]
        text = path.read_bytes().decode(errors="replace")
        self.client.open(path.as_uri(), text)
        found = [
            item
            for items in self.client.diagnostics.values()
            for item in items
            if item["code"] not in ("error-in-include", "settings", "diagnostic-limit")
        ]
        self.client.close(path.as_uri())
        self.assertEqual(
            sorted((item["code"], item["severity"]) for item in found),
            sorted((item["name"], 1 if item["severity"] == "error" else 2) for item in expected),
        )
        if "#include" in text or "line" in text or not text.isascii():
            return
        for ours, theirs in zip(found, expected, strict=True):
            self.assertEqual(ours["message"].partition("\nnote: ")[0], theirs["message"])
            if theirs.get("file") == path.name:
                start = (theirs["start_line"] - 1, theirs["start_column"] - 1)
                self.assertEqual(tuple(ours["range"]["start"].values()), start)

    def test_a_note_is_related_information_or_else_in_the_message(self) -> None:
        text = "#version 450\nint a;\nint a;\nvoid main() {}"
        [found] = self.open("a.frag", text)
        [note] = found["relatedInformation"]
        self.assertEqual(note["location"], {"uri": self.uri("a.frag"), "range": span(1, 4, 1, 5)})
        self.assertEqual(found["source"], "glspv")
        self.start({"general": {}})
        [plain] = self.open("a.frag")
        self.assertEqual(plain["message"], f"{found['message']}\nnote: {note['message']}")
        self.assertNotIn("relatedInformation", plain)

    def test_needless_code_is_tagged(self) -> None:
        self.write("glspv.flags", "* -Wall")
        [found] = self.open("a.comp", "#version 450\nvoid main() { int spare; }")
        self.assertEqual(
            (found["code"], found["severity"], found["tags"]), ("unused-variable", 2, [1])
        )

    def test_a_link_error_is_on_the_first_line(self) -> None:
        [found] = self.open("a.frag", "#version 450\n")
        self.assertEqual(
            (found["code"], found["range"]), ("missing-entry-point", span(0, 0, 0, 12))
        )

    def test_closing_clears_all(self) -> None:
        self.write("h.glsl", "int a = lost;")
        self.open("a.frag", INCLUDER)
        self.assertTrue(self.published("a.frag") and self.published("h.glsl"))
        self.client.close(self.uri("a.frag"))
        self.await_codes("a.frag")
        self.await_codes("h.glsl")


class Fixes(ServerCase):
    def actions(self, name: str, line: int, only: Json = None) -> Json:
        where, context = span(line, 0, line, 0), {"diagnostics": [], "only": only}
        return self.client.ask(
            "textDocument/codeAction", self.uri(name), range=where, context=context
        )

    def apply(self, action: Json) -> list[Json]:
        [(uri, edits)] = action["edit"]["changes"].items()
        for edit in reversed(edits):
            self.client.send_change(uri, edit["newText"], edit["range"])
        return self.client.settle(uri)

    def test_a_fix_mends_the_shader(self) -> None:
        found = self.open("a.frag", "#version 450\r\nvoid main() { /*😀*/ int a = 1\r\n}\r\n")
        self.assertEqual(self.actions("a.frag", 0), [])
        self.assertEqual(self.actions("a.frag", 1, ["refactor"]), [])
        [action] = self.actions("a.frag", 1, ["quickfix"])
        self.assertEqual((action["title"], action["diagnostics"]), ("Insert ';'", found))
        self.assertEqual(self.apply(action), [])

    def test_a_fix_follows_an_edit_that_is_not_yet_published(self) -> None:
        self.open("a.frag", "#version 450\nvoid main() { int a = 1 }")
        self.client.send_change(self.uri("a.frag"), "\n\n", span(1, 0, 1, 0))
        [action] = self.actions("a.frag", 3)
        self.assertEqual(self.apply(action), [])

    def test_a_header_of_two_shaders_has_its_fix_once(self) -> None:
        self.open("h.glsl", "const int given = 1\nint other;\n")
        self.open("a.frag", INCLUDER)
        self.open("b.vert", INCLUDER)
        [action] = self.actions("h.glsl", 0)
        self.assertEqual(self.apply(action), [])
        self.assertEqual(self.published("a.frag") + self.published("b.vert"), [])


class Includes(ServerCase):
    def test_an_error_is_in_its_header_and_marked_at_each_include(self) -> None:
        self.write("h.glsl", GIVEN + '// #include "deep/i.glsl"\n#  include "deep/i.glsl"\n')
        self.write("deep/i.glsl", "\nint b = lost;\nint c = gone;\n")
        [mark] = self.open("a.frag", INCLUDER)
        self.assertEqual((mark["code"], mark["range"]), ("error-in-include", span(1, 9, 1, 17)))
        self.assertEqual(mark["message"], "in i.glsl:2: 'lost' is not declared")
        places = [{"uri": self.uri("deep/i.glsl"), "range": span(n, 8, n, 12)} for n in (1, 2)]
        self.assertEqual([note["location"] for note in mark["relatedInformation"]], places)
        self.assertEqual([d["range"] for d in self.published("h.glsl")], [span(2, 11, 2, 24)])
        self.assertEqual(codes(self.published("deep/i.glsl")), ["undeclared-name"] * 2)

        self.client.change(self.uri("a.frag"), "#version 450\nvoid main() {}")
        self.assertEqual(self.published("h.glsl") + self.published("deep/i.glsl"), [])

    def test_an_unsaved_header_counts_until_it_is_closed(self) -> None:
        self.write("h.glsl", GIVEN)
        self.assertEqual(self.open("a.frag", INCLUDER) + self.open("h.glsl"), [])
        self.client.change(self.uri("h.glsl"), "")
        self.assertEqual(codes(self.published("a.frag")), ["undeclared-name"])
        self.client.close(self.uri("h.glsl"))
        self.await_codes("a.frag")

    def test_a_header_that_was_never_saved_counts(self) -> None:
        self.assertIn("include-not-found", codes(self.open("a.frag", INCLUDER)))
        self.client.open(self.uri("h.glsl"), GIVEN)
        self.assertEqual(self.published("a.frag"), [])

    def test_the_disk_is_watched(self) -> None:
        self.write("h.glsl", GIVEN)
        self.open("a.frag", INCLUDER)
        self.write("h.glsl", GIVEN.replace("given", "other"))
        self.await_codes("a.frag", "undeclared-name")
        (self.root / "h.glsl").unlink()
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.client.wait_until(lambda: "include-not-found" in codes(self.published("a.frag")))
        self.write("h.glsl", GIVEN)
        self.await_codes("a.frag")

    def test_an_edit_sees_the_disk_as_it_is(self) -> None:
        self.open("a.frag", INCLUDER)
        for name, expected in [("given", []), ("other", ["undeclared-name"])] * 5:
            self.write("h.glsl", GIVEN.replace("given", name))
            self.assertEqual(codes(self.client.change(self.uri("a.frag"), INCLUDER)), expected)

    def test_pragma_once_knows_a_file_by_any_path(self) -> None:
        self.write("h.glsl", "#pragma once\n" + GIVEN)
        self.write("sub/i.glsl", '#include "../h.glsl"\n')
        self.assertEqual(self.open("a.frag", INCLUDER + '#include "sub/i.glsl"\n'), [])

    def test_the_client_is_asked_to_refresh_when_a_header_changes(self) -> None:
        self.start({"workspace": {"semanticTokens": {"refreshSupport": True}}})
        self.open("h.glsl", GIVEN)
        self.open("a.frag", INCLUDER)
        self.client.close(self.uri("h.glsl"))
        self.client.change(self.uri("a.frag"), INCLUDER)
        self.client.others.clear()
        self.write("h.glsl", GIVEN + "int more;")
        self.client.wait_until(lambda: self.client.others)
        self.assertEqual(self.client.others[0]["method"], "workspace/semanticTokens/refresh")


class Headers(ServerCase):
    HOST = '#version 450\nint before;\n#include "../lib/h.inc"\nvoid main() { gl_Position; }\n'
    HEADER = "int f() { return before + gl_VertexIndex; }\n"

    def test_a_closed_shader_gives_a_header_its_meaning(self) -> None:
        self.write("passes/a.vert", self.HOST + "int wrong = lost;")
        self.assertEqual(self.open("lib/h.inc", self.HEADER), [])
        found = self.client.change(self.uri("lib/h.inc"), self.HEADER + "vec4 v = gl_FragCoord;")
        self.assertEqual([item["range"]["start"]["line"] for item in found], [1])
        self.assertEqual(self.published("passes/a.vert"), [])

    def test_a_header_moves_between_open_and_closed_shaders(self) -> None:
        self.write("passes/a.vert", self.HOST)
        self.open("lib/h.inc", self.HEADER)
        self.client.open(self.uri("passes/a.vert"), self.HOST.replace("before", "other"))
        self.assertEqual(codes(self.published("lib/h.inc")), ["undeclared-name"])
        self.client.close(self.uri("passes/a.vert"))
        self.await_codes("lib/h.inc")
        (self.root / "passes/a.vert").unlink()
        self.await_codes("lib/h.inc", "undeclared-name")
        self.write("passes/b.vert", self.HOST)
        self.client.notify("textDocument/didSave", {"textDocument": {"uri": self.uri("x")}})
        self.await_codes("lib/h.inc")

    def test_a_shader_that_skips_the_include_is_no_host(self) -> None:
        self.write("lib/a.vert", '#version 450\n#if 0\n#include "h.inc"\n#endif\nvoid main() {}')
        self.write("passes/a.vert", self.HOST)
        self.assertEqual(self.open("lib/h.inc", self.HEADER), [])

    def test_a_part_with_a_stage_or_a_version_is_a_header_too(self) -> None:
        self.write("a.comp", '#version 450\n#define N 2\n#include "part.comp"\n')
        self.assertEqual(self.open("part.comp", "void main() { int a = N; }"), [])

    def test_the_outermost_includer_is_the_host(self) -> None:
        for version in ("#version 450\n", ""):
            self.write("a.glsl", '#include "h.glsl"\nvoid main() {}')
            self.write("z.comp", version + '#define N 2\n#include "a.glsl"\n')
            self.assertEqual(self.open("h.glsl", "int a = N;"), [])

    def test_a_shader_without_a_version_can_be_a_host(self) -> None:
        self.assertEqual(
            codes(self.open("h.glsl", "int f() { return before; }")), ["undeclared-name"]
        )
        self.open("a.frag", 'int before;\n#include "h.glsl"\nvoid main() {}')
        self.await_codes("h.glsl")
        self.client.close(self.uri("a.frag"))
        self.assertEqual(self.client.change(self.uri("h.glsl"), "int g() { return before; }"), [])

    def test_a_header_alone_needs_no_version_stage_or_main(self) -> None:
        for flags in ("", "* -V"):
            self.write("glspv.flags", flags)
            for text in (
                "",
                "float f(float x) { return dFdx(x); }",
                "shared int sum;\nuint f() { return gl_LocalInvocationIndex; }",
                "layout(set = 1, binding = 0) uniform Frame { mat4 view; };",
            ):
                self.assertEqual(self.open("h.glsl", text), [], text)
            self.assertEqual(codes(self.open("h.glsl", "int a = lost;")), ["undeclared-name"])

    def test_headers_that_include_each_other(self) -> None:
        self.write("b.glsl", '#pragma once\n#include "a.glsl"\nint b = lost;')
        self.open("a.glsl", '#pragma once\n#include "b.glsl"\nint a;')
        self.assertEqual(codes(self.open("b.glsl")), ["undeclared-name"])


class Spirv(ServerCase):
    TEXT = (
        "#version 450\nlayout(location = 0) out float shade;\n"
        "float twice(float x) { return 2.0 * x; }\nvoid main() { shade = twice(gl_FragCoord.x); }"
    )

    def test_it_is_the_commands(self) -> None:
        self.write("glspv.flags", "* --target-env vulkan1.1 -O")
        uri = self.write("a.frag", self.TEXT)
        for optimize, flag in ((False, "-O0"), (True, "-O"), ("speed", "-O"), ("size", "-Os")):
            line = [*COMMAND, "--target-env", "vulkan1.1", flag, "--spirv-dis", "a.frag"]
            printed = subprocess.check_output(line, cwd=self.root, text=True)
            text = self.client.ask("glspv/spirv", uri, optimize=optimize)["text"]
            self.assertEqual(text, printed)
            self.assertEqual("OpFunctionCall" in text, not optimize)

    def test_a_header_shows_its_shader(self) -> None:
        self.write("a.frag", INCLUDER)
        answer = self.client.ask("glspv/spirv", self.write("h.glsl", GIVEN))
        self.assertEqual(answer["uri"], self.uri("a.frag"))

    def test_plain_glsl_is_made_for_opengl(self) -> None:
        self.open("a.frag", "#version 330\nuniform vec4 c;\nout vec4 o;\nvoid main() { o = c; }")
        self.assertIn("OriginLowerLeft", self.client.ask("glspv/spirv", self.uri("a.frag"))["text"])

    def test_failures_say_why(self) -> None:
        uri = self.write("a.frag", "#version 450\nvoid main() { lost; }")
        with self.assertRaisesRegex(LspError, "a.frag:2: 'lost' is not declared"):
            self.client.ask("glspv/spirv", uri)
        with self.assertRaisesRegex(LspError, "optimize must be"):
            self.client.ask("glspv/spirv", uri, optimize=3)
        (self.root / "a.frag").unlink()
        with self.assertRaisesRegex(LspError, "cannot be read"):
            self.client.ask("glspv/spirv", uri)
