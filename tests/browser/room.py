#!/usr/bin/env python3
"""Spends a first evening in a room with no token, on small phones: `room.py BINARY [SCREENSHOT_FOLDER]`."""

import asyncio
import gzip
import json
import sys
import threading
from urllib.parse import parse_qs, urlsplit

from proxy import Proxy
from rig.local_chat import OPENER
from rig.phone import first_phone
from rig.room import Member, rooms

SMALL = (320, 568)
KAKAOTALK = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/10.9.0 (INAPP)"
HOSTILE = '<img src=x onerror="alert(1)"> &amp; <b>굵게</b> /resign http://example.com/a'
HEAVIEST_PAGE = 100_000
# Browsers trust loopback as they do HTTPS. This takes away what they deny to a page on the home Wi-Fi.
PLAIN_HTTP = """for (const name of ["clipboard", "share", "serviceWorker", "wakeLock"])
        delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID; delete window.PushManager; delete window.Notification"""
FIELD = "document.querySelector('#text')"
SCROLLER = "document.querySelector('#scroller')"
LINK_SHOWN = "#sheet input[readonly]"


def main(binary, screenshots=None):
    with rooms(binary, JANGGI_PACING="off") as bot, first_phone(SMALL, screenshots) as mom:
        grandpa, browser = mom.another(SMALL), mom.another((390, 760))
        line = Proxy(Loop(bot.address), buffers=True)
        link = open_the_room(bot, mom)
        weigh_the_page(bot, mom)
        join_in_kakaotalk(grandpa, line, link)
        write_hangul(grandpa, mom)
        write_on_a_bad_line(grandpa, mom, line)
        use_the_shortcuts(grandpa, mom)
        play_on_every_screen(grandpa, mom)
        leave_kakaotalk(grandpa, browser, line)
        read_back(mom, Member(link, "이모"))
        get_back_in(mom, browser, link)
        remove_and_close(mom, grandpa, browser, link)
        for phone in (mom, grandpa, browser):
            phone.has_no_faults()
    print("room: ok")


class Loop:
    """What a proxy needs in front of a bot with no stand-in: the bot's address, and a thread to run on."""

    def __init__(self, address):
        self.address, self.listen = address, urlsplit(address).netloc
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()


def count(phone, text):
    """How many bubbles show these words, sent or not."""
    bubbles = "[...document.querySelectorAll('article .text')]"
    return phone.value(f"{bubbles}.filter(it => it.textContent.includes({json.dumps(text)})).length")


def choose(phone, *entries):
    for entry in ("#menu", *entries):
        phone.press(entry)


def shown_link(phone):
    return phone.find(LINK_SHOWN, then="it.value")


def open_the_room(bot, mom):
    """Returns the link that the owner passes on."""
    mom.speak("ko")
    mom.call("Page.addScriptToEvaluateOnNewDocument", source=PLAIN_HTTP)
    mom.join(bot.owner_link, "엄마")
    mom.find("article.bot", "안녕하세요")
    mom.look("welcome")
    choose(mom, "#invite")
    link = shown_link(mom)
    assert link == mom.value("location.href") != bot.owner_link
    mom.press("#copy")
    mom.find("#toast", "복사했어요")
    mom.look("invite")
    mom.press("#close")
    choose(mom, "#notifications")
    mom.look("notifications")
    mom.press("#close")
    return link


def weigh_the_page(bot, phone):
    asked = {event["request"]["url"] for event in phone.heard("Network.requestWillBeSent")}
    assert all(url.startswith(bot.address) for url in asked), asked
    files = [OPENER.open(url).read() for url in asked if "/api/" not in url]
    plain, compressed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"the room's page: {len(files)} files, {plain} bytes, {compressed} compressed")
    assert len(files) > 10 and compressed < HEAVIEST_PAGE


def join_in_kakaotalk(grandpa, line, link):
    """From here on, Grandpa is behind a buffering proxy."""
    grandpa.speak("ko", KAKAOTALK)
    grandpa.go(line.link(link))
    grandpa.find("#name")
    grandpa.look("join")
    assert not line.count("/messages?") and "안녕하세요" not in grandpa.value("document.body.textContent")
    grandpa.give_name("엄 마")
    grandpa.press("#join")
    grandpa.find("#gate details[open]", "개인 링크")
    grandpa.look("name-in-use")
    grandpa.value("document.querySelector('#name').value = ''")
    grandpa.give_name("할아버지")
    # The answer with his cookie is lost, so the page asks again, and must not find his name taken.
    line.cut("join")
    grandpa.press("#join")
    grandpa.find("#status", "2명 · 나는 할아버지")
    grandpa.find("#way-out")
    grandpa.look("kakaotalk")


def write_hangul(grandpa, mom):
    def compose(text, syllable):
        grandpa.call("Input.insertText", text=text)
        grandpa.call("Input.imeSetComposition", text=syllable, selectionStart=1, selectionEnd=1)

    grandpa.press("#text")
    compose("한 판 두", "자")
    grandpa.call("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", windowsVirtualKeyCode=13)
    assert grandpa.value(f"{FIELD}.value") == "한 판 두자" and count(grandpa, "두자") == 0
    # The button sends the syllable that is still being composed, and the next message does not begin with it.
    grandpa.press("#send")
    mom.find("#announcer", "할아버지: 한 판 두자")
    assert grandpa.value(f"[{FIELD}.value, document.activeElement.id]") == ["", "text"]

    # The keyboard takes half of the screen.
    grandpa.resize(320, 290, phone=True)
    grandpa.find(".typing #send", then="it.getBoundingClientRect().bottom <= visualViewport.height")
    compose("쓰다 만 ", "글")
    grandpa.look("keyboard")
    grandpa.resize(*SMALL, phone=True)
    grandpa.reload()
    grandpa.find("#text", then="it.value == '쓰다 만 글'")
    grandpa.say("")

    grandpa.say(HOSTILE)
    mom.find("article .text", HOSTILE, "it.children.length == 0")
    mom.press("article:last-child .options")
    mom.look("message")
    mom.press("#erase")
    grandpa.until(lambda: count(grandpa, HOSTILE) == 0, "the message is erased")


def write_on_a_bad_line(grandpa, mom, line):
    # The message comes back while its answers are being lost.
    line.cut("say", count=2)
    grandpa.say("답이 끊긴 글")
    assert count(grandpa, "답이 끊긴 글") == 1
    grandpa.until(lambda: not grandpa.value("Object.keys(localStorage).join()").count("outbox"), "it is confirmed")

    with line.refusing("say"):
        for text in ("첫째 글", "둘째 글"):
            grandpa.enter(text)
        grandpa.reload()
        grandpa.find("#pending .sending", "둘째 글")
        grandpa.look("pending")
    mom.find("article:last-child", "둘째 글", "it.previousElementSibling.textContent.includes('첫째 글')")
    grandpa.wait("!document.querySelector('#pending article')")
    for phone in (grandpa, mom):
        assert [count(phone, text) for text in ("답이 끊긴 글", "첫째 글", "둘째 글")] == [1, 1, 1]

    # A tab that has been frozen takes no more touches, so this one is used for nothing else.
    asleep = grandpa.another(SMALL, is_tab=True)
    asleep.go(grandpa.value("location.href"))
    asleep.find("article", "둘째 글")
    asleep.call("Page.setWebLifecycleState", state="frozen")
    mom.say("주무세요?")
    asleep.call("Page.setWebLifecycleState", state="active")
    asleep.find("article", "주무세요?")
    asleep.go("about:blank")


def use_the_shortcuts(grandpa, mom):
    grandpa.press("#ask")
    grandpa.press("#question")
    grandpa.look("ask")
    grandpa.call("Input.insertText", text="포가 포를 넘어도 돼요?")
    grandpa.key("Enter")
    grandpa.find("article.bot", "❌")
    grandpa.shows_whole_picture()
    grandpa.press("#rules")
    grandpa.stroke(grandpa.middle("#rules"), is_second=True)
    grandpa.find("article.bot", "우리 집 규칙")
    grandpa.shows_whole_picture()
    grandpa.look("card")
    grandpa.press("#play")
    grandpa.press("#say-new")
    mom.press_key("빈자리", "참가")
    assert count(mom, "/규칙") == 1
    mom.press_key("마와 상", "안상")
    grandpa.press_key("한의 상차림", "안상")


def play_on_every_screen(grandpa, mom):
    grandpa.find("#strip .move", "내가 둘 차례")
    assert grandpa.value("document.title").startswith("🔴")
    grandpa.find(".picture img", then="it.alt.includes('할아버지 님 차례예요')")
    for size in [(568, 320), (390, 760), (1280, 720), SMALL]:
        grandpa.resize(*size, phone=True)
        grandpa.shows_whole_picture()
        grandpa.look(f"board-{size[0]}")
    # Talk does not push the board off the screen.
    mom.say("천천히 두세요")
    grandpa.find("#newest", "엄마: 천천히 두세요")
    grandpa.shows_whole_picture()

    grandpa.press("#strip .move")
    grandpa.move_on_board("7978")
    grandpa.on_board("#top.lit")
    grandpa.look("overlay")
    board = grandpa.value("document.querySelector('iframe').src")
    grandpa.value("history.back()")
    grandpa.find("#strip .theirs", "엄마")
    grandpa.shows_whole_picture()
    grandpa.look("theirs")

    # A board that was opened by itself, as from a notification, leads to the room.
    grandpa.go(board)
    for size in [(568, 320), SMALL]:
        grandpa.resize(*size, phone=True)
        grandpa.find("#to-room")
        grandpa.look(f"board-alone-{size[0]}")
    grandpa.press("#to-room")
    grandpa.find("#strip .theirs")

    mom.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}])
    choose(mom, "[name=type]:not(:checked)", "[name=language]:not(:checked)")
    mom.find("#bot-language", "English")
    mom.look("menu")
    mom.press("#close")
    mom.find("#strip .move", "할아버지", "!it.textContent.includes('차례')")
    assert mom.value("getComputedStyle(document.body).fontSize") == "20px"
    assert mom.value("document.documentElement.dataset.theme") == "dark"
    mom.look("dark-large-english")


def leave_kakaotalk(grandpa, browser, line):
    choose(grandpa, "#transfer")
    way_out = grandpa.find("#open-external", then="it.href")
    grandpa.look("way-out")
    link = shown_link(grandpa)
    assert way_out.startswith("kakaotalk://web/openExternal?") and parse_qs(urlsplit(way_out).query) == {"url": [link]}
    browser.speak("ko")
    browser.go(link)
    browser.find("#status", "나는 할아버지")
    assert "pass" not in browser.value("location.href")
    browser.say("브라우저에서 왔다")
    grandpa.press("#close")
    grandpa.find("article.mine", "브라우저에서 왔다")
    # The same link once more asks him nothing.
    browser.go("about:blank")
    browser.go(link)
    browser.find("#status", "나는 할아버지")
    assert line.count("/transfer") == 1


def read_back(mom, aunt):
    for number in range(130):
        aunt.say(f"수다 {number}.")
    mom.reload()
    mom.find("article", "수다 129.")
    assert count(mom, "수다 0.") == 0
    top = "it.querySelector('.stack').getBoundingClientRect().top"
    before = mom.find("article", "수다 30.", f"({SCROLLER}.scrollTop = 0, {top})")
    mom.find("article", "한 판 두자")
    aunt.say("새 소식")
    mom.find("#newest", "새 소식")
    assert abs(mom.find("article", "수다 30.", top) - before) < 2, "the page moved under its reader"
    assert mom.value("document.querySelector('#announcer').textContent") == "이모: 새 소식"
    mom.look("reading-back")
    mom.press("#newest")
    mom.find("article", "새 소식", f"{top} < {SCROLLER}.getBoundingClientRect().bottom")


def manage(mom, name, entry):
    choose(mom, "#roster", f'.roster button[aria-label^="{name}"]', entry)


def get_back_in(mom, browser, link):
    browser.call("Network.clearBrowserCookies")
    browser.reload()
    browser.find("#name")
    manage(mom, "할아버지", "#personal-link")
    personal = shown_link(mom)
    mom.look("personal-link")
    # Mom tries the link herself, and is not turned into him.
    mom.value(f"location.href = {json.dumps(personal)}")
    mom.find("#gate", "You are here as 엄마")
    mom.look("someone-else")
    mom.press("#stay")
    mom.find("#status", "You are 엄마")
    browser.value(f"location.href = {json.dumps(personal)}")
    browser.find("#status", "나는 할아버지")
    assert browser.value("location.href") == link


def remove_and_close(mom, grandpa, browser, link):
    manage(mom, "할아버지", "#remove")
    mom.look("remove")
    mom.press("#sheet footer .grave")
    for phone in (grandpa, browser):
        phone.find("#gate h1", "나가게 됐어요")
        assert count(phone, "") == 0
    grandpa.look("removed")
    mom.wait(f"location.href != {json.dumps(link)}")
    browser.value("localStorage.clear()")
    browser.reload()
    browser.find("#gate h1", "지난 링크")
    browser.look("old-link")

    browser.join(mom.value("location.href"), "막내")
    browser.say("잠깐 들렀어요")
    choose(browser, "#forget")
    browser.press_key("막내", "지울게요")
    browser.find("#name")
    mom.until(lambda: count(mom, "잠깐 들렀어요") == 0, "what they wrote is erased")

    choose(mom, "#close-room")
    mom.press_key("닫을까요", "닫을게요")
    mom.find("#gate h1", "no such room")
    mom.look("closed")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
