"""`plague play` at the keyboard."""
