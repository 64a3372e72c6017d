#!/usr/bin/env python3
"""Plays through proxies that buffer, stall and cut answers: `line.py BINARY [SCREENSHOT_FOLDER]`."""

import json
import sys
from contextlib import closing

from proxy import Proxy
from rig.mini_app import HOST, Service, board_key
from rig.phone import first_phone

CLOCKS = "[...document.querySelectorAll('.bar .clock b')].map(it => it.textContent).join(' ')"
TAP_AT_ONCE = """(row => new MutationObserver(() => row.querySelector('.main')?.click())
    .observe(row, {childList: true}))(document.querySelector('#prompt .choices'))"""
COUNT_WAKE_LOCKS = """locks = 0;
    Object.defineProperty(navigator, 'wakeLock', {value: {
        request: async () => (locks++, Object.assign(new EventTarget, {release: () => locks--}))}})"""


def main(binary, screenshots=None):
    with closing(Service(binary)) as service, first_phone((375, 553), screenshots) as host:
        guest = host.another((568, 320))
        host.proxy, guest.proxy = Proxy(service, buffers=True), Proxy(service)
        link = sit_down_with_no_answer(service, host, guest)
        premove(host, guest)
        stall(service, host, guest)
        minimise(service, host, guest)
        offer(host, guest)
        pause(host, guest)
        open_seven_tabs(host, guest, link)
        confirm_in_a_slow_game(service, host)
        study_as_a_guest(guest)
        for phone in (host, guest):
            phone.has_no_faults()
    print("line: ok")


def sit_down_with_no_answer(service, host, guest):
    service.say(HOST, "/invite clock=30m bikjang=off")
    key = board_key(service.hear(HOST, "초대 링크를 연 사람").message)
    link = guest.proxy.link(service.hear_link(HOST))
    host.call("Page.addScriptToEvaluateOnNewDocument", source=COUNT_WAKE_LOCKS)
    host.open_mini_app(host.proxy.address, HOST, key)
    guest.go(link)
    guest.give_name("이모")
    guest.proxy.cut("seat", 100)
    guest.press("#welcome footer button")
    host.find("#top b", "이모")
    guest.reload()
    guest.proxy.cut("seat", 0)
    guest.press("#prompt button", "Use this")
    assert host.value("locks") == 0
    host.proxy.cut("act")
    host.press("#prompt button", "이대로")
    host.until(lambda: host.proxy.count("/act") == 2, "the setup is sent again")
    host.find("#prompt", "내 차례")
    assert not host.value("document.querySelector('#toast.shown') && true"), "a repeat was refused"
    host.wait("locks == 1")
    return link


def premove(host, guest):
    # A right click puts a dragged piece back.
    steps = [
        ("mousePressed", "71", "left", 1),
        ("mouseMoved", "61", "left", 1),
        ("mousePressed", "61", "right", 3),
        ("mouseReleased", "61", "right", 1),
        ("mouseReleased", "61", "left", 0),
    ]
    events = [{"type": kind, "button": button, "buttons": held, **host.point(at)} for kind, at, button, held in steps]
    host.call_at_once("Input.dispatchMouseEvent", *events)
    assert host.label("71") == "71, 초 졸"

    # Han means to take back on 49, and Cho plans the next move while the first is still on its way.
    host.proxy.stall()
    host.tap_points("79", "78", "09", "49")
    host.find("#picture .premove")
    host.proxy.flow()
    guest.has_moves(1)
    guest.tap_points("41", "42", "19", "49")
    host.until(lambda: host.label("49") == "49, 한 차", "both premoves are played")
    host.has_moves(4)


def stall(service, host, guest):
    service.say(HOST, "/m 7172")
    host.has_moves(5)
    host.press("#pass")
    host.tap_points("73", "63")
    host.find("#picture .premove")
    assert not host.value("document.querySelector('dialog').open"), "a pass out of turn asks something"

    host.proxy.stall()
    guest.proxy.stall()
    for phone in (host, guest):
        phone.wait(f"!!document.querySelector('main.offline') && !/\\d/.test({CLOCKS})")
    guest.drag("47", "48")
    guest.look("stalled")
    guest.proxy.flow()
    service.hear(HOST, "47병48")
    service.say(HOST, "/m 0887")
    guest.has_moves(7)
    guest.drag("48", "47")
    guest.has_moves(8)
    host.proxy.flow()
    host.find("#toast", "예약한 수는 두지 않았어요")
    host.find("main:not(.offline) #prompt", "내 차례")
    host.has_moves(8)


def minimise(service, host, guest):
    """The buffering proxy still holds the host's first stream open."""
    host.drag("73", "63")
    guest.has_moves(9)
    host.value("TelegramGameProxy.receiveEvent('visibility_changed', {is_visible: false})")
    host.wait("locks == 0")
    host.until(lambda: host.proxy.count("away=1") > 2, "the page says that it is away")
    guest.drag("47", "48")
    assert not service.hear(HOST, "10. 47병48").is_silent
    shown = json.dumps({"eventType": "visibility_changed", "eventData": {"is_visible": True}})
    for origin, is_away in [("https://example.org", True), ("https://webk.telegram.org", False)]:
        host.value(f"dispatchEvent(new MessageEvent('message', {json.dumps({'origin': origin, 'data': shown})}))")
        assert host.value("import('/board/telegram.js').then(it => it.isAway())") == is_away, origin
    host.wait("locks == 1")
    host.has_moves(10)


def offer(host, guest):
    def ask():
        guest.press("#draw")
        guest.press("dialog footer .grave")
        host.find("#prompt", "비기자고")

    ask()
    guest.press("#prompt button", "Withdraw")
    host.find("#toast", "제안을 취소했어요")
    assert not guest.value("document.querySelector('#toast.shown') && true"), "one's own withdrawal is news"
    ask()
    host.look("offer")

    # The draw's yes gives way to an undo's just before the finger lands on it.
    host.value(TAP_AT_ONCE)
    guest.press("#undo")
    host.find("#prompt", "무르고 싶대요")
    assert host.proxy.count("/act") == 2, "a button took a tap as it replaced another"
    host.drag("63", "53")
    guest.find("#toast", "lapsed")


def pause(host, guest):
    host.tap_points("53", "52")
    host.find("#picture .premove")
    guest.press("#menu")
    guest.press("#pause")
    guest.press("dialog footer .main")
    host.press("#prompt button", "멈출게요")
    for phone in (host, guest):
        phone.wait("!!document.querySelector('main.past') && !document.querySelector('.clock.runs, .premove')")
    host.wait("locks == 0")
    guest.drag("48", "47")
    assert guest.label("48") == "48, Han soldier"
    host.press("#prompt button", "이어 두기")
    guest.find("#countdown", "in ")
    guest.press("#prompt button", "Start now")
    guest.find("#bottom .clock.runs")


def open_seven_tabs(host, guest, link):
    tabs = [guest.another((320, 568), is_tab=True) for _ in range(6)]
    for tab in tabs:
        tab.go(link)
        tab.has_moves(11)
    tabs[-1].drag("48", "47")
    for tab in (host, guest, *tabs):
        tab.has_moves(12)
    for tab in tabs:
        tab.go("about:blank")


def confirm_in_a_slow_game(service, host):
    for text in ["/resign", "/yes", "/new solo clock=1h", "/setup 1", "/setup 1"]:
        service.say(HOST, text)
    service.hear(HOST, "기권했")
    host.go("about:blank")
    host.open_mini_app(host.proxy.address, HOST, board_key(service.hear(HOST, "차례예요").message))
    sent = host.proxy.count("/move")
    host.drag("79", "78")
    host.look("confirm")
    host.press("#prompt button", "아니요")
    host.drag("71", "72")
    host.press("#prompt button", "둘게요")
    host.find("#moves", "1. 71졸72")
    assert host.proxy.count("/move") == sent + 1


def study_as_a_guest(guest):
    guest.press("#study")
    guest.find(".line button")
    assert guest.point("15")["y"] > guest.point("95")["y"], "Han's own side is not at the bottom"
    assert not guest.value("!!document.querySelector('#post')"), "a guest has no chat to post in"


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
