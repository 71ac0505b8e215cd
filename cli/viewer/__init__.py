"""The viewer: `replay FILE` at a terminal."""
