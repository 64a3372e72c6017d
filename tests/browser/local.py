#!/usr/bin/env python3
"""Tries the local chat on a small phone, and the touch board over it: `local.py BINARY [SCREENSHOT_FOLDER]`.

It needs `.ci` and `bench` in PYTHONPATH.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from rig import Phone

NEWEST = "article.bot:last-child"
BOARD = "document.querySelector('iframe').contentDocument"


def main(binary, screenshots=None):
    settings = {"JANGGI_DATABASE": "games.db", "JANGGI_LISTEN": "0", "RUST_LOG": "warn"}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        closing(Phone(Path(folder, "profile"), (360, 640), screenshots)) as phone,
        subprocess.Popen([os.path.abspath(binary)], cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            phone.go(re.search(r"http://\S+", bot.stdout.readline())[0])
            phone.wait("document.activeElement.id == 'text'")
            read_a_lesson(phone)
            tap_twice(phone)
            play_by_hand(phone)
            speak_english(phone)
            phone.has_no_faults()
        finally:
            bot.kill()
    print("local: ok")


def say(phone, member, text):
    phone.tap(f"#members .{member}")
    phone.tap("#text")
    phone.enter(text)


def read_a_lesson(phone):
    say(phone, "first", "/help 빅장")
    top = "document.querySelector('#scroller').getBoundingClientRect().top"
    phone.find(f"{NEWEST} .picture img", then=f"it.naturalWidth > 0 && it.getBoundingClientRect().top >= {top}")
    phone.look("lesson")
    say(phone, "first", "/settings")
    phone.find(f"{NEWEST} .key", "한글 기물", "(it.focus(), true)")
    phone.key("Enter")
    phone.find(f"{NEWEST} .key", "✓ 한글 기물")
    phone.wait(f"document.querySelector('{NEWEST}').contains(document.activeElement)")


def tap_twice(phone):
    for member, text in [("first", "/new"), ("second", "/join"), ("second", "/setup 1"), ("first", "/setup 1")]:
        say(phone, member, text)
    phone.find(f"{NEWEST} .picture img", then="it.naturalWidth > 0 && it.alt.includes('차례예요')")
    phone.look("chat-board")
    phone.tap(f"{NEWEST} .key", "졸 79")
    phone.find(NEWEST, "어디로 갈까요")
    time.sleep(0.6)
    # The way back lies where the pass will be.
    box = phone.find(f"{NEWEST} .key", "다른 기물", "it.getBoundingClientRect().toJSON()")
    place = {"x": box["x"] + 20, "y": box["y"] + 15}
    for _ in range(2):
        phone.touch("touchStart", place)
        phone.touch("touchEnd")
        phone.find(NEWEST, "차례예요")
    time.sleep(0.6)
    assert "1." not in phone.find(f"{NEWEST} .text", then="it.textContent")


def play_by_hand(phone):
    phone.tap(f"{NEWEST} .key", "손으로 두기")
    for member, name, move in [("first", "호랑이", ("79", "78")), ("second", "토끼", ("41", "42"))]:
        phone.tap(f"#members .{member}")
        phone.wait(f"{BOARD}.querySelector('#bottom.lit')?.textContent.includes('{name}')")
        for digits in move:
            place = phone.value(f"""(([frame, cell]) => ({{x: frame.x + cell.x + 15, y: frame.y + cell.y + 15}}))(
                [document.querySelector('iframe'), {BOARD}.querySelector('[data-point="{digits}"]')]
                .map(it => it.getBoundingClientRect()))""")
            phone.touch("touchStart", place)
            phone.touch("touchEnd")
        phone.wait(f"!!{BOARD}.querySelector('#top.lit')")
    phone.look("overlay")
    phone.tap("#leave")
    phone.find(NEWEST, "2. 41병42")


def speak_english(phone):
    say(phone, "spectator", "/lang en")
    phone.find("#pinned", "Our house rules")
    phone.find(NEWEST, "Cho to move: Tiger")
    phone.find("article.bot", "Han Rabbit")
    phone.resize(320, 568, phone=True)
    lines = "(range => (range.selectNodeContents(it), range.getClientRects().length))(new Range)"
    assert [phone.find(*where, lines) for where in [(".key", "Resign"), ("#members span", "Spectator")]] == [1, 1]
    phone.look("english")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
