#version 450
struct One { float a; };
void main() {
    float x = 1.0;
    One made
        = One(x
        );
    One listed[1] =
        {
            {x}
        };
}
// flags: -V -g
// check: Line 1 7 0
// check: CompositeConstruct
// check: Line 1 5 0
// check: Line 1 10 0
// check: Line 1 8 0
// check: CompositeConstruct
// check-not: Line 1 9 0
