"""A bot that serves rooms with no token, and the calls that a room's page makes to it."""

import json
import re
import secrets
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .chromium import PATIENCE
from .local_chat import OPENER
from .standin import Json


class Member:
    """One browser in a room. A refusal raises `urllib.error.HTTPError`."""

    def __init__(self, link: str, name: str) -> None:
        """Joins by a link of the form `http://127.0.0.1:PORT/r/KEY`."""
        self.address, self.key = link.split("/r/")
        self.cookie = ""
        self.last = 0
        about = self.call("/join", {"name": name})
        self.id: str = about["me"]["id"]
        self.key = about["link"].split("/r/")[1]

    @property
    def link(self) -> str:
        """The room's ordinary link."""
        return f"{self.address}/r/{self.key}"

    def say(self, text: str, reply_to: int | None = None) -> Json:
        return self.call("/say", {"text": text, "reply_to": reply_to})

    def tap(self, message: Json, label: str) -> Json:
        button = next(button for row in message["buttons"] for button in row if label in button["text"])
        return self.call("/tap", {"message": message["id"], "data": button["data"]})

    def hears(self, pattern: str) -> Json:
        """Reads on from the last message that it returned, to the next of the bot's that matches."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for message in self.call(f"/messages?after={self.last}&wait=1")["messages"]:
                self.last = message["id"]
                if message["from"] is None and re.search(pattern, message["text"]):
                    return dict(message)
        raise SystemExit(f"The bot did not say {pattern} in the room.")

    def call(self, route: str, body: Json | None = None) -> Json:
        """Calls a route of the room, with a POST if there is a body."""
        return dict(json.loads(self.fetch(f"/api/r/{self.key}{route}", body)))

    def fetch(self, path: str, body: Json | None = None) -> bytes:
        data = None if body is None else json.dumps({"id": secrets.token_hex(16)} | body).encode()
        headers = {"content-type": "application/json", "cookie": self.cookie}
        with OPENER.open(urllib.request.Request(self.address + path, data, headers), timeout=PATIENCE) as answer:
            self.cookie = answer.headers.get("set-cookie", self.cookie).split(";")[0]
            return bytes(answer.read())


class Rooms:
    """The running bot. It keeps its port across restarts, since its public address names that port."""

    def __init__(self, binary: str, folder: str, settings: dict[str, str]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{port}"
        self.owner_link = ""
        self.binary, self.folder = Path(binary).resolve(), folder
        usual = {"JANGGI_LISTEN": str(port), "JANGGI_PUBLIC_URL": self.address, "RUST_LOG": "warn"}
        self.settings = usual | settings
        self.start()

    def start(self) -> None:
        self.bot = subprocess.Popen([self.binary], cwd=self.folder, env=self.settings, stdout=subprocess.PIPE)
        assert self.bot.stdout
        # The bot prints all its lines in one write.
        printed = self.bot.stdout.read1().decode()  # type: ignore[attr-defined]
        assert "Rooms: " in printed, f"the bot serves no rooms: {printed}"
        if link := re.search(r"Owner's link: (\S+)", printed):
            self.owner_link = link[1]

    def kill(self) -> None:
        with self.bot:
            self.bot.kill()


@contextmanager
def rooms(binary: str, **settings: str) -> Iterator[Rooms]:
    """Runs the bot in an empty folder with no settings but these, and expects it to stop cleanly."""
    with tempfile.TemporaryDirectory() as folder:
        served = Rooms(binary, folder, settings)
        try:
            yield served
            served.bot.terminate()
            assert served.bot.wait(PATIENCE) == 0, "the bot did not stop cleanly"
        finally:
            served.kill()
