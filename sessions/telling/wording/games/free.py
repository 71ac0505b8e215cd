"""Free rules need no words beyond the common ones."""

WORDS: dict[str, tuple[str, str]] = {}
