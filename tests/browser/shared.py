#!/usr/bin/env python3
"""Reads a full shared card on a small phone: `shared.py BINARY [SCREENSHOT_FOLDER]`."""

import re
import struct
import sys
from pathlib import Path

from rig.local_chat import local_chat
from rig.phone import first_phone

TITLE = "김해김씨삼현파종친회설날큰집온가족장기대회한마당"
RULES = "pass=stuck bikjang=off finish=draw repetition=off limit=150 floor=10 clock=15m+5x30s handicap=chariot-cannon"
NOTES = [
    "진 사람이 설거지를 해요",
    "<b>할아버지</b>는 한 수 물러도 돼요",
    "W" * 60,
    "약속" * 30,
    "훈수 두면 귤 한 봉지",
]
REDNESS = "+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"
SMALLEST = "Math.min(...[...document.querySelectorAll('body *')].map(it => parseFloat(getComputedStyle(it).fontSize)))"


def main(binary, screenshots=None):
    with first_phone((330, 640), screenshots) as phone, local_chat(binary) as chat:
        read_the_card(phone, share(phone, chat))
        see_the_preview(phone, chat)
        read_english_in_the_dark(phone)
        phone.has_no_faults()
    print("shared: ok")


def share(phone, chat):
    chat.names["second"] = "막내" * 12
    chat.say("first", f"/title {TITLE}", f"/rules {RULES}", *(f"/note {note}" for note in NOTES), "/agree")
    chat.ask("second", "/agree", "호랑이, 막내")
    chat.say("first", "/share")
    return phone.until(lambda: re.search(r"http://[\d.:]+/c/\w+", chat.messages()[-1]["text"]), "the link")[0]


def read_the_card(phone, link):
    phone.go(link)
    phone.find("h1", TITLE)
    phone.find("#notes li", "<b>할아버지</b>")
    assert phone.value("document.querySelectorAll('#signers li').length") == 2
    assert phone.value("document.scripts.length") == 0
    assert phone.value(SMALLEST) >= 16
    assert phone.value(REDNESS) > 200
    phone.look("shared-card")
    assert phone.value("document.querySelectorAll('#pieces ~ section img').length") == 7
    for index in range(phone.value("document.images.length")):
        phone.wait(f"(it => (it.scrollIntoView(), it.complete && it.naturalWidth > 0))(document.images[{index}])")
    phone.look("shared-piece")


def see_the_preview(phone, chat):
    address = phone.value("document.querySelector('[property=\"og:image\"]').content")
    picture = chat.call(address.removeprefix(chat.address))
    assert struct.unpack(">II", picture[16:24]) == (800, 400)
    if phone.screenshots:
        Path(phone.screenshots, "shared-preview.png").write_bytes(picture)


def read_english_in_the_dark(phone):
    phone.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}])
    phone.value("scrollTo(0, 0)")
    phone.tap("header a")
    phone.find("nav a", "How the pieces move")
    phone.wait(f"document.readyState == 'complete' && {REDNESS} < 50")
    phone.look("shared-dark")


if __name__ == "__main__":
    main(*sys.argv[1:])
