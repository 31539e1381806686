"""The benchmark's parts. Each has `measure(bench)`, which yields rows; run.py lists them."""
