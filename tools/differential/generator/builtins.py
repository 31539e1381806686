"""The core language's built-in functions, as rows for `templates`."""

from .templates import Table

# Those that glslang folds, and so takes in constant expressions. It folds abs and sign wrongly
# for integers of other widths than 32 bits.
FOLDING = Table("""
f:16,32 T $(radians|degrees|sin|cos|tan|asin|acos|atan|exp|log|exp2|log2)($T)
f:16,32 T $(sinh|cosh|tanh|asinh|acosh|atanh)($T)
f:16,32 T $(pow|atan)($T, $T)
f T $(sqrt|inversesqrt|abs|sign|floor|trunc|round|roundEven|ceil|fract|normalize)($T)
i:32 T $(abs|sign)($T)
f T mod($T, $($T|$S))
iuf T $(min|max)($T, $($T|$S))
iuf:32 T $(min|max)($($T, $~T|$~T, $T|$T, $~S))
f:32 T $(pow|atan|mod|step)($T, $~T)
iuf:32 T clamp($T, $~S, $~S)
f:32 T smoothstep($~S, $~S, $T)
f:32 T $(exp|sin)($~T)
f:32 S $(dot|distance)($~T, $T)
iuf T clamp($T, $($T, $T|$S, $S))
f T mix($T, $T, $($T|$S|$B))
f:32 T mix($T, $~T, $~S)
f T step($($T|$S), $T)
f T smoothstep($($T, $T|$S, $S), $T)
f B $(isnan|isinf)($T)
f:32 I floatBitsToInt($T)
f:32 U floatBitsToUint($T)
f:32 T intBitsToFloat($I)
f:32 T uintBitsToFloat($U)
f S length($T)
f S $(dot|distance)($T, $T)
f/3 T cross($T, $T)
f T reflect($T, $T)
f T faceforward($T, $T, $T)
f:32 T refract($T, $T, $S)
iuf/234 B $(lessThan|lessThanEqual|greaterThan|greaterThanEqual)($T, $T)
biuf/234 B $(equal|notEqual)($T, $T)
b/234 S $(any|all)($T)
b/234 T not($T)
""")

RUN_TIME = Table("""
f T modf($T, $&T)
f:32,64 T frexp($T, $&I)
f:32,64 T ldexp($T, $I)
iu:32 I $(bitCount|findLSB|findMSB)($T)
iu:32 T bitfieldReverse($T)
iu:32 T bitfieldExtract($T, $int, $int)
iu:32 T bitfieldInsert($T, $T, $int, $int)
u:32 T $(uaddCarry|usubBorrow)($T, $T, $&T)
u:32 void umulExtended($T, $T, $&T, $&T);
i:32 void imulExtended($T, $T, $&T, $&T);
- uint $(packUnorm2x16|packSnorm2x16|packHalf2x16)($vec2)
- uint $(packUnorm4x8|packSnorm4x8)($vec4)
- vec2 $(unpackUnorm2x16|unpackSnorm2x16|unpackHalf2x16)($uint)
- vec4 $(unpackUnorm4x8|unpackSnorm4x8)($uint)
""")

MATRICES = Table("""
f/m T matrixCompMult($T, $T)
f/m R transpose($T)
f/q T inverse($T)
f/q S determinant($T)
- mat2x3 outerProduct($vec3, $vec2)
- mat4 outerProduct($vec4, $vec4)
""")
