#version 450
// flags: -V -Wall
#define NOTHING
layout(binding = 0) buffer Data { bool done; uint n; };
void main() {
    if (done); // warning: empty-body
    for (int i = 0; i < 4; i++); // warning: empty-body
    {
        n++;
    }
    while (n > 4) ; // warning: empty-body
        n--;
    while (atomicExchange(n, 1) == 1);
    if (done) NOTHING;
    if (done)
        ;
    if (done); else n++;
    if (done = true) // warning: assignment-in-condition
        n++;
    while (done = n > 1) // warning: assignment-in-condition
        n--;
    if ((done = n > 1))
        n++;
    while (bool more = n > 1)
        n--;
}
