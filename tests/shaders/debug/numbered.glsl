#line 70 1
float half_of(float x) { return x / 2; }
