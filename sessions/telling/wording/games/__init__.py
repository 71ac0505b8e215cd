"""Each game's own wording, which takes the place of any common entry with the same key."""
