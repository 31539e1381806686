"""A seeded generator of valid, well-typed programs. `shader.generate` is the way in."""
