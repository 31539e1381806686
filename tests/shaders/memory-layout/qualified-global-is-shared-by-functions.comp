#version 460
// flags: -V --target-env vulkan1.2
precise float total;
precise float scratch;
void add() { total += 1.0; }
void main()
{
    scratch = 2.0;
    total = scratch;
    add();
}
// check: (total): * Variable Private
// check: (scratch): * Variable Function
