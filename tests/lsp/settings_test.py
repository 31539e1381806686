"""Where a shader's flags come from: glspv.flags, a build's commands, or guesses."""

import json
import re
from pathlib import Path

from lsp_client import Json
from server_case import ServerCase, codes

NEEDS_N = "#version 450\nvoid main() { int a = N; }\n"
LACKS_N = ["undeclared-name"]


class SettingsCase(ServerCase):
    def mistakes(self, name: str = "glspv.flags") -> dict[int, str]:
        """By line, from 1."""
        self.client.open("untitled:sync", "")
        return {d["range"]["start"]["line"] + 1: d["message"] for d in self.published(name)}


class Rules(SettingsCase):
    def test_patterns(self) -> None:
        for pattern, matched, unmatched in [
            ("*", ["a.frag", "x/y/a.vert"], []),
            ("*.frag", ["a.frag", "x/y/a.frag"], ["a.vert", "a.frag.glsl"]),
            ("?.frag", ["a.frag", "é.frag"], ["ab.frag"]),
            ("/*.frag", ["a.frag"], ["x/a.frag"]),
            ("./x/*.frag", ["x/a.frag"], ["y/x/a.frag", "x/y/a.frag"]),
            ("x", ["x/a.frag", "y/x/z/a.frag"], ["xy/a.frag", "x.frag"]),
            ("x/", ["x/a.frag", "y/x/a.frag"], ["xy/a.frag"]),
            ("x/**", ["x/a.frag", "x/y/a.frag"], ["y/x/a.frag"]),
            ("x/**/a.frag", ["x/a.frag", "x/y/z/a.frag"], ["x/ba.frag"]),
            ("*.{vert,fr*}", ["a.vert", "x/a.frag"], ["a.comp"]),
            ("'a b/{,c}d.frag'", ["a b/d.frag", "a b/cd.frag"], ["a b/c.frag"]),
            ("*a" * 40 + "b", [], ["a" * 100 + ".frag"]),
        ]:
            self.write("glspv.flags", f"{pattern} -DN=1")
            for name in matched + unmatched:
                with self.subTest(pattern=pattern, name=name):
                    found = self.client.open(self.uri(name), NEEDS_N)
                    self.assertEqual(codes(found), [] if name in matched else LACKS_N)
                    self.client.close(self.uri(name))

    def test_the_example_of_the_manual(self) -> None:
        manual = (Path(__file__).resolve().parents[2] / "docs/language-server.md").read_text()
        examples = re.findall(r"```\n(# glspv.flags\n.*?)```", manual, re.S)
        self.assertEqual(len(examples), 3)
        self.write("jobs.txt", "")
        self.write("out/compile_commands.json", "[]")
        for example in examples:
            self.write("glspv.flags", example)
            self.assertEqual(self.mistakes(), {})

    def test_lines_add_up_in_a_file_as_windows_saves_it(self) -> None:
        self.write("glspv.flags", "\ufeff# flags\r\n\r\n* -DM=1\r\n  *.frag\t'-DN=M + 1'\r\n")
        self.assertEqual(self.open("a.frag", NEEDS_N), [])
        self.assertEqual(self.mistakes(), {})

    def test_version_stage_folders_and_an_implicit_include(self) -> None:
        self.write("sub/lib/always.glsl", "#define N 1\n")
        self.write("sub/more.txt", "-Ilib")
        self.write(
            "sub/glspv.flags",
            "*.sh -V -S comp --glsl-version 450 @more.txt\n"
            "*.sh '-P#extension GL_GOOGLE_include_directive : enable' '-P#include <always.glsl>'\n",
        )
        self.assertEqual(self.open("sub/x/a.sh", "shared int s; void main() { s = N; }"), [])
        self.assertEqual(self.open("sub/lib/always.glsl", "#define N 1\nshared int t;\n"), [])
        self.client.change(self.uri("sub/lib/always.glsl"), "#define N 1\nint t = lost;\n")
        self.assertEqual(codes(self.published("sub/x/a.sh")), ["error-in-include"])

    def test_a_closed_shader_with_a_stage_by_rule_is_a_host(self) -> None:
        self.write("glspv.flags", "*.sh -S comp -DN=1 '-P#include \"h.inc\"'")
        self.write("a.sh", "void main() {}")
        self.assertEqual(self.open("h.inc", "shared int s[N];"), [])

    def test_a_target_ends_all_guessing(self) -> None:
        text = '#version 450\n#include "h.glsl"\nout vec4 shade;\nvoid main() {}'
        self.write("h.glsl", "")
        for flags, expected in [
            ("* -DN=1", []),
            ("* -V", ["include-unavailable", "missing-location"]),
            ("* -l", ["include-unavailable"]),
            ("program: glslc\n* --target-env=vulkan1.2", ["missing-location"]),
        ]:
            self.write("glspv.flags", flags)
            self.assertEqual(codes(self.open("a.frag", text)), expected, flags)

    def test_glslc_gives_a_stage(self) -> None:
        self.write("glspv.flags", "program: glslc\n*.glsl -fshader-stage=compute -DN=1")
        self.assertEqual(self.open("a.glsl", NEEDS_N + "shared int s;"), [])

    def test_the_nearest_file_that_knows_a_shader_counts(self) -> None:
        self.write("glspv.flags", "* -DN=1")
        self.write("sub/glspv.flags", "*.vert -DOTHER")
        self.assertEqual(self.open("sub/a.frag", NEEDS_N), [])
        self.assertEqual(codes(self.open("sub/a.vert", NEEDS_N)), LACKS_N)

    def test_limits_and_permutations(self) -> None:
        self.write("few.conf", "MaxDrawBuffers 2")
        self.write("glspv.flags", "* few.conf --permute N=2,3")
        text = "#version 450\nint a[gl_MaxDrawBuffers == N ? 1 : -1];\nvoid main() {}"
        self.assertEqual(self.open("x/a.frag", text), [])
        self.write("few.conf", "MaxDrawBuffers 3")
        self.client.wait_until(lambda: self.published("x/a.frag"))

    def test_a_change_counts_saved_or_not(self) -> None:
        self.assertEqual(codes(self.open("a.frag", NEEDS_N)), LACKS_N)
        self.write("glspv.flags", "* -DN=1")
        self.await_codes("a.frag")
        self.assertEqual(self.open("glspv.flags"), [])
        self.assertEqual(codes(self.client.change(self.uri("glspv.flags"), "* -?")), ["settings"])
        self.assertEqual(codes(self.published("a.frag")), LACKS_N)
        self.client.close(self.uri("glspv.flags"))
        self.await_codes("a.frag")
        self.await_codes("glspv.flags")

    def test_mistakes_are_placed_and_spoil_only_their_line(self) -> None:
        wrong = {
            "-V": "starts with a pattern",
            "* --targt-env vulkan1.2": "did you mean '--target-env'",
            "* -S": "must be followed by",
            "* '-DA": "quote is never closed",
            "*.vert *.frag -V": "'*.frag' is no flag",
            "[ab].frag -V": "reserved",
            "{a.frag -V": "never closed",
            "../a.frag -V": "cannot leave",
            "* --help": "compile nothing",
            "* --stdin -S frag": "'standard input' is no flag",
            "* @lost.txt": "cannot read 'lost.txt'",
            "* --batch jobs.txt": "after 'commands:'",
            "commands: lost.json": "cannot read",
            "commands:": "takes a batch file",
            "program: gcc": "takes glspv",
            "program: glslc": "before all patterns",
            "future: thing": "passes over 'future:'",
        }
        self.write("glspv.flags", "\n".join(["* -DN=1", *wrong]))
        self.assertEqual(self.open("a.frag", NEEDS_N), [])
        mistakes = self.mistakes()
        self.assertEqual(len(mistakes), len(wrong))
        for number, expected in enumerate(wrong.values(), 2):
            self.assertIn(expected, mistakes[number])

    def test_flags_that_are_wrong_only_together(self) -> None:
        self.write("glspv.flags", "* --target-env spirv1.4")
        [found] = self.open("a.frag", "#version 450\nvoid main() {}")
        self.assertIn("also needs -V", found["message"])

    def test_utf_16_is_named(self) -> None:
        self.write("glspv.flags", "* -DN=1\n".encode("utf-16"))
        self.assertIn("UTF-16", self.mistakes()[1])


class Commands(SettingsCase):
    def write_database(self, *entries: Json, name: str = "build/compile_commands.json") -> None:
        rows = [json.dumps({"directory": str(self.root / "build")} | entry) for entry in entries]
        self.write(name, "[\n" + ",\n".join(rows) + "\n]\n")

    def test_each_form_of_command(self) -> None:
        self.write("lib/n.glsl", "#define N 1\n")
        needs_folder = NEEDS_N.replace("\n", "\n#include <n.glsl>\n", 1)
        self.write_database(
            {"command": "c++ -I /opt/glslang -o glslc -c 'a.cpp", "file": "a.cpp"},
            {"command": "/opt/bin/glslangValidator -V -DN=1 ../a.frag -o a.spv"},
            {"arguments": ["glslc", "-I", "../lib", "-fshader-stage=comp", "../b.txt", "-c"]},
            {"command": "cd .. && A=b ccache glspv -V '-DN=1 + 1' c.frag > log 2>&1 && touch x"},
            {"command": "glslc -E ../d.frag -DN=1"},
            {"command": "glslang -D -V -S frag ../e.hlsl", "file": "../e.hlsl"},
        )
        self.assertEqual(self.open("a.frag", NEEDS_N), [])
        self.assertEqual(self.open("b.txt", needs_folder + "shared int s;"), [])
        self.assertEqual(self.open("c.frag", NEEDS_N), [])
        self.assertEqual(codes(self.open("d.frag", NEEDS_N)), LACKS_N)
        self.assertEqual(self.mistakes("build/compile_commands.json"), {})

    def test_glslang_s_name_does_not_stop_at_one_error(self) -> None:
        self.write_database({"command": "glslang -V ../a.frag"})
        self.assertEqual(codes(self.open("a.frag", NEEDS_N + "int b = M;")), LACKS_N * 2)

    def test_a_batch_file_with_folders_permutations_and_linked_units(self) -> None:
        self.write("glspv.flags", "commands: lists/jobs.txt\n* -DM=1\n")
        self.write(
            "lists/jobs.txt",
            "# jobs\n-V post --permute N=1,2 --out-dir out\nglslc a.frag -DN=1\n"
            "-V one.vert two.vert\n-V --nonsense\n",
        )
        self.assertEqual(self.open("post/x/b.frag", NEEDS_N), [])
        self.assertEqual(codes(self.open("a.frag", NEEDS_N + "int b = M;")), LACKS_N)
        self.assertEqual(self.open("one.vert", "#version 450\nvoid f();\nvoid main() { f(); }"), [])
        self.assertEqual(self.open("two.vert", "#version 450\nvoid f() {}"), [])
        self.assertEqual(list(self.mistakes("lists/jobs.txt")), [5])

    def test_a_command_that_is_a_batch(self) -> None:
        self.write("build/jobs.txt", "../a.frag\n")
        self.write_database({"command": "glspv -V -DN=1 --batch jobs.txt"})
        self.assertEqual(self.open("a.frag", NEEDS_N), [])

    def test_a_header_takes_the_configuration_that_includes_it(self) -> None:
        self.write("a.comp", '#version 450\n#if N == 2\n#include "h.glsl"\n#endif\nvoid main() {}')
        self.write_database(*({"command": f"glslc ../a.comp -DN={n}"} for n in (1, 2)))
        self.assertEqual(self.open("h.glsl", "shared int s[N - 1];"), [])

    def test_a_root_s_build_may_name_a_shader_outside(self) -> None:
        self.write_database({"command": "glslc ../a.frag -DN=1"})
        self.start(root=self.root / "elsewhere")
        self.assertEqual(codes(self.open("a.frag", NEEDS_N)), [])
        self.write_database({"command": "glslc ../b.frag -DN=1"}, name="x/compile_commands.json")
        self.assertEqual(codes(self.open("b.frag", NEEDS_N)), LACKS_N)
        added = {"added": [{"uri": self.uri("x"), "name": "x"}], "removed": []}
        self.client.notify("workspace/didChangeWorkspaceFolders", {"event": added})
        self.await_codes("b.frag")

    def test_mistakes_are_placed(self) -> None:
        name = "build/compile_commands.json"
        self.write_database({"command": "glslc --nonsense a.frag"}, {"arguments": [1]})
        self.assertEqual(list(self.mistakes(name)), [2, 3])
        self.write(
            name, '\ufeff[{"directory": ".", "command": "glslc ../a.frag -DN=1"},\n\n{"a" 1}]'
        )
        self.assertIn("not JSON", self.mistakes(name)[3])
        self.assertEqual(self.open("a.frag", NEEDS_N), [])
        self.write(name, '{"command": "glslc"}')
        self.assertIn("array", self.mistakes(name)[1])


class Guesses(ServerCase):
    def test_ordinary_shaders_have_no_false_error(self) -> None:
        for name, text in {
            "vulkan.vert": "#version 450\nvoid main() { gl_Position = vec4(gl_VertexIndex); }",
            "ray.rgen": "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}",
            "core.vs": "#version 330 core\nuniform mat4 m;\nin vec4 p;\n"
            "void main() { gl_Position = m * p + float(gl_VertexID); }",
            "id.vert": "#version 450\nvoid main() { gl_Position = vec4(gl_VertexID); }",
            "counter.frag": "#version 450\nlayout(binding = 0) uniform atomic_uint n;\n"
            "void main() { atomicCounterIncrement(n); }",
            "words.frag": "#version 450\nvoid main() { int sampler = 1, texture2D = sampler; }",
            "old.fs": "#version 120\nvarying vec4 c;\nvoid main() { gl_FragColor = c; }",
            "fixed.vsh": "#version 430 compatibility\nvoid main() { gl_Position = ftransform(); }",
            "web2.fsh": "#version 300 es\nout lowp vec4 c;\nvoid main() { c = vec4(1); }",
            "web1.frag": "uniform lowp vec4 sample;\nvoid main() { gl_FragColor = sample; }",
            "bare.frag": "in vec2 uv;\nout vec4 c;\nuniform sampler2D s;\n"
            "void main() { c = texture(s, uv); }",
            "pragma.glsl": "#version 450\n#pragma shader_stage(compute)\nshared int s;\n"
            "void main() {}",
            "words.glsl": "#version 450\nlayout(local_size_x = 4) in;\nvoid main() {}",
            "skyVS.glsl": "#version 450\nvoid main() { gl_PointSize = 1.0; }",
            "mesh.glsl": "#version 450\nvoid main() { gl_Position = vec4(0); }",
            "a.gs.glsl": "#version 450\nlayout(points) in;\nlayout(points, max_vertices = 1) out;\n"
            "void main() {}",
        }.items():
            self.assertEqual(self.open(name, text), [], name)

    def test_a_mistake_does_not_change_the_guess(self) -> None:
        for text, expected in [
            ("#version 450\nuniform float f;\nout vec4 c;\nvoid main() { lost; }", LACKS_N),
            (
                "#version 450\nlayout(set = 1, binding = 0) uniform sampler2D s;\n"
                "in vec2 a;\nin vec2 b;\nvoid main() {}",
                ["missing-location"] * 2,
            ),
            ("#version 450\nlayout(push_constant) uniform P { int p; };\n" + NEEDS_N[13:], LACKS_N),
        ]:
            self.assertEqual(codes(self.open("a.frag", text)), expected, text)

    def test_the_pragma_holds_in_a_broken_file_and_its_faults_are_told(self) -> None:
        start = "#version 450\n#pragma shader_stage(compute)\nshared int s;\n"
        found = self.open("a.glsl", start + "#if\n#endif\nvoid main() {}")
        self.assertEqual([item["range"]["start"]["line"] for item in found], [3])
        [fault] = self.open("b.frag", "#version 450\n#pragma shader_stage(pixel)\nvoid main() {}")
        self.assertEqual((fault["code"], fault["range"]["start"]["line"]), ("stage-pragma", 1))

    def test_includes_are_found_in_the_folders_above(self) -> None:
        self.write("top.glsl", "")
        self.write("a/include/n.glsl", "#define N 1")
        text = NEEDS_N.replace("\n", '\n#include "top.glsl"\n#include <n.glsl>\n', 1)
        self.assertEqual(self.open("a/b/c.frag", text), [])
