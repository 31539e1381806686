"""The generator's mode for programs that are run: they end, and all that they do is defined.

`program.generate` is the way in. These rules keep the results defined:

- Every variable is written before it is read, and every index, shift and divisor is in range.
- A stored float is a multiple of 1/4 from -8 to 8, and no operation on floats rounds, unless it
  is `precise`. The sign of a zero is never observed.
- An invocation has its own part of each writable memory, and touches another's only between two
  barriers. Barriers and derivatives are in uniform control flow.
- A loop has a counter that nothing can hold back.

The order in which GLSL evaluates operands does not matter, since the unoptimized module fixes it.
"""
