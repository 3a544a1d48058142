"""Running a subcommand: arguments in, a sentence and an exit status out."""

import argparse
import io
import os
import re
import sys
import traceback
from collections.abc import Sequence

from . import homework, lab, mark, progress, solve, worksheet

COMMANDS = {
    "solve": solve,
    "worksheet": worksheet,
    "homework": homework,
    "mark": mark,
    "progress": progress,
    "lab": lab,
}
BAD_INPUT, FAILED, INTERRUPTED, PIPE_CLOSED = 2, 70, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Python exits with 1 on any error. Here 1 means an impossible board, so none gets through."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows is not UTF-8
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        status: int = arguments.run(arguments)
        print(end="", flush=True)
        return status
    except ValueError as error:
        print(f"lightsout: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as head, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for Python's last flush
        return PIPE_CLOSED
    except OSError as error:
        print(f"lightsout: {error}.", file=sys.stderr)
        return FAILED
    except Exception:
        traceback.print_exc()
        return FAILED


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="lightsout", description="Linear algebra modulo 2, through the Lights Out puzzle."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        options = commands.add_parser(name, help=command.HELP)
        options.set_defaults(run=command.run)
        if name in words:  # since some read the notebooks, for their help
            command.add_options(options)
    split = words.index("--") if "--" in words else len(words)
    arguments, unknown = parser.parse_known_args(words[:split])
    arguments.passed_on = words[split + 1 :]
    if arguments.command != "lab":
        unknown += arguments.passed_on
    # A board may start with dashes, as in -x-/xxx/-x-, and so look like an option.
    lacks_board = arguments.command == "solve" and arguments.board is None
    if lacks_board and unknown and not re.fullmatch(r"--[a-w][a-z=-]*", unknown[0]):
        arguments.board = unknown.pop(0)
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return arguments
