"""Inputs of any size, for tools/check_growth.py."""
