"""Sets the lines that hold moves apart from titles, remarks and diagrams."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from pegs.diagram import drawn_row, plain_lines
from pegs.written.tables import plain_rows
from pegs.written.vocabulary import (
    JOINED_LETTERS,
    LETTERS,
    LINK_SIGN,
    OVER,
    TO,
    WORD,
    Style,
    is_known,
    is_prose,
    styles_of,
)

_NAME = r"([a-z]?[0-9]{1,2}|[a-z])\b"
_ALONE = r"(?= ?(?:$|[,.;:!)]|and\b))"
EMPTY_HOLE = re.compile(
    rf"\b{_NAME} (?:is |starts )?(?:empty|vacant)\b(?! (?:hole|space|spot))"
    rf"|\b(?:empty|vacant)(?: hole)?(?: is| at| ?[:=])? {_NAME}{_ALONE}",
    re.IGNORECASE | re.MULTILINE,
)
FINISH = re.compile(
    rf"\b(?:finish|ends?\b|ending|leaving|last peg)[a-z ]{{0,24}} (?:on|in|at) (?:hole )?"
    rf"{_NAME}{_ALONE}",
    re.IGNORECASE | re.MULTILINE,
)
# Things that look like holes, or like moves, and are not.
_REMARKS = re.compile(
    "|".join(
        (
            r"\b(?:https?://|www\.)\S+",
            r"(?:^| )(?:#{1,6} (?![0-9])|// ).*",
            r"\*\*",
            r"^ ?[a-z]:[a-z]=",  # start and finish, in front of mirror letters
            r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?:[ T]\d\d?:[\d:]{2,5})?",
            r"\b\d\d? ?[x×] ?\d\d? (?=board|square|grid)",
            r"\b\d+ pegs?(?: left)?,? on \w+(?:(?:,| and) \w+){0,40}(?= ?(?:$|[.;(]))",
            r"\b\d+(?:\.\d+)? ?(?:ms|seconds)\b|\b\d+\.\d+ s\b",
            r"\b\d+(?:-(?:hole|peg|move|jump)| (?:holes|pegs|marbles|steps))\b",
            r"\b\d+ (?:peg|marble) (?=left|remain)",
            rf"\b\d+ (?:moves|jumps)\b(?! (?:{TO}|{OVER}|from|peg|hole|up|down|left|right|\d))",
            r"\b(?:pegs|left|remaining|moves|jumps) ?[:=] ?\d+(?= ?(?:$|\)|, [a-z]))",
            r"\bpage \d+(?: of \d+)?",
            r"\b(?:numbered|labell?ed|lettered|holes|rows|columns)(?: are)?(?: from)? "
            r"\w{1,2} ?(?:[-–]|to|through|\.\.) ?\w{1,2}\b",
            EMPTY_HOLE.pattern,
            FINISH.pattern,
        )
    ),
    re.IGNORECASE,
)
_LINK = re.compile(rf"{LINK_SIGN}|\b(?:{TO}|{OVER})\b", re.IGNORECASE)
_SIGN = re.compile(LINK_SIGN)
_HALF_MOVE = re.compile(rf"(?:\w{LINK_SIGN}+|\b(?:to|over) )\n|\n (?:to|over)\b", re.IGNORECASE)
_BORDER = re.compile(r"[^\w.·]*")
_FEWEST_ROWS = 4  # of a diagram; a line or two of o and x may be moves in mirror letters
_MOST_MOVE_LINES = 200  # far more than any game has, so an illegal jump comes before the cut


class Layout(NamedTuple):
    heading: str  # what stands before the first move
    diagram: str  # the first one, if it stands before the first move
    lines: list[str]
    styles: list[Style]


def read_layout(text: str) -> Layout:
    lines = [line for line in plain_lines(text) if not _BORDER.fullmatch(line)]
    rest, diagram, diagram_at = _without_diagrams(lines)
    rest = [" ".join(line.split()) for line in plain_rows(rest)]
    bare = _without_keys([_REMARKS.sub(" ", line).strip() for line in rest])
    styles = styles_of("\n".join(bare))
    moves: list[str] = []
    heading = rest
    for at, line in enumerate(bare):
        line = _without_caption(line, styles[0])
        if line and _holds_moves(line, styles[0], has_begun=bool(moves)):
            if not moves:
                first = styles[0].pair.search(rest[at])
                heading = [*rest[:at], rest[at][: first.start() if first else 0]]
                diagram = diagram if diagram_at <= at else ""
            moves.append(line)
            if len(moves) == _MOST_MOVE_LINES:
                break
    return Layout("\n".join(heading), diagram, moves, styles)


def _without_diagrams(lines: list[str]) -> tuple[list[str], str, int]:
    """The other lines, the first diagram, and how many of the other lines come before it."""
    is_row = {line: bool(drawn_row(line)) and not re.search("[ox]-", line) for line in set(lines)}
    rest: list[str] = []
    diagram, diagram_at = "", 0
    for are_rows, group in groupby(lines, is_row.__getitem__):
        run = list(group)
        if not are_rows or len(run) < _FEWEST_ROWS:
            rest += run
        elif not diagram:
            diagram, diagram_at = "\n".join(run), len(rest)
    return rest, diagram, diagram_at


def _without_keys(lines: list[str]) -> list[str]:
    """Blanks a diagram's column labels, and a picture of the board that numbers its holes."""
    kept = list(lines)
    start, last, count = 0, -1, 0
    for at, line in enumerate([*lines, "end"]):
        words = line.replace("|", " ").split()
        if len(words) > 4 and "abcdefghijkl".startswith("".join(words).lower()):
            kept[at] = ""
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 3]
        counts_up = len(numbers) == len(words) > 0 and all(b == a + 1 for a, b in pairwise(numbers))
        if not (counts_up and count and numbers[0] == last + 1):
            if count > 4:
                kept[start:at] = [""] * (at - start)
            start, count = at, 0
        if counts_up and (count or numbers[0] < 2):
            last, count = numbers[-1], count + len(numbers)
    return kept


def _without_caption(line: str, style: Style) -> str:
    """Takes "Solution 2:" off the front of a line."""
    caption, colon, rest = line.partition(": ")
    is_caption = colon and any(map(is_prose, WORD.findall(caption)))
    return rest if is_caption and style.pair.search(rest) and not _linked(caption, style) else line


def _holds_moves(line: str, style: Style, has_begun: bool) -> bool:
    """In doubt, yes: a remark taken for a move is reported, but a move left out would not be."""
    words = WORD.findall(line)
    prose = sum(map(is_prose, words))
    if not prose:
        if style is not JOINED_LETTERS and style.hole.search(line) and style.pair.search(line):
            return True
        # A number by itself, before the moves, is a heading.
        return not all(map(is_known, words)) and (has_begun or not "".join(words).isdecimal())
    if style is JOINED_LETTERS:
        return len(style.pair.findall(line)) > prose
    if _linked(line, style):
        return True
    holes = _holes(line, style)
    if has_begun and len(holes) == 1:  # half of a move, such as "six to 4"
        before, after = line[: holes[0].start()], line[holes[0].end() :]
        return style is not LETTERS and bool(_HALF_MOVE.search(f"{before[-8:]}\n{after[:8]}"))
    return len(holes) > 1 and (has_begun or holes[0].start() == 0)


def _linked(line: str, style: Style) -> bool:
    """Whether a hole in the line is tied to something by a dash, an arrow or "to"."""
    holes = _holes(line, style)
    gaps = [line[one.end() : other.start()] for one, other in pairwise(holes)]
    if any(_LINK.search(gap) and not (_SIGN.search(gap) and WORD.search(gap)) for gap in gaps):
        return True
    # Half of a move, such as "d2-dee".
    return style is not LETTERS and any(_SIGN.match(line, hole.end()) for hole in holes)


def _holes(line: str, style: Style) -> list[re.Match[str]]:
    return [word for word in style.token.finditer(line) if word[1] and not is_known(word[1])]
