"""The command line: verbs, console, viewer, exports, and all wording."""
