#!/usr/bin/env python3
"""Studies a finished game and places a position by touch: `study.py BINARY [SCREENSHOT_FOLDER]`."""

import sys
from contextlib import closing

from proxy import Proxy
from rig.mini_app import HOST, Service, board_key
from rig.phone import first_phone


def main(binary, screenshots=None):
    with closing(Service(binary)) as service, first_phone((390, 760), screenshots) as host:
        small, stranger = host.another((320, 568)), host.another((1280, 720))
        key = study_a_finished_game(service, host)
        stranger.go(f"{service.address}/t/{key}?study=1")
        stranger.find("#prompt", "who you are")
        stranger.tap_points("41", "42")
        stranger.find("#moves [aria-current]", "2. soldier 41-42")
        assert not stranger.value("document.querySelector('#post') && true"), "a stranger has no chat to post in"
        stranger.look("study-stranger")
        place_a_position(service, small)
        for phone in (host, small, stranger):
            phone.has_no_faults()
    print("study: ok")


def study_a_finished_game(service, phone):
    for text in ["/new solo", "/setup 마상상마", "/setup 마상상마", "/m 7978"]:
        service.say(HOST, text)
    key = board_key(service.hear(HOST, "79졸78").message)
    for text in ["/m 4142", "/m 0887", "/resign", "/yes"]:
        service.say(HOST, text)
    service.hear(HOST, "기권했")
    phone.open_mini_app(service.address, HOST, key)
    phone.press("#study")
    phone.wait("[...document.querySelectorAll('.line')].filter(it => !it.innerText.includes('📖')).length == 3")
    phone.find(".line", "📖")
    phone.press("#back")
    phone.find("#bottom", "둘 차례")
    phone.tap_points("02", "94")
    phone.find("#toast", "멱")
    phone.drag("09", "49")
    phone.find("#moves [aria-current]", "✎ 09차49")
    phone.find(".line button", "19차49")
    phone.look("study")
    phone.press(".line button", "19차49")
    phone.find("#moves [aria-current]", "✎ 19차49")
    phone.press(".line:last-child button:nth-of-type(2)")
    phone.find("#moves [aria-current]", "6. ✎")
    phone.press("#toRecord")
    phone.find("#moves [aria-current]", "2. 41병42")
    phone.has_moves(3)
    phone.press("#toTable")
    phone.find("#prompt", "기권")
    return key


def place_a_position(service, phone):
    service.say(HOST, "/놓기")
    proxy = Proxy(service)
    proxy.cut("study")
    phone.open_mini_app(proxy.address, HOST, board_key(service.hear(HOST, "국면을 놓아요").message))
    phone.press('#palette [aria-label="초 차"]')
    phone.tap_points("22", "38", "51")
    phone.press('#palette [aria-label="한 궁"]')
    phone.tap_points("14")
    phone.press("#clear")
    phone.press("#undoStep")
    phone.reload()
    assert phone.label("38") == "38, 초 차"
    phone.look("editor")
    phone.press("#done")
    phone.find("#toast", "너무 많아요")
    phone.press("#palette button", "빼기")
    phone.tap_points("51")
    phone.press("#done")
    phone.find(".line", "초 1수 외통")
    proxy.cut("situation", 2)
    phone.tap_points("38", "39")
    phone.find("#prompt", "연결이 끊겼어요")
    phone.find("#moves [aria-current]", "✎ 38차39")
    phone.reload()
    phone.press("#toRecord")
    phone.find(".line", "초 1수 외통")
    assert phone.label("38") == "38, 초 차"
    phone.look("editor-analysed")
    phone.press("#post")
    assert "3k5/1R7/7R1/9/9/9/9/9/4K4/9 w" in service.hear(HOST, "국면을 놓았어요").text


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
