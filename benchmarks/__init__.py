"""Benchmarks: `python -m benchmarks [SECTION...]`. docs/performance.md gives the method."""
