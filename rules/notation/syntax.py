"""Arithmetic with dice in it: the tokens, and the tree that they make.

sum     = product (("+" | "-") product)*
product = signed ("*" signed | "/" signed ("F" | "U" | "C" | "R")?)*
signed  = ("+" | "-") signed | dice
dice    = term? "D" term? (("KH" | "KL" | "DH" | "DL") term? | "MAX" | "MIN")? | term
term    = NUMBER | "(" sum ")"
"""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

import attrs

from rules.engine.values import LEAN
from rules.refusal import Refused
from rules.words.spelling import within

MOST_DICE = 200
MOST_SIDES = 10_000
MOST_TOKENS = 200
MOST_NESTING = 20
LARGEST = 10**15

_TOKEN = re.compile(r"[0-9]+|[<>!=]+|K[HL]|D[HL]|MAX|MIN|T[YZ]|.")
_SPELLINGS = {"=<": "<=", "=>": ">=", "!=": "<>", "=!": "<>", "==": "="}
_SPELLINGS |= dict.fromkeys("≧≥⩾", ">=") | dict.fromkeys("≦≤⩽", "<=") | {"≠": "<>"}
COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<>": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}


class NotNotation(Exception):
    """The text is not in the notation at all."""


class Dice(NamedTuple):
    number: int
    sides: int
    keep: str = ""  # KH, KL, DH or DL
    how_many: int = 0


class Operation(NamedTuple):
    sign: str  # + - * /, or with no left side a negation (-) or brackets (()
    left: "Node | None"
    right: "Node"
    rounding: str = ""


Node = int | Dice | Operation


def calculate(sign: str, left: int, right: int, rounding: str = "") -> int:
    if sign != "/":
        value = left + right if sign == "+" else left - right if sign == "-" else left * right
        return value if abs(value) <= LARGEST else within(value, -LARGEST, LARGEST)
    if right == 0:
        raise Refused("divide-by-zero")
    if rounding == "R":  # Halves go away from zero.
        return (2 * abs(left) + abs(right)) // (2 * abs(right)) * (1 if (left < 0) == (right < 0) else -1)
    return -(-left // right) if rounding in ("U", "C") else left // right


def constant(node: Node) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Dice):
        raise NotNotation
    if node.sign == "(":
        return constant(node.right)
    return calculate(node.sign, 0 if node.left is None else constant(node.left), constant(node.right), node.rounding)


def spell(node: Node) -> str:
    if isinstance(node, Dice):
        return f"{node.number}D{node.sides}{node.keep}{node.how_many if node.keep else ''}"
    if isinstance(node, int):
        return str(node)
    return join(node, "" if node.left is None else spell(node.left), spell(node.right))


def join(node: Operation, left: str, right: str) -> str:
    return f"({right})" if node.sign == "(" else f"{left}{node.sign}{right}{node.rounding}"


def checked(number: int, sides: int, least: int = 0) -> tuple[int, int]:
    if not least <= number <= MOST_DICE:
        raise Refused("dice-count", least=least, most=MOST_DICE)
    if not 1 <= sides <= MOST_SIDES:
        raise Refused("dice-sides", most=MOST_SIDES)
    return number, sides


@attrs.define(**LEAN)
class Tokens:
    """BCDice tidies the signs of a roll (`--3` is `+3`) but prints a calculation as typed, hence `tidy`."""

    _left: list[str]  # Last first, above an empty one that marks the end.
    _tidy: bool
    _nesting: int = 0
    saw_dice: bool = False

    @classmethod
    def of(cls, text: str, *, tidy: bool = True) -> "Tokens":
        found = [_SPELLINGS.get(token, token) for token in reversed(_TOKEN.findall(text))]
        if len(found) > MOST_TOKENS:
            raise Refused("roll-too-long", most=MOST_TOKENS)
        return cls(["", *found], tidy)

    def peek(self) -> str:
        return self._left[-1]

    def letter_after_term(self, skip: int = 0) -> str:
        """Looks ahead, past `skip` tokens and one term, to the token that tells what kind of dice these are."""
        depth = 0
        for index in range(len(self._left) - 1 - skip, 0, -1):
            depth += (self._left[index] == "(") - (self._left[index] == ")")
            if depth == 0:
                return self._left[index - 1]
        return ""

    def take(self, *tokens: str) -> str:
        return self._left.pop() if self._left[-1] in tokens else ""

    def need(self, *tokens: str) -> str:
        if not (token := self.take(*tokens)):
            raise NotNotation
        return token

    def end(self) -> None:
        if self._left[-1]:
            raise NotNotation

    def sum(self) -> Node:
        return self.continued(self.product())

    def continued(self, node: Node) -> Node:
        """With whatever is added to it or taken from it next."""
        while sign := self.take("+", "-"):
            right = self.product()
            if self._tidy and (negated := _negated(right)) is not None:
                sign, right = "+" if sign == "-" else "-", negated
            node = Operation(sign, node, right)
        return node

    def product(self) -> Node:
        node = self._signed()
        while sign := self.take("*", "/"):
            right = self._signed()
            rounding = self.take("F", "U", "C", "R") if sign == "/" else ""
            if rounding in ("U", "C"):
                rounding = "U" if self._tidy else "C"
            node = Operation(sign, node, right, rounding)
        return node

    def _signed(self) -> Node:
        sign = self.take("+", "-")
        if not sign:
            return self._dice()
        node = self._signed()
        if sign == "+":
            return node
        negated = _negated(node) if self._tidy else None
        return Operation("-", None, node) if negated is None else negated

    def _dice(self) -> Node:
        count = None if self.peek() == "D" else self.term()
        if not self.take("D"):
            assert count is not None
            return count
        sides = self._optional_number()
        if count is None and sides in (None, 66):  # A lone D66 is a command of its own.
            raise NotNotation
        self.saw_dice = True
        dice = checked(1 if count is None else constant(count), 6 if sides is None else sides)
        if extreme := self.take("MAX", "MIN"):
            return Dice(*dice, "KH" if extreme == "MAX" else "KL", 1)
        if keep := self.take("KH", "KL", "DH", "DL"):
            how_many = self._optional_number()
            return Dice(*dice, keep, 1 if how_many is None else within(how_many, 0, LARGEST))
        return Dice(*dice)

    def _optional_number(self) -> int | None:
        return constant(self.term()) if self.peek() == "(" or "0" <= self.peek()[:1] <= "9" else None

    def term(self) -> Node:
        if "0" <= self.peek()[:1] <= "9":
            return within(int(self._left.pop().lstrip("0")[:20] or 0), 0, LARGEST)
        self.need("(")
        self._nesting += 1
        if self._nesting > MOST_NESTING:
            raise Refused("roll-too-deep", most=MOST_NESTING)
        node = Operation("(", None, self.sum())
        self._nesting -= 1
        self.need(")")
        return node


def _negated(node: Node) -> Node | None:
    return node.right if isinstance(node, Operation) and node.sign == "-" and node.left is None else None
