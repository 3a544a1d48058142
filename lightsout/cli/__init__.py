"""The `lightsout` command, with a module for each of its subcommands."""

from .dispatch import main

__all__ = ["main"]
