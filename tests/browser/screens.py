#!/usr/bin/env python3
"""Checks that every screen is in view on small phones: `screens.py BINARY [SCREENSHOT_FOLDER]`.

Each is shown at three sizes, alone and inside the local chat, in both languages.
"""

import json
import re
import sys

from rig.local_chat import local_chat
from rig.phone import first_phone

SIZES = [(320, 568), (375, 553), (568, 320)]
NAMES = {"ko": {"first": "호랑이", "second": "토끼"}, "en": {"first": "Tiger", "second": "Rabbit"}}
PAGE = "(document.querySelector('iframe')?.contentDocument ?? document)"
SMALLEST_BOARD = 200


def main(binary, screenshots=None):
    with first_phone(SIZES[0], screenshots) as alone, local_chat(binary, JANGGI_PACING="off") as chat:
        inside = alone.another(SIZES[0])
        for lang in NAMES:
            chat.names = NAMES[lang]
            tour = Tour(chat, lang, alone, inside)
            tour.say("first", f"/lang {lang}")
            for part in (invite, play, study, vote):
                part(tour)
        alone.has_no_faults()
        inside.has_no_faults()
    print("screens: ok")


class Tour:
    """The first member has the same board open on two phones: alone, and inside the chat."""

    def __init__(self, chat, lang, alone, inside):
        self.chat, self.lang = chat, lang
        self.say = chat.say
        self.phones = {"alone": alone, "inside": inside}
        self.seen = 0

    def hear(self, pattern):
        """The first match in a message that has come since the last one that was heard."""

        def match():
            for message in self.chat.messages():
                if message["id"] > self.seen and (found := re.search(pattern, json.dumps(message))):
                    self.seen = message["id"]
                    return found[1]
            return None

        return self.phones["alone"].until(match, pattern)

    def open(self, member, text):
        """Opens the board whose button comes in answer to this command."""
        self.seen = self.chat.messages()[-1]["id"]
        self.say(member, text)
        path = self.hear(r'"board": "[^"]*(/t/[^"]+)"')
        alone, inside = self.phones.values()
        alone.go("about:blank")
        alone.go(f"{self.chat.address}{path}#as=first&lang={self.lang}")
        inside.go(self.chat.address)
        inside.value(f"sessionStorage.setItem('board-practice-board', '{path}')")
        inside.reload()

    def wait(self, selector):
        for phone in self.phones.values():
            phone.wait(f"!!{PAGE}.querySelector({json.dumps(selector)})?.checkVisibility()")

    def click(self, selector):
        self.wait(f"{selector}:not([data-dead])")
        for phone in self.phones.values():
            phone.value(f"{PAGE}.querySelector({json.dumps(selector)}).click()")

    def look(self, name, selector):
        self.wait(selector)
        for size in [*SIZES[1:], SIZES[0]]:
            for where, phone in self.phones.items():
                phone.resize(*size, phone=True)
                phone.look(f"{name}-{self.lang}-{where}-{size[0]}")
                width = phone.value(f"{PAGE}.querySelector('#board').offsetWidth")
                assert width >= SMALLEST_BOARD, f"{name}: the board is {width} px at {size}"

    def sheet(self, name, selector):
        self.look(name, f"dialog[open] {selector}")
        self.click("#close")


def invite(tour):
    tour.open("first", "/invite clock=10m+3x30s bikjang=off")
    link = tour.hear(r'"text": "[^"]*(http://[^"\s\\]+)')
    tour.look("waiting", "#prompt .main")
    tour.click("#prompt .main")
    tour.sheet("link", "input")
    guest = Tour(tour.chat, tour.lang, *tour.phones.values())
    del guest.phones["inside"]
    guest.phones["alone"].go(f"{link}#lang={tour.lang}")
    guest.look("welcome", "#name")
    tour.say("first", "/cancel")


def play(tour):
    tour.say("first", "/new cho friendly clock=30m+3x30s")
    tour.open("second", "/join")
    tour.say("second", "/setup 1")
    tour.look("setups", "#setups button")
    tour.say("first", "/setup 1")
    tour.wait("#pass:not(.dim)")
    tour.click('[data-point="02"]')
    tour.look("picked", "#picture .go")
    tour.click("#hint")
    tour.sheet("hint-unrates", "footer .grave")
    tour.click("#card")
    tour.sheet("card", "dl")
    tour.click("#menu")
    tour.look("menu", "dialog[open] .setting")
    tour.click('[name="confirm"]:is(.setting :nth-child(3) *)')
    tour.click('[name="type"]:is(.setting :nth-child(3) *)')
    tour.click("#pause + button")
    tour.look("pieces", "dialog[open] .pieces")
    tour.click(".pieces > :nth-child(2)")
    tour.sheet("lesson", ".lesson b:not(:empty)")
    tour.click('[data-point="83"]')
    tour.look("large-confirm", "#prompt .main")
    tour.click("#menu")
    tour.click('[name="type"]')
    tour.click("#close")

    tour.say("first", "/m 7574")
    tour.say("second", "/draw")
    tour.look("offer", "#prompt.asking")
    tour.say("first", "/no")
    tour.say("first", "/pause")
    tour.look("asked", "#prompt:not(.asking) button")
    tour.say("second", "/yes")
    tour.look("paused", "main.past #countdown")
    tour.say("second", "/resume")
    tour.look("resuming", "#prompt.own button")
    tour.say("first", "/resume")
    tour.wait("main:not(.past)")
    tour.say("second", "/m 4544")
    tour.look("bikjang", "#prompt.own button")
    tour.click("#prompt.own button:last-child")
    tour.sheet("accept", "footer .grave")
    tour.say("first", "/m 9584")
    tour.say("second", "/m 4142", "/resign", "/yes")
    tour.look("result", "#prompt.result")


def study(tour):
    tour.click("#study")
    tour.look("study", ".line button")
    tour.click("#edit")
    tour.look("editor", "#palette")
    tour.click("#stopEditing")


def vote(tour):
    tour.open("first", "/ai 1 cho vote=1h")
    tour.say("first", "/setup 1")
    tour.wait("#pass:not(.dim)")
    tour.say("first", "/m 7978")
    tour.look("ballot", "#countdown")
    tour.say("first", "/cancel force", "/yes")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
