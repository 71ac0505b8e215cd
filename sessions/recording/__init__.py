"""Starting a session, and adding to it."""
