"""Differential testing: the same programs go to glspv and to glslang. See docs/testing.md."""
