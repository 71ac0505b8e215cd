"""Reading a session: its actions, and the state at any point, as one viewer may see them."""
