#!/usr/bin/env python3
"""Saves the touch board's pictures beside this script: `PYTHONPATH=.ci:bench:tests/browser phones.py BINARY`."""

import re
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from redraw import CAPTURE, OPENING

from rig import Phone, Service

HOST = {"id": 7, "is_bot": False, "first_name": "호랑이"}


def main(binary: str) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        service = stack.enter_context(closing(Service(binary, folder)))
        phone = stack.enter_context(closing(Phone(folder / "guest", (390, 720), Path(__file__).parent)))
        service.say(HOST, "/note 진 사람이 설거지하기")
        service.say(HOST, "/invite han 친선 clock=10m+3x30s")
        link = re.findall(r"http://\S+", service.hear(HOST, "http://").text)[0]
        phone.go(f"{link}#lang=ko")
        phone.press("#name")
        phone.call("Input.insertText", text="토끼")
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
