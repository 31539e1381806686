"""The compiler of the built-in definition files."""
