"""The parts of tools/check_optimizer.py."""
