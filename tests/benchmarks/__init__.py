"""Benchmarks, run with `python -m tests.benchmarks`. They are no tests, and assert nothing."""
