#!/usr/bin/env python3
"""Checks that nothing waits, changes or is lost without a word: `notices.py BINARY [SCREENSHOT_FOLDER]`."""

import re
import sys
from contextlib import closing

from proxy import Proxy
from rig.mini_app import HOST, Service, board_key
from rig.phone import first_phone

CHOICES = "[...document.querySelectorAll('#prompt button')].map(it => it.textContent)"
IS_SHEET_OPEN = "document.querySelector('dialog').open"


def main(binary, screenshots=None):
    with closing(Service(binary)) as service, first_phone((390, 760), screenshots) as host:
        guest, other = host.another((320, 568)), host.another((375, 553))
        guest.proxy, other.proxy = Proxy(service), Proxy(service)
        service.say(HOST, "/invite clock=1h")
        host.open_mini_app(service.address, HOST, board_key(service.hear(HOST, "초대 링크를 연 사람").message))
        lose_a_file(guest, guest.proxy.link(service.hear_link(HOST)))
        change_the_card_under_a_name(service, guest)
        join_with_no_answer(host, guest)
        change_an_offer(service, host, guest)
        reload_with_a_move_in_hand(service, host, guest)
        offer_during_a_confirmation(host, guest)
        play_a_premove_after_a_reload(host, guest)
        move_the_seat_with_a_cut_answer(guest, other)
        resign_slowly(other)
        analyse_until_the_rematch(host, other)
        for phone in (host, guest, other):
            phone.has_no_faults()
    print("notices: ok")


def lose_a_file(guest, link):
    with guest.proxy.refusing("seat.js"):
        guest.go(f"{link}#lang=en")
        guest.find("#unloaded", "could not load")
        guest.look("unloaded")
    guest.proxy.cut("board.css", 100)
    guest.reload()
    guest.find("#unloaded", "could not load")
    guest.proxy.cut("board.css", 0)
    guest.press("#reload")
    guest.find("#name")
    assert guest.value("[location.hash, document.querySelector('#unloaded').hidden]") == ["#lang=en", True]


def change_the_card_under_a_name(service, guest):
    guest.give_name("이")
    service.say(HOST, "/note 진 사람이 설거지")
    guest.find("#welcome dd", "설거지")
    guest.find("#welcome .basis", "The rules have changed")
    guest.call("Input.insertText", text="모")
    assert guest.find("#name", then="it.value") == "이모"
    guest.look("card-changed")


def join_with_no_answer(host, guest):
    guest.proxy.cut("seat", 100)
    guest.press("#welcome footer button")
    host.find("#top b", "이모")
    guest.find("#prompt", "Joining…")
    guest.find("#bottom b", "이모")
    guest.proxy.cut("seat", 0)
    guest.find("#prompt button", "Use this")


def change_an_offer(service, host, guest):
    service.say(HOST, "/note 훈수 금지")
    guest.find("#prompt.asking", "훈수 금지")
    service.say(HOST, "/note 간식 내기")
    guest.find("#toast", "The offer has changed")
    service.say(HOST, "/no")
    guest.press("#prompt button", "Use this")
    host.press("#prompt button", "이대로")
    host.find("#prompt", "내 차례")


def reload_with_a_move_in_hand(service, host, guest):
    host.drag("79", "78")
    host.find("#prompt", "이대로 둘까요")
    guest.find("#prompt", "민수 to move")
    guest.drag("41", "42")
    guest.find("#prompt", "asked to confirm")
    for phone in (host, guest):
        phone.reload()
        phone.find("#picture .premove")
    host.press("#prompt button", "둘게요")
    guest.press("#prompt button", "Play it")
    host.has_moves(2)

    # A move that was chosen for another position is not kept.
    host.drag("71", "72")
    host.find("#prompt", "이대로 둘까요")
    page = host.value("location.href")
    host.go(f"{service.address}/board/icon.svg")
    service.say(HOST, "/m 7879")
    guest.has_moves(3)
    guest.drag("42", "41")
    guest.press("#prompt button", "Play it")
    guest.find("#top.lit")
    host.go(page)
    # On a busy machine the toast may have faded before the page counts as loaded.
    host.wait("document.querySelector('#toast').textContent.includes('고른 수는 두지 않았어요')")
    assert host.label("71") == "71, 초 졸"


def offer_during_a_confirmation(host, guest):
    host.press("#pass")
    host.find("#prompt", "한 수 쉴까요")
    assert host.value(CHOICES) == ["아니요", "쉴게요"]
    assert host.find("#pass path", then="it.getAttribute('d')") != "M9 5v14M15 5v14", "the pass has a pause's icon"
    guest.press("#draw")
    with guest.proxy.holding("act"):
        guest.press("dialog footer .grave")
        guest.find("#prompt", "Sending…")
    host.find("#prompt", "비기자고")
    assert host.value(CHOICES) == ["아니요", "비길게요"]
    host.look("offer-first")
    host.press("#prompt button", "아니요")
    guest.find("#toast", "said no")
    host.press("#prompt button", "쉴게요")
    guest.has_moves(5)


def play_a_premove_after_a_reload(host, guest):
    host.value("localStorage.setItem('board-confirm', 'no')")
    host.find("#top.lit")
    host.drag("71", "72")
    host.find("#prompt", "바로 둘게요")
    host.reload()
    host.find("#picture .premove")
    guest.drag("41", "42")
    guest.press("#prompt button", "Play it")
    guest.has_moves(7)


def move_the_seat_with_a_cut_answer(guest, other):
    guest.press("#menu")
    guest.press("dialog button", "another device")
    link = guest.find("dialog input:not([type])", then="it.value")
    link = re.sub(r"^http://[^/]+", other.proxy.address, link)
    other.go(link)
    # The cookie comes through, and the snapshot does not.
    other.proxy.cut("resume", 100, kept_bytes=1500)
    other.press("dialog footer button", "Play on here")
    other.until(lambda: other.proxy.count("/resume") > 1, "the request is sent again")
    for _ in range(2):
        other.go("about:blank")
        other.go(link)
        other.find("#bottom", "you")
        assert other.value(f"[{IS_SHEET_OPEN}, location.hash]") == [False, ""]


def resign_slowly(guest):
    guest.press("#resign")
    with guest.proxy.holding("act"):
        guest.press("dialog footer .grave")
        guest.find("#prompt", "Sending…")
        guest.look("sending")


def analyse_until_the_rematch(host, guest):
    guest.press("#prompt button", "Rematch")
    guest.find("#prompt", "You have asked")
    guest.press("#study")
    guest.find("#toTable")
    host.press("#prompt button", "좋아요")
    guest.find("#prompt", "setup")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
