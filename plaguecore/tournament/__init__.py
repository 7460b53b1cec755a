"""Many logs: an event's terms, its results sheet, the standings and the report."""
