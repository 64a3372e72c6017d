#!/usr/bin/env python3
"""Plays a game to checkmate in the local chat, in Chromium at phone width: `browser.py BINARY [SCREENSHOT_FOLDER]`."""
import sys
import tempfile
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from rig.chromium import Tab
from rig.local_chat import local_chat

PHONE: tuple[int, int] = (360, 740)
BOT: str = "article.bot"
HOSTILE: str = '<img src=x onerror="alert(1)"> &amp; <b>굵게</b>'
SHOWN: str = "(it.scrollIntoView(), it.querySelector('.picture img')?.naturalWidth > 0)"


def main(binary: str, screenshots: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as name, closing(Tab(Path(name, "profile"))) as tab:
        chat: Chat = Chat(tab, Path(name), screenshots)
        tab.resize(*PHONE, phone=True)
        database: str = str(chat.folder / "games.db")
        with local_chat(binary, JANGGI_DATABASE=database) as first_run:
            address: str = first_run.address.removeprefix("http://")
            tab.go(f"http://{address}/")
            open_a_table(chat)
            play_the_opening(chat)
            tab.go(f"http://{address}/")
            tab.find(BOT, "91차94", SHOWN)
            faults: list[dict] = tab.heard("Runtime.exceptionThrown") + tab.heard("Page.javascriptDialogOpening")
            faults += [event for event in tab.heard("Log.entryAdded") if event["entry"]["source"] == "security"]
            assert not faults, faults

        # The open page outlives the bot, and sends what was written meanwhile.
        tab.find("body.offline")
        chat.type("second", "41 42")
        tab.find("#pending .sending", "41 42")
        with local_chat(binary, JANGGI_DATABASE=database, JANGGI_LISTEN=address):
            tab.find("body:not(.offline)")
            play_to_checkmate(chat)
            replay_the_record(chat)
            try_from_another_site(chat, f"http://{address}")
            switch_to_english(chat)
            assert not tab.heard("Runtime.exceptionThrown"), tab.heard("Runtime.exceptionThrown")
    print("browser: ok")


class Chat:
    """The page, as someone at it uses it."""

    def __init__(self, tab: Tab, folder: Path, screenshots: str | None) -> None:
        self.tab, self.folder, self.screenshots = tab, folder, screenshots

    def type(self, member: str, text: str) -> None:
        self.tab.tap(f"#members .{member}")
        self.tab.tap("#text")
        self.tab.enter(text)

    def press(self, member: str, message: str, label: str) -> None:
        """Taps a button of the newest message, once that says `message`."""
        self.tab.find(f"{BOT}:last-child", message)
        self.tab.tap(f"#members .{member}")
        # The chat scrolls when the picture has loaded, or an older message goes, so a tap may miss every button.
        self.tab.value(f"Promise.allSettled([...document.querySelectorAll('{BOT}:last-child img')].map(it => it.decode())).then(() => 0)")
        for _ in range(3):
            self.tab.value("window.hit = false; addEventListener('click', it => hit = !!it.target.closest('.key'), {once: true, capture: true})")
            self.tab.tap(f"{BOT}:last-child .key", label)
            if self.tab.value("hit"):
                return
        raise AssertionError(f"the button {label} was never hit")

    def look(self, name: str) -> None:
        fits: str = "['html', '#scroller'].map(it => document.querySelector(it)).every(it => it.scrollWidth <= it.clientWidth)"
        assert self.tab.value(fits), f"{name}: the page scrolls sideways"
        if self.screenshots:
            self.tab.screenshot(Path(self.screenshots, f"{name}.png"))


def open_a_table(chat: Chat) -> None:
    chat.tab.find(BOT, "안녕하세요")
    chat.look("welcome")
    chat.tab.tap(f"{BOT} .key", "새 판 열기")
    chat.tab.find(BOT, "우리 집 규칙", SHOWN)
    chat.look("card")
    chat.press("second", "우리 집 규칙", "참가")
    chat.tab.find(BOT, "마와 상", SHOWN)
    chat.look("setups")
    chat.press("second", "마와 상", "마상상마")
    chat.press("first", "한의 상차림", "마상상마")
    chat.tab.tap("#members .spectator")
    chat.tab.find("#pinned", "우리 집 규칙")


def play_the_opening(chat: Chat) -> None:
    tab: Tab = chat.tab
    chat.press("spectator", "차례예요", "차 01")
    tab.find("#toast", "두 사람만")
    chat.look("toast")
    chat.press("first", "차례예요", "차 01")
    chat.press("first", "어디로", "91")
    tab.find(BOT, "01차91", SHOWN)

    tab.tap(f"{BOT}:last-child .reply")
    chat.look("reply")
    chat.type("second", "16 26")
    tab.find(BOT, "16사26", SHOWN)
    tab.wait(f"![...document.querySelectorAll('{BOT}')].some(it => it.textContent.includes('01차91'))")

    chat.type("spectator", HOSTILE)
    tab.find("article.mine .text", HOSTILE, "it.children.length == 0")
    chat.type("first", "/m 91차94")
    tab.find(BOT, "91차94", SHOWN)
    chat.look("board")


def play_to_checkmate(chat: Chat) -> None:
    chat.press("first", "41병42", "졸 75")
    chat.press("first", "어디로", "65")
    chat.tab.find(BOT, "75졸65")
    chat.type("second", "25 16")
    chat.press("first", "25궁16", "차 94")
    chat.press("first", "어디로", "14")
    chat.tab.find(BOT, "7수 만에 외통", SHOWN)
    chat.look("checkmate")


def replay_the_record(chat: Chat) -> None:
    tab: Tab = chat.tab
    tab.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(chat.folder))
    tab.tap(f"{BOT} .key", "기보")
    tab.tap(f"{BOT} .file")
    file: Path = chat.folder / tab.find(f"{BOT} .file", then="it.download")
    tab.until(file.exists, f"{file.name} is downloaded")
    assert "7. 94차14사장군" in file.read_text("cp949")

    tab.choose_file("#file", file)
    tab.find("#attached", file.name)
    chat.look("record")
    tab.tap("#send")
    tab.find("article.mine .file", file.name)
    chat.press("spectator", "복기", "▶")
    tab.find(f"{BOT}:last-child", "01차91", SHOWN)
    chat.look("replay")
    chat.press("spectator", "복기", "움짤")
    is_gif: str = "fetch(it.src).then(got => got.headers.get('content-type') == 'image/gif')"
    tab.find(f"{BOT}:last-child .picture img", then=f"it.naturalWidth > 0 && {is_gif}")


def try_from_another_site(chat: Chat, address: str) -> None:
    """A page served from another loopback port sends what a browser lets it send unasked."""

    class Blank(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.end_headers()

        def log_message(self, *_: object) -> None:
            """Stays quiet."""

    tab: Tab = chat.tab
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        tab.go(f"http://localhost:{site.server_port}/")
        site.shutdown()
    tab.events.clear()
    tab.value(f"""Promise.allSettled([
        fetch("{address}/api/r/practice/messages", {{mode: "no-cors"}}),
        fetch("{address}/api/r/practice/say", {{mode: "no-cors", method: "POST", body: '{{"text":"침입"}}'}}),
        new Promise(onload => document.body.append(Object.assign(document.createElement("iframe"), {{src: "{address}/", onload}}))),
    ])""")

    def statuses() -> list[int]:
        answers: list[dict] = tab.heard("Network.responseReceivedExtraInfo")
        return [answer["statusCode"] for answer in answers if "cross-origin-resource-policy" in answer["headers"]]

    tab.until(lambda: len(statuses()) >= 3, "all three requests are answered")
    assert statuses() == [403] * 3, statuses()
    tab.go(f"{address}/")
    tab.find("#messages", "외통", "!it.textContent.includes('침입')")


def switch_to_english(chat: Chat) -> None:
    chat.tab.tap("#language")
    chat.tab.find("#members", "Spectator")
    chat.tab.find(BOT, "English")
    chat.tab.resize(1280, 720, phone=False)
    chat.tab.tap("#play")
    chat.look("menu")
    chat.tab.tap("#sheet button:not([data-dead])", "Show the board")
    chat.tab.find(f"{BOT}:last-child", "heckmate", SHOWN)
    # The page ignores a tap on what a closing sheet has only just uncovered.
    time.sleep(1)
    chat.tab.tap(f"{BOT}:last-child .picture")
    chat.tab.tap("#viewer")
    chat.look("desktop")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
