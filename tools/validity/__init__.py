"""The parts of validate_modules.py."""
