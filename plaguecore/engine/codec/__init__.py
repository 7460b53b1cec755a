"""Values in their other forms: dicts, bytes, a command's line of text, and JSON Schema."""
