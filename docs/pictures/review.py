#!/usr/bin/env python3
"""Reviews and analyses a game in the local chat, and saves the pictures beside this script: `review.py BINARY`."""

import sys

import redraw
from rig.local_chat import local_chat


def main(binary: str) -> None:
    with local_chat(binary) as chat:
        chat.ask("first", "/new", "우리 집 규칙")
        chat.ask("second", "/join", "마와 상")
        chat.ask("second", "/setup 마상상마", "한의 상차림")
        chat.ask("first", "/setup 마상상마", "차례예요")
        chat.play(" ".join([redraw.OPENING, redraw.CAPTURE, redraw.ENDING, redraw.CHECKMATE]))
        redraw.save("review", chat.ask("first", "/review", "정확도"))
        redraw.save("analysis", chat.ask("first", "/analyse g1:42", "검토"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
