"""What the bundle adds to plaguecore. It runs in Pyodide."""
