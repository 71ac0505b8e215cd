"""Questions about a session: why, how likely, and how lucky."""
