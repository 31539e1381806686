"""Differential testing of every built-in overload. `comparison.py` is the command."""
