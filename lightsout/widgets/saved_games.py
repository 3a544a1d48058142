"""The copy of a game that a notebook saves, and that plays with no kernel.

It has two scripts: the game's own state, and the player, which is the same for every game. One
player serves a whole page, so the lessons keep only the first.
"""

import json
import re
from typing import Any

from .view import script, style_sheet

# Learners keep saved games, and one page may show several notebooks. If the state changes its
# form, give the queue a new number.
QUEUE = "(window.lightsOutGames1 ??= [])"
PLAYER_TAG = '<script class="lo-player">'
PLAYER_PATTERN = re.compile(rf"{PLAYER_TAG}[\s\S]*?</script>")


def saved_game(picture: str, state: dict[str, Any]) -> str:
    """Where scripts may run, the game takes the place of its picture."""
    queued = f"{QUEUE}.push([document.currentScript.parentNode, {_literal(state)}]);"
    return f"<div><div>{picture}<script>{queued} {QUEUE}.mount?.();</script></div>{player()}</div>"


def player() -> str:
    # Line by line, so that an edit to one line changes one line of a saved notebook.
    css = ",\n".join(map(_literal, style_sheet("game.css", "star.css").splitlines()))
    code = script("board.js", "star.js", "game.js", "saved.js").replace("</script", "<\\/script")
    start = f'playSaved({QUEUE}, [\n{css}].join("\\n"));'
    return f"{PLAYER_TAG}(() => {{\n{code}\n{start}\n}})();</script>"


def keep_one_player(notebook: dict[str, Any]) -> None:
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    games = [o["data"] for o in outputs if PLAYER_TAG in o.get("data", {}).get("text/html", "")]
    for data in games[1:]:
        data["text/html"] = PLAYER_PATTERN.sub("", data["text/html"])


def _literal(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
