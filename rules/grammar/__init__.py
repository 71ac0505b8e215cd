"""From a typed line to a command, and what may be typed next."""
