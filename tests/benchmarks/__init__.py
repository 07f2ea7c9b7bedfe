"""Measurements, each beside a baseline from the same run: `python3 build.py --bench`."""
