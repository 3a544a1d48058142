"""What a class has handed in.

`files` lists and opens the files, `namings` describes how each learning system names them, and
`senders` decides who sent each.
"""

from .files import Submitted, Unreadable, downloaded, unpacked
from .senders import Sender, Sent, by_sender

__all__ = ["Sender", "Sent", "Submitted", "Unreadable", "by_sender", "downloaded", "unpacked"]
