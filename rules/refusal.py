"""How a rule says no."""


class Refused(Exception):
    """Carries the key of a message and the facts that fill it, so that any language can word it."""

    def __init__(self, key: str, /, **facts: object) -> None:  # attrs cannot take any keyword.
        super().__init__(key, facts)
        self.key, self.facts = key, facts
