"""Renaming over a project: includes, configurations, and names that stages share."""

from marked_case import INCLUDES, Place
from rename_case import RenameCase


class Includes(RenameCase):
    def includer(self, name: str, text: str) -> list[Place]:
        return self.mark(name, f"#version 450\n{INCLUDES}{text}\n")

    def test_in_all_shaders_that_include_the_declaration(self) -> None:
        places = self.mark(
            "lib/h.glsl", "#ifndef H\n#define H\nfloat $f() { return 1.0; }\n#endif\n"
        )
        self.write("lib/all.glsl", '#include "h.glsl"\n')
        places += self.includer("a.frag", '#include "lib/h.glsl"\nvoid main() { $f(); }')
        places += self.includer("x/b.vert", '#include "../lib/all.glsl"\nvoid main() { $f(); }')
        self.includer("c.frag", "void f() {}\nvoid main() { f(); }")
        self.assert_renames(places)

    def test_what_each_shader_declares_for_a_header(self) -> None:
        places = self.mark("h.glsl", "float f() { return $scale; }\n")
        for name in ("a.frag", "b.frag"):
            places += self.includer(name, 'float $scale;\n#include "h.glsl"\nvoid main() {}')
        self.assert_renames(places)

    def test_in_a_file_that_a_skipped_group_includes(self) -> None:
        places = self.mark("debug.glsl", "void show(int b) { b = $a; }\nvoid hide(int a) {}\n")
        places += self.includer(
            "a.frag", 'int $a;\n#if 0\n#include "debug.glsl"\n#endif\nvoid main() {}'
        )
        self.assertEqual(self.edits(places[1]), sorted(places))

    def test_in_a_shader_that_skips_the_include(self) -> None:
        places = self.mark("h.glsl", "int $a;\n")
        places += self.includer("a.frag", '#include "h.glsl"\nvoid main() { $a++; }')
        places += self.includer(
            "b.frag", '#if X\n#include "h.glsl"\nint b = $a;\n#endif\nvoid main() {}'
        )
        self.assert_renames(places)

    def test_in_a_file_included_within_a_function(self) -> None:
        places = self.mark("step.glsl", "#if X\n$a++;\n#endif\n")
        places += self.includer("a.frag", 'int a;\nvoid main() { int $a;\n#include "step.glsl"\n}')
        self.assert_renames(places)

    def test_in_a_file_with_a_byte_order_mark(self) -> None:
        header = self.write("h.glsl", "\ufeff#define N 1\n")
        (use,) = self.includer("a.frag", '#include "h.glsl"\nint a[$N];\nvoid main() {}')
        self.assert_renames([use, Place(header, 0, 8, 9)])

    def test_default_that_is_all_of_a_header_with_a_caution(self) -> None:
        places = self.mark("h.glsl", "#ifndef $N\n#define $N 4\n#endif\n")
        self.assert_renames(places + self.includer("a.frag", '#include "h.glsl"\nint a[$N];'))
        self.assertIn("A build that passes -DN must now pass -Dfresh.", self.cautions())

    def test_in_unsaved_text(self) -> None:
        (declaration,) = self.mark("h.glsl", "int $a;\n")
        self.includer("a.frag", '#include "h.glsl"\nvoid main() {}')
        uri = self.uri("a.frag")
        self.client.open(uri, f'#version 450\n{INCLUDES}#include "h.glsl"\nvoid main() {{ a++; }}')
        self.assertEqual(self.edits(declaration), [Place(uri, 3, 14, 15), declaration])

    def test_refuses_a_clash_in_a_shader_that_is_not_open(self) -> None:
        (place,) = self.mark("h.glsl", "int $a;\n")
        self.includer("a.frag", '#include "h.glsl"\nvoid main() {}')
        self.includer("z.frag", '#include "h.glsl"\nint b;\nvoid main() {}')
        self.assert_refuses(place, "z.frag:4", "b")


class Options(RenameCase):
    def test_refuses_their_names(self) -> None:
        self.write("glspv.flags", "*.frag -V -DN=2 -DCALL=f -DSPARE=g\n")
        text = "void $f() {} void $g() {} void main() { int a[$N]; CALL(); }"
        for place in self.shader(text):
            self.assert_refuses(place, "the project's options have that name")

    def test_refuses_a_default_that_another_configuration_overrides(self) -> None:
        self.write("glspv.flags", "commands: all.batch\n")
        self.write("all.batch", "-V a.frag -o 1.spv\n-V -DN=8 a.frag -o 2.spv\n")
        self.refuses("options", "#ifndef N\n#define $N 4\n#endif\nvoid main() {}")

    def test_each_configuration_has_its_say(self) -> None:
        self.write("glspv.flags", "commands: all.batch\n")
        self.write("all.batch", "-V -DT=A a.frag -o 1.spv\n-V -DT=B a.frag -o 2.spv\n")
        self.renames("""
            struct A { int $m; }; struct B { int $m; }; struct C { int m; };
            void main() { T t; t.$m++; }
            """)


class Stages(RenameCase):
    def stage(self, name: str, text: str) -> list[Place]:
        return self.mark(name, f"#version 330\n{text}\nvoid main() {{}}\n")

    def test_varying_in_the_stages_that_match_it_by_name(self) -> None:
        places = self.stage("a.vert", "out vec2 $uv;") + self.stage("b.frag", "in vec2 $uv;")
        self.stage("c.vert", "in vec2 uv;")
        self.stage("d.frag", "vec2 uv;")
        self.assert_renames(places)
        self.assertEqual(self.cautions(), [])

    def test_block_s_member_but_not_its_instance(self) -> None:
        first = self.stage("a.vert", "out Data { vec2 $uv; } $data; out More { vec2 uv; } more;")
        second = self.stage("a.frag", "in Data { vec2 $uv; } data;")
        self.assert_renames([first[0], second[0]])
        self.assert_renames([first[1]])

    def test_uniform_with_a_caution(self) -> None:
        places = self.stage("a.vert", "uniform float $t;") + self.stage(
            "a.frag", "uniform float $t;"
        )
        self.assert_renames(places)
        self.assertIn(
            "A program that looks 't' up by name must now ask for 'fresh'.", self.cautions()
        )

    def test_not_what_has_a_location(self) -> None:
        self.mark("a.vert", "#version 450\nlayout(location = 0) out vec2 uv;\nvoid main() {}")
        self.renames("layout(location = 0) in vec2 $uv;\nvoid main() {}")

    def test_refuses_to_make_a_match(self) -> None:
        (place,) = self.stage("a.vert", "uniform float $a;")
        self.stage("a.frag", "uniform float b;")
        self.assert_refuses(place, "linking would match the new name with that in a.frag:2", "b")

    def test_function_that_another_unit_defines(self) -> None:
        places = self.mark("a.frag", "#version 330\nvoid $f();\nvoid main() { $f(); }\n")
        places += self.mark("library.frag", "#version 330\nvoid $f() {}\n")
        self.stage("b.frag", "void f() {}")
        self.assert_renames(places)
