"""What the server never does, and what it survives."""

import json
import os
import subprocess
from unittest import mock

from lsp_client import LspError, span
from server_case import ServerCase, codes

SHADER = "#version 450\nvoid main() {}\n"


class Harmless(ServerCase):
    def snapshot(self) -> dict[str, bytes | None]:
        paths = self.root.rglob("*")
        return {str(path): path.read_bytes() if path.is_file() else None for path in paths}

    def test_settings_write_nothing_and_run_nothing(self) -> None:
        for program in ("spirv-val", "glslc", "glslang", "glspv", "other"):
            self.write(f"bin/{program}", f"#!/bin/sh\n: > '{self.root}/ran'\n")
            (self.root / "bin" / program).chmod(0o755)
        writing = "-V -o out.spv --depfile out.d --reflect-json out.json --spirv-val --fix"
        printing = "-V -H -i -q --spirv-dis --dump-builtin-symbols -o - --vn words"
        self.write("more.txt", writing)
        self.write("jobs.txt", f"{writing} e.frag\n-V f.frag --out-dir made\n--help\n--lsp\n")
        commands = ["bin/glslc g.frag -o g.spv -MD", "bin/other && glslang -V h.frag > log"]
        self.write("db.json", json.dumps([{"directory": ".", "command": c} for c in commands]))
        self.write(
            "glspv.flags",
            f"commands: jobs.txt db.json\na.frag {writing}\nb.frag {printing}\nc.frag @more.txt\n"
            "d.frag -E\n* --version\n* -c\n",
        )
        names = [f"{letter}.frag" for letter in "abcdefgh"]
        for name in names:
            self.write(name, "#version 450\nvoid main() { int a = 1 }\n")
        before = self.snapshot()
        with mock.patch.dict(os.environ, PATH=f"{self.root}/bin{os.pathsep}{os.environ['PATH']}"):
            self.start()
        for name in names:
            self.assertEqual(len(self.open(name)), 1, name)
            self.assertEqual(self.client.change(self.uri(name), SHADER), [])
            self.assertIn("OpEntryPoint", self.client.ask("glspv/spirv", self.uri(name))["text"])
        self.assertEqual(self.snapshot(), before)


class Survives(ServerCase):
    def test_pipes_are_not_read(self) -> None:
        for name in ("h.glsl", "pipe.frag", "pipe.conf", "pipe.txt", "pipe.json"):
            os.mkfifo(self.root / name)
        self.write("glspv.flags", "* @pipe.txt\n* pipe.conf\ncommands: pipe.txt pipe.json")
        [found] = self.open("a.frag", SHADER + '#include "h.glsl"\n')
        self.assertIn("a pipe or a device", found["message"])
        self.assertEqual(len(self.published("glspv.flags")), 4)
        self.assertEqual(self.open("alone.glsl", ""), [])
        with self.assertRaisesRegex(LspError, "cannot be read"):
            self.client.ask("glspv/spirv", self.uri("pipe.frag"))

    def test_a_huge_header_is_refused(self) -> None:
        self.write("h.glsl", "")
        os.truncate(self.root / "h.glsl", 65 << 20)
        [found] = self.open("a.frag", SHADER + '#include "h.glsl"\n')
        self.assertIn("limit of 64 MiB", found["message"])

    def test_links_that_loop(self) -> None:
        (self.root / "h.glsl").symlink_to("h.glsl")
        (self.root / "up").symlink_to(".")
        found = self.open("a.frag", SHADER + '#include "h.glsl"\n')
        self.assertEqual(codes(found), ["include-not-found"])
        self.assertEqual(self.open("alone.glsl", ""), [])

    def test_absurd_shaders(self) -> None:
        self.write("self.glsl", '#include "self.glsl"\n')
        doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(40))
        for text, expected in [
            ("int a = " + "(" * 100_000, "nesting-limit"),
            ("#define M0\n" + doubling + "M40", "macro-expansion-limit"),
            ('#include "self.glsl"\n', "include-depth-limit"),
            ("".join(f"int a{n} = b{n};" for n in range(5000)), "diagnostic-limit"),
            ("void f(int i) {" + "i == 1;" * 5000 + "}", "diagnostic-limit"),
        ]:
            found = codes(self.open("a.frag", "#version 450\n" + text + "\nvoid main() {}"))
            self.assertIn(expected, found + codes(self.published("self.glsl")))
            self.assertLessEqual(len(found), 1001)
        self.assertEqual(self.client.change(self.uri("a.frag"), SHADER), [])


class Memory(ServerCase):
    def resident_kib(self) -> int:
        return int(
            subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.client.process.pid)])
        )

    def work(self, rounds: range) -> None:
        """Each round has names, paths, folders and flags that no other has had."""
        shader, header = self.uri("a.frag"), self.uri("h.glsl")
        for n in rounds:
            self.client.change(shader, f'#include "lost{n}.glsl"\nint a{n} = 1\n', span(2, 0, 4, 0))
            self.client.ask("textDocument/codeAction", shader, range=span(3, 0, 3, 0))
            self.client.change(header, f"int b{n} = lost{n};")
            self.client.change(self.uri("glspv.flags"), f"* -DN{n} -Ilost{n}\n* -?{n}")
            other = self.uri(f"folder{n}/b{n}.glsl")
            self.client.open(other, "void main() {}")
            self.client.ask("glspv/spirv", other, optimize=True)
            self.client.close(other)

    @mock.patch.dict(os.environ, ASAN_OPTIONS="quarantine_size_mb=0")
    def test_it_does_not_grow_with_edits(self) -> None:
        self.open("glspv.flags", "")
        self.open("h.glsl", "")
        self.open("a.frag", '#version 450\n#include "h.glsl"\n\n\nvoid main() {}\n')
        self.work(range(500))
        settled = self.resident_kib()
        self.work(range(500, 4500))
        # The least that a round could lose is one block of 32 bytes.
        self.assertLess(self.resident_kib() - settled, 4000 * 32 / 1024)

    @mock.patch.dict(os.environ, ASAN_OPTIONS="quarantine_size_mb=0")
    def test_what_a_huge_shader_took_is_given_back(self) -> None:
        self.open("a.frag", SHADER)
        before = self.resident_kib()
        body = "a = a * 3 + 1;" * 300_000
        self.client.change(self.uri("a.frag"), SHADER.replace("{}", "{ int a = 0;" + body + "}"))
        self.client.change(self.uri("a.frag"), SHADER)
        self.assertLess(self.resident_kib() - before, 32 << 10)
