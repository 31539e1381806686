#version 450
// Each result has its own type, so that only the right overload fits its variable.
struct II { int x; }; II f(int a, int b) { return II(0); }
struct IU { int x; }; IU f(int a, uint b) { return IU(0); }
struct IF { int x; }; IF f(int a, float b) { return IF(0); }
struct BF { int x; }; BF f(bool a, float b) { return BF(0); }
struct BD { int x; }; BD f(bool a, double b) { return BD(0); }
struct FB { int x; }; FB f(float a, bool b) { return FB(0); }
struct DB { int x; }; DB f(double a, bool b) { return DB(0); }
struct FD { int x; }; FD f(float a, double b) { return FD(0); }
struct DF { int x; }; DF f(double a, float b) { return DF(0); }
struct BB { int x; }; BB f(out bool a, bool b) { return BB(0); }

void before() {
    FB bestForEachArgument = f(1u, true);
    BF bestOfThoseThatFit = f(true, 1);
    f(1u, 1.0); // error: ambiguous-call
}

struct FF { int x; }; FF f(float a, float b) { return FF(0); }

void main() {
    FF declaredSince = f(1u, 1.0);
    f(1.0lf, 1.0lf); // error: no-matching-overload
}
