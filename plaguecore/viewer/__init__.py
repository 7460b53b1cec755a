"""The replay page: one HTML file that works offline."""
