"""What `bench.py` measures, a module for each part."""
