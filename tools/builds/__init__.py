"""What tools/compare_builds.py gives to each build."""
