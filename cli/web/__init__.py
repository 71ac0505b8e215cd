"""`serve`: the players' pages. The server is loaded only when it starts, so no other verb is slower for it."""
