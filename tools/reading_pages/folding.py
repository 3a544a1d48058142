"""Which code a reader can do without."""

import ast
import re

DRAWS = re.compile(r"display|lo\.(show|draw\w*|play|replay|practice|exam|(plots|widgets)\.\w+)")
MAKES_A_BOARD = re.compile(r"lo\.(Board(\.\w+)?|grid)")

SETS_UP = "Imports and set-up"
PICTURE = "Code behind this"
CHECKS = "Code that checks this"
OTHER = "Code"


def fold_name(source: str, tags: list[str], has_output: bool) -> str | None:
    """What the code is folded under, or None if it should be read."""
    try:
        jobs = set(map(_job, ast.parse(source).body))
    except SyntaxError:  # a magic, or a starter with a gap in it
        jobs = {"other"}
    if "import" in jobs and jobs <= {"import", "board", "name"} and not has_output:
        return SETS_UP
    if "exercise" in tags and jobs != {"check"}:
        return None
    if "draw" in jobs and jobs <= {"import", "board", "check", "draw"}:
        return PICTURE
    if "check" in jobs and jobs <= {"import", "check"}:
        return CHECKS
    if "hide-input" in tags:
        return PICTURE if has_output else OTHER
    return None


def _job(statement: ast.stmt) -> str:
    match statement:
        case ast.Import() | ast.ImportFrom():
            return "import"
        case ast.Assert():
            return "check"
        case ast.For(body=body) if all(_job(each) == "check" for each in body):
            return "check"
        case ast.Expr(ast.Name()):
            return "draw"
        case ast.Expr(value) if _called(value) == "lo.check":
            return "check"
        case ast.Expr(value) | ast.Assign(value=value) if DRAWS.fullmatch(_called(value)):
            return "draw"
        case ast.Assign(value=value):
            return "board" if MAKES_A_BOARD.fullmatch(_called(value)) else "name"
    return "other"


def _called(value: ast.expr) -> str:
    return ast.unparse(value.func) if isinstance(value, ast.Call) else ""
