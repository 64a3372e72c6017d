"""Phones in Chromium that are worked by touch."""

import copy
import json
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlencode

from .chromium import PATIENCE, Tab
from .mini_app import launch_data

FRAME = "document.querySelector('iframe')"
# What should be whole and uncovered in a room, or on a touch board alone or inside a room, and is not.
OUT_OF_VIEW = """(page => {
    const board = "#board, .clock, #wording, #prompt button, #actions button, #palette button, #welcome footer > *";
    const parts = `${board}, #strip > *, #shortcuts > *, #menu`;
    const isHidden = it => {
        const box = it.getBoundingClientRect();
        const corners = [[box.left + 5, box.top + 5], [box.right - 5, box.bottom - 5]];
        const isLarger = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2;
        const spills = it.id != "board" && isLarger;
        return !corners.every(at => it.contains(page.elementFromPoint(...at))) || (spills && !it.closest(".cut"));
    };
    const shown = [...page.querySelectorAll(page.querySelector("dialog[open]") ? "dialog footer > *, #close" : parts)];
    return shown.filter(it => it.checkVisibility() && isHidden(it)).map(it => it.id || it.textContent);
})(document.querySelector("iframe")?.contentDocument ?? document)"""


@contextmanager
def first_phone(size, screenshots=None):
    """Starts a browser. With `screenshots`, each look at a page is saved in that folder."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        closing(Phone(Path(profile), size, screenshots)) as phone,
    ):
        yield phone


class Phone(Tab):
    """A browser, worked by touch. Further phones and tabs are windows of the same Chromium."""

    def __init__(self, profile, size, screenshots):
        self.first = self
        self.context = {}
        self.pressed = 0
        super().__init__(profile)
        self.screenshots = screenshots
        self.set_up(size)

    def call(self, method, **params):
        # All windows share one pipe, and so one count of calls.
        self.calls = self.first.calls
        self.first.calls = self.calls + (self is not self.first)
        return super().call(method, **params)

    def call_at_once(self, method, *requests):
        """Sends them all before it waits for any. On a busy machine a tap would otherwise last as long as a hold."""
        for params in requests[:-1]:
            self.first.calls += 1
            request = {"id": self.first.calls, "method": method, "params": params, **self.session}
            self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.call(method, **requests[-1])

    def receive(self):
        return Tab.receive(self.first)

    def heard(self, method):
        own = (event for event in self.events if event.get("sessionId") == self.session["sessionId"])
        return [event["params"] for event in own if event.get("method") == method]

    def until(self, check, what):
        """A page that is giving way to another can run no script for a moment, so a check that fails is tried again."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return super().until(check, what)
            except AssertionError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def another(self, size, is_tab=False):
        """Another phone, or a tab that shares this one's cookies, storage and connections."""
        other = copy.copy(self)
        other.session = {}
        other.context = self.context if is_tab else other.call("Target.createBrowserContext")
        other.target = other.call("Target.createTarget", url="about:blank", newWindow=True, **other.context)
        other.session = other.call("Target.attachToTarget", **other.target, flatten=True)
        for domain in ("Runtime", "Log", "Network", "Page"):
            other.call(f"{domain}.enable")
        other.set_up(size)
        return other

    def set_up(self, size):
        self.resize(*size, phone=True)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)

    def open_mini_app(self, address, user, key):
        listener = "told = []; TelegramWebviewProxy = {postEvent: (name, json) => told.push([name, JSON.parse(json)])}"
        self.call("Page.addScriptToEvaluateOnNewDocument", source=listener)
        launch = {"tgWebAppData": launch_data(user, key), "tgWebAppThemeParams": json.dumps({"bg_color": "#17212b"})}
        self.go(f"{address}/app#{urlencode(launch)}")

    def touch(self, kind, *places):
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{**at, "id": n} for n, at in enumerate(places)])

    def stroke(self, start, *further, is_second=False):
        """A finger comes down, moves on if there are further places, and is lifted.

        The second half of a double tap is dated just after the first, however late a busy machine sends it.
        """
        self.stroked = min(self.stroked + 0.15, time.time()) if is_second else time.time()
        steps = [("touchStart", [start]), *(("touchMove", [place]) for place in further), ("touchEnd", [])]
        events = [{"type": kind, "touchPoints": at, "timestamp": self.stroked} for kind, at in steps]
        self.call_at_once("Input.dispatchTouchEvent", *events)

    def middle(self, selector, text=""):
        script = "(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))(it.getBoundingClientRect())"
        return self.find(selector, text, script)

    def outwait_double_tap(self):
        """For 350 ms after a press, the page ignores taps on that button and on whatever a closing sheet uncovers."""
        time.sleep(max(0, self.pressed + 0.4 - time.monotonic()))

    def press(self, selector, text=""):
        # A button takes no tap in its first moment.
        self.find(selector, text, "!it.dataset.dead && (it.scrollIntoView({block: 'nearest'}), true)")
        self.outwait_double_tap()
        self.stroke(self.middle(selector, text))
        self.pressed = time.monotonic()

    def point(self, digits):
        return self.middle(f'[data-point="{digits}"]')

    def tap_points(self, *points):
        self.outwait_double_tap()
        for digits in points:
            self.stroke(self.point(digits))

    def drag(self, start, end):
        self.outwait_double_tap()
        self.stroke(self.point(start), self.point(end))

    def key(self, *keys):
        for key in keys:
            text = {"text": "\r", "windowsVirtualKeyCode": 13} if key == "Enter" else {}
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def hold(self, digits):
        self.touch("touchStart", self.point(digits))
        self.find("dialog[open]")
        self.touch("touchEnd")

    def give_name(self, name):
        self.press("#name")
        self.call("Input.insertText", text=name)

    def speak(self, language, user_agent="Mozilla/5.0"):
        self.call("Emulation.setUserAgentOverride", userAgent=user_agent, acceptLanguage=language)

    def join(self, link, name):
        self.go(link)
        self.give_name(name)
        self.press("#join")
        self.find("#composer")

    def say(self, text):
        """Writes in a room, and waits until the message has come back from the bot."""
        self.tap("#text")
        self.enter(text)
        self.wait("!document.querySelector('#pending article')")

    def press_key(self, message, label):
        """Presses a button under the last of the bot's messages that has these words and such a button."""
        key = f"[...it.querySelectorAll('.key')].find(key => key.textContent.includes({json.dumps(label)}))"
        row = self.find("article.bot", message, f"{key} && it.dataset.id")
        # For half a second after a tap, the page ignores a tap on another button in the same place.
        time.sleep(max(0, self.pressed + 0.55 - time.monotonic()))
        self.find(f'[data-id="{row}"] .key', label, "(it.scrollIntoView({block: 'center'}), true)")
        self.tap(f'[data-id="{row}"] .key', label)
        self.pressed = time.monotonic()

    def on_board(self, selector, text="", then="true"):
        """As `find`, on the touch board that is open over a room."""
        return self.wait(f"""(it => it && ({then}))([...{FRAME}?.contentDocument?.querySelectorAll(
            {json.dumps(selector)}) ?? []].findLast(it => it.checkVisibility() && it.textContent.includes(
            {json.dumps(text)})))""")

    def press_on_board(self, selector, text=""):
        middle = f"""!it.dataset.dead && (([frame, box]) => ({{x: frame.x + box.x + box.width / 2,
            y: frame.y + box.y + box.height / 2}}))([{FRAME}, it].map(it => it.getBoundingClientRect()))"""
        self.outwait_double_tap()
        self.stroke(self.on_board(selector, text, middle))

    def move_on_board(self, move):
        self.on_board("#bottom.lit")
        for digits in (move[:2], move[2:]):
            self.press_on_board(f'[data-point="{digits}"]')

    def shows_whole_picture(self):
        """Waits until the newest picture of a room has loaded, and nothing of it is cut off."""
        edges = "[it, document.querySelector('#scroller')].map(it => it.getBoundingClientRect())"
        is_whole = "([picture, view]) => picture.top >= view.top - 1 && picture.bottom <= view.bottom + 1"
        self.find(".picture img", then=f"it.naturalWidth > 0 && ({is_whole})({edges})")

    def reload(self):
        loads = len(self.heard("Page.loadEventFired"))
        self.call("Page.reload")
        self.until(lambda: len(self.heard("Page.loadEventFired")) > loads, "the page is loaded again")

    def has_moves(self, count):
        self.wait(f"document.querySelectorAll('#moves li').length == {count}")

    def label(self, digits):
        return self.find(f'[data-point="{digits}"]', then="it.ariaLabel")

    def look(self, name):
        # A page that has just been resized is laid out again with its next frame.
        self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if self.screenshots:
            time.sleep(0.3)
            self.screenshot(Path(self.screenshots, f"{name}.png"))
        fits = self.value("(it => it.scrollWidth <= it.clientWidth)(document.documentElement)")
        assert fits, f"{name}: it scrolls sideways"
        # A frame inside the page hears of its new size later still.
        deadline = time.monotonic() + 5
        while hidden := self.value(OUT_OF_VIEW):
            assert time.monotonic() < deadline, f"{name}: {hidden}"
            time.sleep(0.1)

    def has_no_faults(self):
        faults = self.heard("Runtime.exceptionThrown") + self.heard("Page.javascriptDialogOpening")
        faults += [event for event in self.heard("Log.entryAdded") if event["entry"]["source"] == "security"]
        faults += [event for event in self.heard("Runtime.consoleAPICalled") if event["type"] == "error"]
        assert not faults, faults
