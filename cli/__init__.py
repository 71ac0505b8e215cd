"""The command line: verbs, console and viewer. Each only shows what sessions.telling made."""
