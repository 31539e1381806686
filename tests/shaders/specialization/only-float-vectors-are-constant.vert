#version 450
layout(constant_id = 0) const float F = 1.0;
layout(constant_id = 1) const double D = 1.0;
void main() {
    vec2 a = vec2(F);
    dvec2 b = dvec2(D);
}
// check: (fvec2) SpecConstantComposite 10(F) 10(F)
// check: (f64vec2) CompositeConstruct 16(D) 16(D)
