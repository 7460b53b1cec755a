"""Judging one log: validation, differences, seals and receipts."""
