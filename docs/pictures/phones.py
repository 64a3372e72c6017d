#!/usr/bin/env python3
"""Saves the touch board's pictures beside this script: `phones.py BINARY`."""

import sys
from contextlib import closing
from pathlib import Path

from redraw import CAPTURE, OPENING
from rig.mini_app import Service
from rig.phone import first_phone

HOST = {"id": 7, "is_bot": False, "first_name": "호랑이"}


def main(binary: str) -> None:
    with closing(Service(binary)) as service, first_phone((390, 720), Path(__file__).parent) as phone:
        service.say(HOST, "/note 진 사람이 설거지하기")
        service.say(HOST, "/invite han 친선 clock=10m+3x30s")
        phone.go(f"{service.hear_link(HOST)}#lang=ko")
        phone.give_name("토끼")
        phone.look("invitation")
        phone.press("#welcome footer button")
        service.hear(HOST, "초대를 받았어요")
        service.say(HOST, "/setup 마상상마")
        phone.press("#prompt button", "이대로")
        for ply, move in enumerate(OPENING.split()):
            if ply % 2:
                service.say(HOST, f"/m {move}")
            else:
                phone.find("#hint:not(.dim)")
                phone.tap_points(move[:2], move[2:])
            phone.has_moves(ply + 1)
        phone.tap_points(CAPTURE[:2])
        phone.look("touch")
        service.say(HOST, "/resign")
        service.say(HOST, "/yes")
        phone.press("#study")
        phone.find(".line button")
        phone.tap_points(CAPTURE[:2], CAPTURE[2:])
        phone.find("#moves [aria-current]", "✎ 83")
        phone.find(".line button")
        phone.look("study")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
