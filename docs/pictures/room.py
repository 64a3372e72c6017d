#!/usr/bin/env python3
"""Saves the picture of a room on a phone beside this script: `room.py BINARY`."""

import sys
from pathlib import Path

from redraw import OPENING
from rig.phone import first_phone
from rig.room import Member, rooms

PLIES = 12


def main(binary: str) -> None:
    with rooms(binary, JANGGI_PACING="off") as bot, first_phone((390, 844), Path(__file__).parent) as phone:
        rabbit = Member(bot.owner_link, "토끼")
        rabbit.say("/room title 설날 장기방")
        phone.speak("ko")
        phone.join(rabbit.link, "호랑이")
        phone.say("/new")
        rabbit.say("/join")
        rabbit.say("/setup 마상상마")
        phone.say("/setup 마상상마")
        for ply, move in enumerate(OPENING.split()[:PLIES]):
            phone.find("#strip .theirs" if ply % 2 else "#strip .move")
            (rabbit if ply % 2 else phone).say(move)
        phone.find("article.bot:last-child", f"{PLIES}. ")
        phone.shows_whole_picture()
        phone.value("document.activeElement.blur()")
        phone.look("room")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
