"""Definitions, declarations, types, references and highlights."""

from marked_case import INCLUDES, MarkedCase, Place, place_of


class Definitions(MarkedCase):
    def test_innermost_declaration(self) -> None:
        declaration, use = self.shader("int a;\nvoid main() { int $a; { $a++; int a; } }")
        self.assertEqual(self.locations("definition", use), [declaration])

    def test_overload_and_its_prototype(self) -> None:
        text = "void $f(int); void f(float a) {}\nvoid main() { $f(1); }\nvoid $f(int a) {}"
        prototype, call, definition = self.shader(text)
        self.assertEqual(self.locations("definition", call), [definition])
        self.assertEqual(self.locations("declaration", call), [prototype])

    def test_declaration_without_a_prototype(self) -> None:
        definition, call = self.shader("void $f() {} void main() { $f(); }")
        self.assertEqual(self.locations("declaration", call), [definition])

    def test_each_meaning_in_a_macro_s_body(self) -> None:
        text = "#define STEP $a++\nvoid f() { int $a; STEP; }\nvoid main() { int $a; STEP; STEP; }"
        use, *declarations = self.shader(text)
        self.assertEqual(self.locations("definition", use), declarations)

    def test_macro_and_not_what_it_pastes(self) -> None:
        macro, call = self.shader("#define $V(n) v##n\nvoid main() { int v1; $V(1)++; }")
        self.assertEqual(self.locations("definition", call), [macro])

    def test_in_an_include_whatever_line_says(self) -> None:
        (declaration,) = self.mark("h.glsl", "#line 90\nint $a;\n")
        path, use = self.shader(f'{INCLUDES}#include "$h.glsl"\n#line 7\nvoid main() {{ $a++; }}')
        self.assertEqual(self.locations("definition", use), [declaration])
        self.assertEqual(self.locations("definition", path), [Place(declaration.uri, 0, 0, 0)])

    def test_none_for_a_built_in(self) -> None:
        for place in self.shader("void main() { $sin($gl_FragCoord); $ }"):
            self.assertEqual(self.locations("definition", place), [])

    def test_types(self) -> None:
        struct, block, *uses, basic = self.shader("""
            struct $S { int a; };
            layout(binding = 0) uniform $U { S s[2]; } u;
            S f() { return $u.$s[0]; }
            void main() { $f().$a; }
            """)
        found = [self.locations("typeDefinition", use) for use in [*uses, basic]]
        self.assertEqual(found, [[block], [struct], [struct], []])


class References(MarkedCase):
    def references(self, place: Place, with_declaration: bool = True) -> list[Place]:
        return self.locations("references", place, context={"includeDeclaration": with_declaration})

    def test_with_and_without_the_declaration(self) -> None:
        places = self.shader(
            "#define STEP $a++\nvoid main() { int $a; STEP; STEP; $a--; { int a; } }"
        )
        self.assertEqual(self.references(places[0]), places)
        self.assertEqual(self.references(places[1], False), [places[0], places[2]])

    def test_in_all_shaders_that_see_the_declaration(self) -> None:
        places = self.mark("h.glsl", "int $a;\nvoid f() { $a++; }\n")
        text = f'#version 450\n{INCLUDES}#include "h.glsl"\nvoid main() {{ $a--; }}'
        places += self.mark("a.frag", text) + self.mark("b.vert", text)
        self.mark("c.frag", "#version 450\nint a;\nvoid main() { a--; }")
        for place in places:
            self.assertEqual(self.references(place), sorted(places))

    def test_of_a_built_in(self) -> None:
        places = self.shader("void main() { $abs($abs(1)); }")
        self.assertEqual(self.references(places[0]), places)

    def test_highlights_stay_in_the_file_and_tell_writes(self) -> None:
        self.write("h.glsl", "void f() { a++; }\n")
        places = self.shader(f'{INCLUDES}int $a;\n#include "h.glsl"\nvoid main() {{ $a = $a; }}')
        found = self.at("documentHighlight", places[2])
        self.assertEqual([place_of(places[0].uri, each["range"]) for each in found], places)
        self.assertEqual([each["kind"] for each in found], [1, 3, 2])
