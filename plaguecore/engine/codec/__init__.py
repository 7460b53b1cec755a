"""Values in their other forms: plain data, bytes, and a command's line of text."""
