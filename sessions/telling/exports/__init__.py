"""One module for each kind of export. Each has `write(out, walks)`, and streams."""
