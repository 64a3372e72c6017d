"""The bot with a stand-in for Telegram on loopback, and phones that open its touch board."""

import asyncio
import json
import os
import socket
import subprocess
import threading
import time
from pathlib import Path
from urllib.parse import urlencode

from chromium import PATIENCE, Tab
from mini_app import MiniAppStandIn, launch_data
from standin import TOKEN


class Service:
    """The bot and its stand-in. The bot keeps its address and its database through a kill."""

    def __init__(self, binary, folder):
        self.binary = os.path.abspath(binary)
        self.folder = folder
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.telegram = MiniAppStandIn()
        self.api = self.run(self.telegram.listen())
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.listen = f"127.0.0.1:{free.getsockname()[1]}"
        self.address = f"http://{self.listen}"
        self.start()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)

    def start(self):
        settings = {
            "TELOXIDE_TOKEN": TOKEN,
            "TELOXIDE_API_URL": self.api,
            "JANGGI_DATABASE": "games.db",
            "JANGGI_LISTEN": self.listen,
            "JANGGI_PUBLIC_URL": self.address,
            "JANGGI_PACING": "off",
            "RUST_LOG": "warn",
        }
        self.process = subprocess.Popen([self.binary], cwd=self.folder, env=settings, stdout=subprocess.PIPE, text=True)
        assert any("Telegram: serving" in line for line in self.process.stdout), "the bot did not start"

    def close(self):
        self.process.kill()
        self.process.wait()

    def say(self, user, text):
        self.loop.call_soon_threadsafe(self.telegram.say, user["id"], user, text)

    def hear(self, user, words):
        """The next message to this person that holds these words."""
        while words not in (post := self.run(self.telegram.posts[user["id"]].get())).text:
            pass
        return post


class Phone(Tab):
    """A browser of its own, worked by touch."""

    def __init__(self, profile, size, screenshots):
        super().__init__(profile)
        self.screenshots = screenshots
        self.resize(*size, phone=True)
        self.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)

    def open_mini_app(self, address, user, key):
        listener = "told = []; TelegramWebviewProxy = {postEvent: (name, json) => told.push([name, JSON.parse(json)])}"
        self.call("Page.addScriptToEvaluateOnNewDocument", source=listener)
        launch = {"tgWebAppData": launch_data(user, key), "tgWebAppThemeParams": json.dumps({"bg_color": "#17212b"})}
        self.go(f"{address}/app#{urlencode(launch)}")

    def touch(self, kind, *places):
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{**at, "id": n} for n, at in enumerate(places)])

    def middle(self, selector, text=""):
        script = "(box => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))(it.getBoundingClientRect())"
        return self.find(selector, text, script)

    def press(self, selector, text=""):
        self.find(selector, text)
        # A button takes no tap in its first moment.
        time.sleep(0.4)
        self.touch("touchStart", self.middle(selector, text))
        self.touch("touchEnd")

    def point(self, digits):
        return self.middle(f'[data-point="{digits}"]')

    def tap_points(self, *points):
        for digits in points:
            self.touch("touchStart", self.point(digits))
            self.touch("touchEnd")

    def drag(self, start, end):
        self.touch("touchStart", self.point(start))
        self.touch("touchMove", self.point(end))
        self.touch("touchEnd")

    def key(self, *keys):
        for key in keys:
            text = {"text": "\r", "windowsVirtualKeyCode": 13} if key == "Enter" else {}
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def has_moves(self, count):
        self.wait(f"document.querySelectorAll('#moves li').length == {count}")

    def label(self, digits):
        return self.find(f'[data-point="{digits}"]', then="it.ariaLabel")

    def look(self, name):
        fits = self.value("(it => it.scrollWidth <= it.clientWidth)(document.documentElement)")
        assert fits, f"{name}: it scrolls sideways"
        if self.screenshots:
            time.sleep(0.3)
            self.screenshot(Path(self.screenshots, f"{name}.png"))

    def has_no_faults(self):
        faults = self.heard("Runtime.exceptionThrown") + self.heard("Page.javascriptDialogOpening")
        faults += [event for event in self.heard("Log.entryAdded") if event["entry"]["source"] == "security"]
        faults += [event for event in self.heard("Runtime.consoleAPICalled") if event["type"] == "error"]
        assert not faults, faults
