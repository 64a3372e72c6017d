#!/usr/bin/env python3
"""Plays by touch between a Mini App user and a guest, through a kill: `touch.py BINARY [SCREENSHOT_FOLDER]`."""

import gzip
import sys
from contextlib import closing

from rig.local_chat import OPENER
from rig.mini_app import HOST, Service, board_key
from rig.phone import first_phone

HOSTILE = "<img src=x>이모"
HEAVIEST_PAGE = 100_000


def main(binary, screenshots=None):
    with closing(Service(binary)) as service, first_phone((390, 760), screenshots) as host:
        guest, other = host.another((320, 568)), host.another((1280, 720))
        invite(service, host, guest, other)
        set_up(host, guest)
        open_the_game(host, guest, other)
        outlast_a_kill(service, host, guest)
        mate(service, host, guest)
        play_again(host, guest)
        move_the_seat(host, guest, other)
        use_a_counted_undo(service, host)
        for phone in (host, guest, other):
            phone.has_no_faults()
        weigh_the_page(service, guest)
    print("touch: ok")


def invite(service, host, guest, latecomer):
    service.say(HOST, "/note 진 사람이 <b>설거지</b>")
    service.say(HOST, "/invite 친선 clock=10m+3x30s")
    key = board_key(service.hear(HOST, "초대 링크를 연 사람").message)
    link = service.hear_link(HOST)
    host.open_mini_app(service.address, HOST, key)
    host.find("#prompt", "상대를 기다리고")
    assert ["web_app_setup_swipe_behavior", {"allow_vertical_swipe": False}] in host.value("told")
    assert host.value("document.documentElement.dataset.theme") == "dark"
    host.look("waiting")

    latecomer.go(link)
    latecomer.find("#name")
    guest.go(link)
    guest.find("#inviter", "민수 invites you")
    guest.find("#welcome dd", "<b>설거지</b>", "it.children.length == 0")
    assert guest.value("document.querySelectorAll('#welcome dd').length") == 2, "more than the note and the clock"
    guest.look("invitation")
    guest.give_name(HOSTILE)
    guest.press("#welcome footer button")
    host.find("#top b", HOSTILE, "it.children.length == 0")
    service.hear(HOST, "초대를 받았어요")
    latecomer.find("#prompt", "Someone else has taken the seat")


def set_up(host, guest):
    guest.press("#setups button", "outer")
    guest.wait("document.querySelector('[data-point=\"12\"]').ariaLabel.includes('elephant')")
    guest.press("#setups button", "inner")
    guest.look("setups")
    assert guest.point("15")["y"] > guest.point("95")["y"], "Han's own side is not at the bottom"
    guest.press("#prompt button", "Use this")
    host.press("#prompt button", "이대로")
    host.find("#prompt", "내 차례")


def open_the_game(host, guest, spectator):
    guest.hold("82")
    guest.find("dialog", "jumping exactly one piece", "it.querySelector('img').naturalWidth > 0")
    guest.look("piece-help")
    guest.press("#close")
    host.tap_points("02")
    host.find("#picture .go", "83")
    host.find("#picture .barred")
    host.look("picked")
    host.tap_points("94")
    host.find("#toast", "멱")
    host.look("refused")

    guest.tap_points("16", "26")
    guest.find("#picture .premove")
    guest.look("premove")
    host.tap_points("01", "01", "91", "91")
    host.has_moves(2)
    spectator.find("#moves", "guard 16-26")
    assert ["web_app_trigger_haptic_feedback", {"type": "impact", "impact_style": "light"}] in host.value("told")

    # The second tap of a double tap lands on the pass that lay beneath the sheet.
    guest.has_moves(2)
    host.press("#resign")
    host.press("dialog footer button", "아니요")
    host.stroke(host.middle("#pass"), is_second=True)

    host.press("#hint")
    guest.find("#prompt", "Hint")
    host.drag("91", "92")
    host.has_moves(3)
    host.press("#undo")
    guest.find("#prompt", "asks to take back")
    guest.look("question")
    guest.press("#prompt button.main")
    host.has_moves(2)
    host.drag("91", "94")
    guest.has_moves(3)
    spectator.tap_points("41", "42")
    spectator.look("desktop")


def outlast_a_kill(service, host, guest):
    service.bot.kill()
    guest.find("#prompt", "offline")
    guest.drag("41", "42")
    guest.find("#prompt", "as soon as")
    guest.look("offline")
    service.run(service.bot.start())
    host.has_moves(4)
    guest.reload()
    guest.has_moves(4)
    guest.find("#bottom", "you")


def mate(service, host, guest):
    service.say(HOST, "75 65")
    service.hear(HOST, "5. 75졸65")
    guest.has_moves(5)
    guest.value("document.querySelector('[data-point=\"95\"]').focus()")
    guest.key(*["ArrowDown"] * 7, "Enter", "ArrowDown", "ArrowLeft", "Enter")
    host.has_moves(6)
    assert host.label("16") == "16, 한 궁"

    host.press("#back")
    assert host.label("25") == "25, 한 궁"
    host.look("stepping-back")
    host.press("#prompt button", "지금 판으로")
    host.tap_points("94", "14")
    guest.find("#prompt", "Checkmate")
    guest.look("mate")
    service.hear(HOST, "7수 만에 외통")


def play_again(host, guest):
    guest.press("#prompt button", "Rematch")
    host.find("#prompt", "한 판 더 두재요")
    host.look("result")
    host.press("#prompt button", "좋아요")
    host.press("#prompt button", "이대로")
    guest.press("#prompt button", "Use this")
    for ply, move in enumerate(["75 74", "45 44", "95 84", "41 42", "01 91", "49 48", "91 95"]):
        phone = (guest, host)[ply % 2]
        phone.has_moves(ply)
        phone.find("#hint:not(.dim)")
        if ply == 2:
            phone.find("#prompt button", "Accept bikjang")
            phone.look("bikjang")
        phone.tap_points(*move.split())
    host.find("main.checked #prompt", "장군")
    host.look("check")


def move_the_seat(host, guest, other):
    guest.press("#menu")
    guest.press("dialog label", "한국어")
    guest.press("dialog label", "한글")
    guest.press("dialog label", "크게")
    guest.look("menu")
    guest.press("dialog button", "다른 기기로")
    link = guest.find("dialog input:not([type])", then="it.value")
    guest.look("transfer")
    other.go(link)
    other.press("dialog footer button", "Play on here")
    other.find("#bottom", "you")
    guest.wait("!document.querySelector('#resign')")

    other.press("#menu")
    other.press("dialog button", "Erase my name")
    other.press("dialog footer button", "Erase my name")
    host.find("#prompt", "기권")
    host.find("#top", "이름 없음")


def use_a_counted_undo(service, phone):
    player = HOST | {"id": 8}
    for text in ["/new undo=1", "/join solo", "/setup 1", "/setup 1", "/m 7978"]:
        service.say(player, text)
    phone.open_mini_app(service.address, player, board_key(service.hear(player, "79졸78").message))
    phone.has_moves(1)
    phone.press("#undo")
    phone.find("dialog", "1번 남았어요")
    phone.look("counted-undo")
    phone.press("dialog footer button", "무르기")
    phone.has_moves(0)
    phone.drag("79", "78")
    phone.has_moves(1)
    phone.press("#undo")
    phone.find("#toast", "다 썼어요")


def weigh_the_page(service, phone):
    asked = {event["request"]["url"].split("#")[0] for event in phone.heard("Network.requestWillBeSent")}
    assert all(url.startswith(service.address) for url in asked), asked
    files = [OPENER.open(url).read() for url in [f"{service.address}/app", *(it for it in asked if "/board/" in it)]]
    plain, compressed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"the page: {len(files)} files, {plain} bytes, {compressed} compressed")
    assert len(files) > 10 and compressed < HEAVIEST_PAGE


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
