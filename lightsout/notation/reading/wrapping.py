"""Taking off the wrapping: what a language, a table or a chat puts round the rows of a board.

No step takes away a line end, so that a refusal can still give the number of a line.
"""

import re

ROW_END = "\v"  # ends a row inside a line
ONE_AT_A_TIME = "give one board at a time"

# Each pattern is replaced by the text beside it, in this order.
REPLACEMENTS = {
    # Markdown's fence, Excel's sep=; and Python's prompt, or what starts a quotation or a comment
    r"^ *(```\w*|sep=.|>>> \w+) *$|^ *(>|//) ": "",
    # A comment after a row of a list
    r"(?<!,)([]}],?) +(//|#) .*$": r"\1",
    # The empty heading of a Markdown table
    r"^[| ]+$(?=\n[| :]*---)": "",
    # R's labels, [,1] above and [1,] beside
    r"^( *\[,\d+\])+ *$|^ *\[\d+,\] (?= *[^\s,])": "",
    # LaTeX's environments, rules, brackets and dollars
    r"\\(begin|end)\{\w+\*?\}(\{[lcr| ]+\})?|\\(hline|left|right)\b|\\[][]|^ *\$\$?|\$\$? *$": "",
    # Quotes round a whole line, or at one end of it
    r"""^(?!""$) *(?:["']*([^"'\n]*)["']+,? *|["']+([^"'\n]*))$""": r"\1\2",
    # A question's letter, such as (a)
    r"^ *\([a-e]\) *$": "",
    # A slash where the line's end ends the row already
    r"/ *$": "",
    # LaTeX's line end, and one copied from inside quotes
    r"\\\\|\\n": ROW_END,
    # The uprights of a drawn table, and then the rest of it
    "[│┃║]": "|",
    "[\u2500-\u257f]": "=",
}
TICK_BOXES = re.compile(r"^( *\[ ?[^][,;\n]? ?\]){2,} *$", re.MULTILINE)  # [x][ ][x]
IN_A_BOX = re.compile(r"\[(.*?)\]")

INNERMOST = r"[\[({]([^][(){}]*+)[])}]"  # brackets of any kind, with no others inside
LIST = re.compile(
    r"^ *+(?:(?:\{\s*)?(?:[^\[({\n]|\[\w*\]){1,80}[=:] *)?"  # b =
    r"(?:[A-Za-z][\w.]{1,40} ?\(\s*(?=[\[(]))?"  # np.array(
    rf"(?:(?P<flat>{INNERMOST})"  # [1 0; 0 1]
    rf"|(?:[\[({{]\s*+)?(?P<nested>(?:{INNERMOST}[\s,;]*+)++)[])}}]?)"  # or [[1, 0], [0, 1]]
    r"(?:\s*,\s*\w+=(?:\([^()]*\)|[^,()]+))*"  # , dtype=int8
    r"(?:\s*[)}])?[ ,;]*$",  # );
    re.MULTILINE,
)
NESTED_ROW = re.compile(INNERMOST + r"[\s,;]*")
FLAT_ROW = re.compile(r"([^;\n\v]*)[;\n\v]?")
THREE_DEEP = re.compile(r"\[\s*\[\s*\[")

ROW_NUMBER = re.compile(
    r" *(?:(?:row|r) ?)?(\d{1,4}|[a-z])"  # "Row 2", "2" or "b"
    r"(?: ?[:)]|\.(?= ))"  # and its colon, bracket or full stop
    r"(?!.*\d\.)",  # but not the start of "1. 0. 1.", which is three floats
    re.IGNORECASE,
)


def unwrap(lines: list[str]) -> list[str]:
    r"""As many lines, with only their rows.

    >>> unwrap(["```", "b = [[1, 0],", "     [0, 1]]"])
    ['', '1, 0\x0b', '0, 1\x0b']
    """
    text = "\n".join(lines)
    for pattern, replacement in REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    text = TICK_BOXES.sub(lambda line: "\t".join(IN_A_BOX.findall(line[0])), text)
    _require_one_list(text)
    text = LIST.sub(_rows_of_list, text)
    return _without_row_numbers(text.split("\n"))


def _require_one_list(text: str) -> None:
    """A list of several rows is a whole board."""
    boards = [found for found in LIST.finditer(text) if ROW_END in _rows_of_list(found).strip()]
    if len(boards) > 1 or THREE_DEEP.search(text):
        raise ValueError(f"These lists hold two boards or more: {ONE_AT_A_TIME}.")


def _rows_of_list(found: re.Match[str]) -> str:
    """The rows of a bracketed list, each on the line where it began."""
    if found["nested"]:
        start, end = found.span("nested")
        rows = NESTED_ROW.sub(_row_of_list, found["nested"])
    else:
        start, end = found.span("flat")
        rows = FLAT_ROW.sub(_row_of_list, found["flat"][1:-1])
    before = found.string[found.start() : start]
    after = found.string[end : found.end()]
    return _line_ends(before) + rows + _line_ends(after)


def _row_of_list(found: re.Match[str]) -> str:
    cells = " ".join(found[1].split()).rstrip(",")
    return cells + ROW_END + _line_ends(found[0])


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")


def _without_row_numbers(lines: list[str]) -> list[str]:
    """They are taken off only if they count up.

    >>> _without_row_numbers(["Row 1: X.", "Row 2: .X"])
    [' X.', ' .X']
    """
    matches = [ROW_NUMBER.match(line) for line in lines]
    labels = [match[1].lower() for match in matches if match]
    numbers = [int(label) if label.isdecimal() else ord(label) for label in labels]
    if len(numbers) < 2 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return lines
    pairs = zip(lines, matches, strict=True)
    return [line[match.end() :] if match else line for line, match in pairs]
