"""The built-in games. Each is found through the entry point group `plaguecore.games`."""
