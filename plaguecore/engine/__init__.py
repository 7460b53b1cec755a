"""The core, which knows no game. `plaguecore.kit` hands on the names that a game needs."""
