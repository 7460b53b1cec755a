"""Judging logs: validation, differences, fairness, seals and whole tournaments."""
