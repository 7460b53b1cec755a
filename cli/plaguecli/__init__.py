"""The `plague` command: a module for each command, on the public API alone."""
