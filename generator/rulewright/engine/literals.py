"""Scalars as people type them. Each reader takes text and gives a value, or refuses with an example."""

import re
import unicodedata
from fractions import Fraction

from rulewright.engine import limits
from rulewright.engine.errors import Refusal
from rulewright.engine.values import Cell, Dice, Number, Range, Spelled

_DASHES = str.maketrans("−–—‑⁄", "----/")
_DIGITS = r"\d{1,60}"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?:(?P<decimal>{_DIGITS}(?:\.\d{{0,60}})?|\.{_DIGITS})"
    rf"|(?:(?P<whole>{_DIGITS}) )?(?P<top>{_DIGITS}) ?/ ?(?P<bottom>{_DIGITS}))"
)
_DICE_TERM = re.compile(r"([+-])(?:(\d{0,9})d(\d{1,9}|%)|(\d{1,9}))")
_END = r"([+-]?\d{1,18})"
FLAGS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


def _tidy(text: str) -> str:
    return " ".join(text.translate(_DASHES).split()).lower()


def _quoted(text: str) -> str:
    return f"`{text[:60]}`"


def read_number(text: str) -> Number:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    spaced = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    found = _NUMBER.fullmatch(_tidy(spaced))
    if not found or (found["bottom"] and not int(found["bottom"])):
        hint = "with a point for decimals and no other separator" if "," in text else "such as 3, 1.5 or 1/4"
        raise Refusal(f"{_quoted(text)} is not a number; write one {hint}.")
    if found["decimal"]:
        size = Fraction(found["decimal"])
    else:
        size = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
    number = Spelled(-size if found["sign"] == "-" else size)
    if number.denominator == 1:
        return number.numerator
    number.text = found["sign"].strip("+") + found["decimal"] if found["decimal"] else str(number)
    return number


def number_in(text: str) -> Number | None:
    """The number, if that is all that the text is."""
    try:
        return read_number(text) if text else None
    except Refusal:
        return None


def read_integer(text: str) -> int:
    number = read_number(text)
    if not isinstance(number, int):
        raise Refusal(f"{_quoted(text)} is not a whole number.")
    return number


def read_flag(text: str) -> bool:
    if _tidy(text) not in FLAGS:
        raise Refusal(f"{_quoted(text)} is neither true nor false.")
    return FLAGS[_tidy(text)]


def read_dice(text: str) -> Dice:
    signed = re.sub(r" ?([+-]) ?", r"\1", _tidy(text))
    signed = signed if signed.startswith(("+", "-")) else "+" + signed
    if _DICE_TERM.sub("", signed):
        raise Refusal(f"{_quoted(text)} is not dice, such as 2d6+1.")
    terms, bonus = [], 0
    for sign, count, sides, constant in _DICE_TERM.findall(signed):
        if constant:
            bonus += int(sign + constant)
        else:
            terms.append((int(sign + (count or "1")), 100 if sides == "%" else int(sides)))
    too_many = sum(abs(count) for count, _ in terms) > limits.DICE
    if too_many or any(not 1 <= sides <= limits.SIDES for _, sides in terms):
        raise Refusal(f"{_quoted(text)}: at most {limits.DICE:,} dice, of 1 to {limits.SIDES:,} sides.")
    return Dice(tuple(terms), bonus)


def read_range(text: str) -> Range:
    def end(digits: str) -> int:
        return 100 if digits == "00" else int(digits)  # as percentile tables print it

    tidy = _tidy(text)
    if found := re.fullmatch(rf"{_END}(?: ?(?:-|to|\.\.) ?{_END})?", tidy):
        low, high = end(found[1]), end(found[2] or found[1])
        if low > high:
            raise Refusal(f"The range {_quoted(text)} runs backwards.")
        return Range(low, high)
    if found := re.fullmatch(rf"{_END} ?(?:\+|or more)", tidy):
        return Range(end(found[1]), None)
    if found := re.fullmatch(rf"{_END} or less", tidy):
        return Range(None, end(found[1]))
    raise Refusal(f"{_quoted(text)} is not a range, such as 4, 1-5 or 70+.")


def read_cell(text: str) -> Cell:
    found = re.fullmatch(r"([a-z]{1,3}) ?0*([1-9][0-9]{0,4})", _tidy(text))
    if not found:
        raise Refusal(f"{_quoted(text)} is not a square, such as C4.")
    return Cell(found[1].upper() + found[2])


def read_color(text: str) -> str:
    found = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", _tidy(text))
    if not found:
        raise Refusal(f'{_quoted(text)} is not a colour, such as "#3a7d44" (with the quotes).')
    digits = found[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
