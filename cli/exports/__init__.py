"""One module for each kind of export. Each has `write(out, words, history, walk)`, and streams."""
