#!/usr/bin/env python3
"""Holds a league and a knockout in the local chat, and saves their pictures beside this script: `club.py BINARY`."""

import sys

import redraw
from rig.local_chat import local_chat

MEMBERS = {"dragon": "용", "sheep": "양", "monkey": "원숭이", "dog": "강아지", "mouse": "생쥐"}
RESULTS = {
    "league": "1 2 승,1 3 승 점수,1 4 무,2 3 승,2 5 패,3 6 승,4 7 승 점수,5 6 승,5 7 무,2 6 승",
    "knockout": "4 5 패,2 7 승,3 6 승 점수,1 5 승",
}


def main(binary: str) -> None:
    with local_chat(binary) as chat:
        chat.names |= MEMBERS
        for command, results in RESULTS.items():
            chat.ask("first", f"/{command}", "참가 신청")
            for count, member in enumerate(["second", *MEMBERS], 2):
                chat.ask(member, f"/{command} join", f"참가 {count}명")
            chat.ask("first", f"/{command} start", "0판 끝")
            for count, result in enumerate(results.split(","), 1):
                picture = chat.ask("first", f"/{command} result {result}", f"중 {count}판 끝")
            redraw.save(command, picture)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
