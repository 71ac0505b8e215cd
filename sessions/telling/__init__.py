"""A session in words, JSON and pages. Nothing here knows of a terminal or a socket."""
