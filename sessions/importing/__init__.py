"""Taking in the chat log of a game played online."""
