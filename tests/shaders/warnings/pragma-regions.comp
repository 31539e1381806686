#version 450
// flags: -V -Wunused-variable
#define DECLARE(name) int name
void main() {
    int before; // warning: unused-variable
#pragma glspv diagnostic push
#pragma glspv diagnostic ignored "unused-variable"
    int silenced;
    DECLARE(silenced_in_macro);
#pragma glspv diagnostic push
#pragma glspv diagnostic warning "-Wshadow"
    {
        int before; // warning: shadow
    }
#pragma glspv diagnostic pop
    {
        int before;
    }
#pragma glspv diagnostic pop
    int after;               // warning: unused-variable
    DECLARE(after_in_macro); // warning: unused-variable
}
