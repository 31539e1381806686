"""Renaming what the compiler reads: scopes, macros, and the names that are refused."""

from lsp_client import LspError, position, span
from marked_case import place_of
from rename_case import RenameCase


class Scopes(RenameCase):
    def test_local_but_not_what_it_hides_or_what_hides_it(self) -> None:
        self.renames("""
            float x; // x
            void main() { float y = x; float $x = x; { float x = $x; x++; } $x += y; }
            """)

    def test_member_but_not_another_struct_s_nor_a_swizzle(self) -> None:
        self.renames("""
            struct A { float $x; };
            struct B { float x; };
            void main() { A a[2]; B b; vec2 v; a[1].$x = b.x + v.x + A(1.0).$x; }
            """)

    def test_struct(self) -> None:
        self.renames("struct $S { int a; }; $S f($S s) { return $S(1); } void main() { $S[2] t; }")

    def test_member_of_a_block_without_an_instance(self) -> None:
        self.renames(
            "layout(binding = 0) uniform U { int $binding; }; void main() { $binding + 1; }"
        )

    def test_one_overload_with_its_prototype(self) -> None:
        self.renames("""
            void $f(int);
            void f(float a) {}
            void main() { $f(1); f(1.0); }
            void $f(int a) {}
            """)

    def test_to_a_name_that_is_shadowed_without_harm(self) -> None:
        self.renames("float b; void main() { b = 1.0; { float $a; $a = 2.0; } }", "b")

    def test_variable_to_a_built_in_function_s_name(self) -> None:
        self.renames("void main() { float $a = length(vec2(1)); $a++; }", "length")

    def test_to_its_own_name_edits_nothing(self) -> None:
        self.assertEqual(self.edits(self.shader("void main() { int $a; }")[0], "a"), [])

    def test_in_a_shader_with_errors(self) -> None:
        text = "void main() { float $a = nothing; float b = 1 + * $a; $a++; }"
        self.assert_renames(self.shader(text, errors=2))

    def test_after_wide_characters_and_with_any_line_ends(self) -> None:
        places = self.mark("a.frag", "#version 450\r\n/* é😀 */ int $a;\rvoid main() { $a++; }\r\n")
        self.open("a.frag")
        self.assert_renames(places)

    def test_word_with_a_line_continuation(self) -> None:
        (place,) = self.shader("int $ab;\nvoid main() { a\\\nb++; }")
        edits = self.at("rename", place, newName="c")["changes"][place.uri]
        self.assertEqual([edit["range"] for edit in edits], [span(1, 4, 1, 6), span(2, 14, 3, 1)])


class Macros(RenameCase):
    def test_macro(self) -> None:
        self.renames("""
            #define $N 2
            #define TWICE ($N * 2)
            #if defined($N) && $N > 1
            float a[$N + TWICE];
            #endif
            #undef $N
            void main() {}
            """)

    def test_parameter(self) -> None:
        self.renames("#define F($a, b) ($a + b.$a)\n#define G(a) a\nint a; void main() {}")

    def test_through_a_body_and_an_argument(self) -> None:
        self.renames("int $a;\n#define ADD(b) ($a + b)\nvoid main() { ADD($a); }")

    def test_all_that_a_body_means_together(self) -> None:
        self.renames("""
            #define STEP $i++
            void f() { int $i; STEP; }
            void g() { int i; }
            void main() { int $i; STEP; }
            """)

    def test_argument_that_is_dropped(self) -> None:
        self.renames("#define CHECK(c)\nvoid main() { int $a; CHECK($a > 0); }")

    def test_not_an_argument_that_is_only_pasted(self) -> None:
        self.renames("#define OLD(n) n##_old\nvoid main() { int $a, a_old; $a = OLD(a); }")

    def test_refuses_a_pasted_name(self) -> None:
        text = "#define OLD(n) n##_old\nvoid main() { int $a_old;\nOLD(a)++; }"
        self.refuses("## makes that name in a.frag:4", text)

    def test_refuses_to_change_a_pasted_name(self) -> None:
        text = "#define PAIR(n) int n, n##2\nvoid main() { PAIR($a); }"
        self.refuses("'a2', which ## makes", text)

    def test_refuses_to_change_a_string(self) -> None:
        text = """
            #extension GL_EXT_debug_printf : require
            #define SHOW(v) debugPrintfEXT(#v, v)
            void main() { int $a = 1; SHOW(a); }
            """
        self.refuses("would compile to another module", text)

    def test_refuses_a_member_that_is_also_a_swizzle(self) -> None:
        text = """
            #define FIRST(v) v.x
            struct S { float $x; };
            void main() { S s; vec2 v; FIRST(s) = FIRST(v); }
            """
        self.refuses("in a.frag:2 it can also mean something built in", text, "y")

    def test_refuses_a_parameter_that_would_capture(self) -> None:
        self.refuses("capture", "int b;\n#define F($a) (a + b)\nvoid main() {}", "b")


class Refusals(RenameCase):
    def test_what_is_not_the_shader_s_own(self) -> None:
        places = self.shader("void $main() { $float a = $sin($gl_FragCoord.$x) + $__LINE__; }")
        causes = ["entry point", "keyword", "built in", "built in", "no name that", "built in"]
        for place, cause in zip(places, causes, strict=True):
            self.assert_refuses(place, cause)
            with self.assertRaisesRegex(LspError, cause):
                self.at("prepareRename", place)

    def test_bad_names(self) -> None:
        (place,) = self.shader("void main() { int $a; }")
        for cause, names in {
            "no identifier": ["", "2a", "a b", "é", "a;"],
            "keyword": ["while", "vec3", "class", "float16_t"],
            "reserved": ["gl_a", "GL_A", "a__b", "defined"],
            "entry point": ["main"],
            "too long": ["a" * 1025],
        }.items():
            for name in names:
                self.assert_refuses(place, cause, name)

    def test_capture(self) -> None:
        self.refuses("capture the name in a.frag:4", "int b;\nvoid main() { int $a;\nb++; }", "b")

    def test_capture_of_a_built_in(self) -> None:
        self.refuses("Cannot rename 'a' to 'step'", "void main() { float $a; step(a, a); }", "step")

    def test_shadowing(self) -> None:
        text = "int $a;\nvoid main() { int b;\na++; }"
        self.refuses("its use in a.frag:4 would be shadowed by the name in a.frag:3", text, "b")

    def test_redeclaration(self) -> None:
        self.refuses("clash with the declaration", "void f(int b) { int $a; } void main() {}", "b")

    def test_second_member(self) -> None:
        self.refuses("clash with the declaration", "struct S { int $a, b; }; void main() {}", "b")

    def test_macro_s_name(self) -> None:
        self.refuses("macro in a.frag:2", "#define B b\nvoid main() { int $a; }", "B")

    def test_predefined_macro_s_name(self) -> None:
        self.refuses("would then have the error", "void main() { int $a; }", "VULKAN")

    def test_macro_to_a_variable_s_name(self) -> None:
        self.refuses("a.frag:3", "#define $A c\nvoid main() { int b; }", "b")

    def test_macro_to_a_name_that_is_tested(self) -> None:
        self.refuses("macro in a.frag:3", "#define $A\n#ifdef B\n#endif\nvoid main() {}", "B")

    def test_overload(self) -> None:
        text = "void g(float a) {}\nvoid $f(int a) {}\nvoid main() {}"
        self.refuses("overload the function in a.frag:2", text, "g")
        self.refuses("capture the name in a.frag:4", text.replace("() {}", "() { g(1); }"), "g")

    def test_overload_of_a_built_in(self) -> None:
        self.refuses("built-in function", "void $f(bool a) {} void main() {}", "sin")


class Protocol(RenameCase):
    def test_prepare_gives_the_word_from_either_end(self) -> None:
        (place,) = self.shader("void main() { int $abc; }")
        for character in (place.start, place.end):
            where = self.at("prepareRename", place._replace(start=character))
            self.assertEqual(place_of(place.uri, where), place)

    def test_no_word(self) -> None:
        (place,) = self.shader("void main() { } // $main")
        self.assertIsNone(self.at("prepareRename", place))
        self.assert_refuses(place, "no name here")

    def test_missing_name(self) -> None:
        (place,) = self.shader("void main() { int $a; }")
        with self.assertRaisesRegex(LspError, "newName"):
            self.client.ask("textDocument/rename", place.uri, position=position(1, 18))

    def test_versions_for_a_client_that_takes_them(self) -> None:
        self.start({"workspace": {"workspaceEdit": {"documentChanges": True}}})
        self.write("glspv.flags", '* -V "-P#extension GL_GOOGLE_include_directive : require"')
        header = self.write("h.glsl", "int a;\n")
        (place,) = self.shader('#include "h.glsl"\nvoid main() { $a++; }')
        changes = self.at("rename", place, newName="b")["documentChanges"]
        self.assertEqual(
            [change["textDocument"] for change in changes],
            [{"uri": place.uri, "version": 1}, {"uri": header, "version": None}],
        )
