"""Renaming in text that the compiler skips, and in code that other configurations read anew."""

from rename_case import RenameCase


class SkippedGroups(RenameCase):
    def test_use_but_not_another_scope_s(self) -> None:
        self.renames("""
            void f() { int a;
            #if 0
                a++;
            #endif
            }
            void main() { int $a;
            #ifdef X
                $a++; s.a++; // a
                { vec2 b, a = $a; a++; }
                for (int a = 0; a < 2; a++) if (a > 0) a--; else a++;
                $a--;
            #endif
            }
            """)

    def test_global_but_not_parameters_members_or_layouts(self) -> None:
        self.renames("""
            const int $set = 1;
            #if 0
            layout(set = $set) uniform U { int set; } u;
            int f(int set) { return set; }
            int g(in Thing[2] set) { return set[0]; }
            int h(coopmat<float, 1, 2, 3, 4> set) { return set[0]; }
            int i() { return $set; }
            #pragma set
            #error set
            Someone's "set" of prose.
            #endif
            void main() {}
            """)

    def test_declarations_that_take_turns(self) -> None:
        self.renames("""
            void main() {
            #if defined(X)
                float b, $a = 1.0;
            #elif defined(Y)
                double $a;
            #else
                int $a;
            #endif
                $a++;
            }
            """)

    def test_global_that_a_missing_local_would_uncover(self) -> None:
        self.renames("""
            int $a;
            void main() {
            #ifndef X
                int $a;
            #endif
                $a++;
            }
            """)

    def test_local_under_the_same_condition_hides(self) -> None:
        self.renames("""
            int $a;
            void main() { $a++;
            #ifdef X
                int a;
            #endif
            #if defined(X)
                a++;
            #endif
            }
            """)

    def test_heads_that_take_turns(self) -> None:
        for brace, body in (("{", ""), ("", "{")):
            self.renames(f"""
                int a;
                #ifdef X
                void f(float $a) {brace}
                #else
                void f(int $a) {brace}
                #endif
                {body} $a++; }}
                void main() {{ a++; }}
                """)

    def test_heads_that_follow_whole_functions(self) -> None:
        self.renames("""
            #ifdef X
            void f(float $a) {
            #else
            void g(int a) {}
            void f(int $a) {
            #endif
                $a++;
            }
            void main() {}
            """)

    def test_names_of_a_struct_that_take_turns(self) -> None:
        self.renames(
            "#ifdef X\nstruct $S\n#else\nstruct $S\n#endif\n{ int a; };\nvoid main() { $S s; }"
        )

    def test_name_that_thousands_of_scopes_declare(self) -> None:
        functions = "".join(f"void f{i}(int a) {{ a++; }}\n" for i in range(5000))
        self.renames(
            f"#if 0\n{functions}#endif\nvoid main() {{ int $a;\n{'{ int a; a++; }' * 5000} }}"
        )

    def test_refuses_absurd_nesting(self) -> None:
        (place,) = self.mark(
            "a.frag", "#version 450\nint $a;\n#if 0\n" + "#if 0\n" * 5000 + "#endif\n" * 5001
        )
        self.assert_refuses(place, "too large to check")

    def test_brace_that_one_group_opens_and_another_closes(self) -> None:
        self.renames("""
            void main() { int $a;
            #ifdef X
                if ($a > 0) {
            #endif
                $a++;
            #ifdef X
                }
                $a--;
            #endif
            }
            """)

    def test_member_by_the_type_of_its_owner(self) -> None:
        self.renames("""
            struct A { float $x; };
            struct B { float x; A inner[2]; };
            A make();
            void main() { A a; B b; vec2 v;
            #if 0
                a.$x = b.x + b.inner[1].$x + make().$x + (a).$x + A(1.0).$x + v.x + sin(v).x;
            #endif
            }
            """)

    def test_members_of_types_that_take_turns(self) -> None:
        self.renames("""
            struct A { float $m; };
            struct B { float $m; };
            struct C { float m; };
            #ifdef X
            #define T A
            #else
            #define T B
            #endif
            void main() { T t; t.$m++; }
            """)

    def test_only_member_of_its_name(self) -> None:
        self.renames(
            "struct A { int $m; };\n#if 0\nint f() { return what.$m; }\n#endif\nvoid main() {}"
        )

    def test_refuses_a_member_of_an_unknown_owner(self) -> None:
        text = """
            struct A { int $m; }; struct B { int m; };
            #ifdef OWNER
            int f() { return OWNER.m; }
            #endif
            void main() {}
            """
        self.refuses("uncertain what that name means in a.frag:4", text)

    def test_refuses_a_member_that_takes_turns_with_a_swizzle(self) -> None:
        text = """
            struct A { float $x, weight; };
            #ifdef X
            #define T vec2
            #else
            #define T A
            #endif
            T t;
            void main() { t.x++; }
            """
        self.refuses("in a.frag:9 it is a swizzle in some configuration", text)
        self.renames(text.replace("t.x++;", "t.$x += t.weight;"))

    def test_overloads_together(self) -> None:
        self.renames("""
            void $f(int a) {}
            void $f(float a) {}
            #ifdef X
            float v;
            #else
            int v;
            #endif
            void main() { $f(v); }
            """)

    def test_overload_of_a_built_in_as_the_compiler_resolves_it(self) -> None:
        self.renames("""
            bool $sin(bool a) { return a; }
            void main() {
            #ifndef X
                $sin(true);
            #elif Y
                $sin(false); sin(1.0);
            #endif
            }
            """)

    def test_refuses_such_an_overload_in_a_group_that_does_not_compile(self) -> None:
        text = "bool $sin(bool a) { return a; }\nvoid main() {\n#ifdef X\nsin(X);\n#endif\n}"
        self.refuses("uncertain what that name means in a.frag:5", text)

    def test_refuses_a_stand_in_for_a_built_in(self) -> None:
        text = "#ifndef HALF\n#define $float16_t float\n#endif\nvoid main() { float16_t a; }"
        self.refuses("where the declaration in a.frag:3 is skipped", text)

    def test_variable_but_not_the_built_in_of_its_name(self) -> None:
        self.renames("#if 0\nfloat f() { return step(1, 2); }\n#endif\nfloat $step; void main() {}")

    def test_refuses_capture_and_shadowing(self) -> None:
        self.refuses("capture", "int b; void main() { int $a;\n#if 0\nb++;\n#endif\n}", "b")
        self.refuses(
            "shadowed", "void main() { int $a;\n#if 0\n{ int b = 1; a++; }\n#endif\n}", "b"
        )
        self.refuses("capture", "void main() { int $a;\n#if 0\nabs(1);\n#endif\n}", "abs")
        self.refuses("macro", "#if 0\n#define b 1\n#endif\nvoid main() { int $a; }", "b")

    def test_refuses_where_brackets_do_not_balance(self) -> None:
        text = "void f() { int a; }\nvoid main() { int $a;\n#if 0\n} a++;\n#endif\n}"
        self.refuses("uncertain", text)


class Macros(RenameCase):
    def test_definitions_that_take_turns(self) -> None:
        self.renames("""
            #if X
            #define $N 1
            #elif Y
            const int $N = 2;
            #else
            #define $N 3
            #endif
            void main() { int a[$N]; }
            """)

    def test_guard_without_a_caution(self) -> None:
        self.renames("#ifndef $G\n#define $G\n#endif\nvoid main() {}")
        self.assertEqual(self.cautions(), [])

    def test_default_with_a_caution(self) -> None:
        self.renames("#if !defined($N)\n#define $N 4\n#endif\nvoid main() { int a[$N]; }")
        self.assertIn("A build that passes -DN must now pass -Dfresh.", self.cautions())

    def test_local_that_an_option_stands_in_for(self) -> None:
        self.renames("void main() {\n#ifndef $N\nconst int $N = 4;\n#endif\nint a[$N]; }")
        self.assertIn("A build that passes -DN must now pass -Dfresh.", self.cautions())

    def test_body_that_only_a_skipped_group_expands(self) -> None:
        self.renames("""
            #define INNER $a++
            #define OUTER INNER
            #define OWN { int a; a++; }
            int a;
            void main() { int $a;
            #if 0
                OUTER; OWN;
            #endif
            }
            """)

    def test_member_of_an_argument(self) -> None:
        self.renames("""
            struct A { int $m; }; struct B { int $m; }; struct C { int m; };
            #define GET(s) (s).$m
            void main() { A a; B b; GET(a);
            #if 0
                GET(b);
            #endif
            }
            """)

    def test_body_that_declares(self) -> None:
        self.renames("""
            #ifdef X
            #define SETUP float $a
            #else
            #define SETUP int $a
            #endif
            void f() { int a; }
            void main() { SETUP; $a++; }
            """)

    def test_name_that_an_argument_declares(self) -> None:
        self.renames("""
            #define FIELD(type, name) type name;
            struct A { FIELD(int, $m) }; struct B { int m; };
            void main() { A a;
            #if 0
                a.$m++;
            #endif
            }
            """)

    def test_body_that_nothing_expands(self) -> None:
        self.renames("#define F (2 * $a)\nint $a;\nvoid main() { int a; }")
        self.renames("#define F (2 * $a)\nvoid main() { int $a; }")

    def test_refuses_such_a_body_with_two_meanings(self) -> None:
        self.refuses("in a macro", "#define F a\nvoid f() { int a; } void main() { int $a; }")

    def test_refuses_what_a_skipped_call_pastes(self) -> None:
        text = "#define V(n) v_##n\nint $v_a, v_b; void main() {\n#if 0\nV(a)++;\n#endif\n}"
        self.refuses("## makes that name in a.frag:5", text)
        self.renames(text.replace("$v_a, v_b", "v_a, $v_b"))

    def test_macros_that_name_each_other(self) -> None:
        self.renames("""
            struct S { int $m; };
            #if 0
            #define A B.$m
            #define B A.$m
            #define C(x) C(C(x).$m)
            void f() { A; C(B); }
            #endif
            void main() {}
            """)
