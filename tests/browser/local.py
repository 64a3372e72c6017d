#!/usr/bin/env python3
"""Tries the practice chat on a small phone, and the touch board over it: `local.py BINARY [SCREENSHOT_FOLDER]`."""

import json
import sys

from rig.local_chat import local_chat
from rig.phone import first_phone

SENT = "Network.requestWillBeSent"
NEWEST = "article.bot:last-child"


def main(binary, screenshots=None):
    with first_phone((320, 568), screenshots) as phone, local_chat(binary) as chat:
        phone.go(chat.address)
        phone.find("#members .ox", "황소")
        read_a_lesson(phone)
        count_quickly(phone)
        tap_twice(phone)
        play_by_hand(phone)
        answer_a_deleted_board(phone, chat)
        speak_english(phone)
        phone.has_no_faults()
    print("local: ok")


def say(phone, member, text):
    phone.tap(f"#members .{member}")
    phone.say(text)


def read_a_lesson(phone):
    say(phone, "first", "/help 빅장")
    phone.shows_whole_picture()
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
    phone.shows_whole_picture()
    for size in [(568, 320), (375, 553), (320, 568)]:
        phone.resize(*size, phone=True)
        phone.reload()
        phone.shows_whole_picture()
        phone.look(f"chat-board-{size[0]}")
    phone.tap(f"{NEWEST} .key", "졸 79")
    phone.find(NEWEST, "어디로 갈까요")
    # The button that leads back lies where the pass will be.
    box = phone.find(f"{NEWEST} .key", "다른 기물", "(it.scrollIntoView(), it.getBoundingClientRect().toJSON())")
    place = {"x": box["x"] + 20, "y": box["y"] + 15}
    # For half a second after a tap, the page ignores a tap on another button in the same place.
    phone.value("new Promise(done => setTimeout(done, 500))")
    phone.stroke(place)
    phone.find(f"{NEWEST} .key", "한수쉼", f"it.contains(document.elementFromPoint({place['x']}, {place['y']}))")
    phone.stroke(place, is_second=True)
    # Requests are served in order, so this board would show a pass.
    board = phone.find(NEWEST, then="it.dataset.id")
    say(phone, "first", "/board")
    phone.find(NEWEST, "차례예요", f"it.dataset.id != {board}")
    assert "1." not in phone.find(f"{NEWEST} .text", then="it.textContent")


def play_by_hand(phone):
    phone.tap("#strip .move", "토끼")
    for member, name, move in [("first", "호랑이", "7978"), ("second", "토끼", "4142")]:
        phone.tap(f"#members .{member}")
        phone.on_board("#bottom.lit", name)
        phone.move_on_board(move)
        phone.on_board("#top.lit")
    for size in [(568, 320), (375, 553), (320, 568)]:
        phone.resize(*size, phone=True)
        phone.on_board("#board", then="it.offsetWidth >= 260")
        phone.look(f"overlay-{size[0]}")
    phone.tap("#leave")
    phone.find(NEWEST, "2. 41병42")


def answer_a_deleted_board(phone, chat):
    board = phone.find(NEWEST, then="it.dataset.id")
    phone.tap(f"{NEWEST} .reply")
    chat.say("second", "/board")
    phone.wait(f"!document.querySelector('[data-id=\"{board}\"]')")
    phone.find("#replying", "2. 41병42")
    say(phone, "first", "/fen")
    phone.find(NEWEST, " w")
    said = [event["request"] for event in phone.heard(SENT) if "/say" in event["request"]["url"]]
    assert json.loads(said[-1]["postData"])["reply_to"] == int(board)


def count_quickly(phone):
    say(phone, "spectator", "/score count")
    place = phone.find(f"{NEWEST} .key", "졸 5", "(it.scrollIntoView(), it.getBoundingClientRect().toJSON())")
    # Each tap comes as soon as the last has changed the button's words.
    for left in (4, 3, 2):
        for kind in ("mousePressed", "mouseReleased"):
            at = {"x": place["x"] + 15, "y": place["y"] + 15}
            phone.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)
        phone.find(f"{NEWEST} .key", f"졸 {left}")
    assert ".pgn" in phone.value("document.querySelector('#file').accept")


def speak_english(phone):
    say(phone, "spectator", "/lang en")
    phone.find("#pinned", "Our house rules")
    phone.find(NEWEST, "Cho to move: Tiger")
    phone.find("article.bot", "Han Rabbit")
    lines = "(range => (range.selectNodeContents(it), range.getClientRects().length))(new Range)"
    assert [phone.find(*where, lines) for where in [(".key", "Resign"), ("#members span", "Spectator")]] == [1, 1]
    phone.look("english")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
