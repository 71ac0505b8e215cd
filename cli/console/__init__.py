"""The console: `record FILE` at a terminal."""
