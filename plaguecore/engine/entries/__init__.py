"""The entries of a log: from moments to bytes, and back."""
