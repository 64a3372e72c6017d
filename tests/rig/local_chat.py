"""The bot with no token, and the calls that the practice chat's page makes to it."""

import json
import re
import subprocess
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .chromium import PATIENCE
from .standin import Json

# A proxy from the environment could not reach a loopback address.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
API = "/api/r/practice"


class LocalChat:
    def __init__(self, address: str) -> None:
        self.address = address
        self.names = {"first": "호랑이", "second": "토끼"}

    def say(self, member: str, *texts: str) -> None:
        for text in texts:
            speaker = f"local {member} ko {urllib.parse.quote(self.names[member])}"
            self.call(f"{API}/say", json.dumps({"text": text}).encode(), {"authorization": speaker})

    def play(self, moves: str, first: str = "first") -> None:
        members = [first, "second" if first == "first" else "first"]
        for ply, move in enumerate(moves.split()):
            self.ask(members[ply % 2], f"/m {move}", rf"{move[:2]}\D{move[2:]}")

    def ask(self, member: str, text: str, caption: str) -> bytes:
        """Says something, and waits for a new picture whose caption matches a pattern."""
        earlier = [message.get("picture") for message in self.messages()]
        self.say(member, text)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for message in self.messages():
                if "picture" in message and message["picture"] not in earlier and re.search(caption, message["text"]):
                    return self.call(message["picture"]["url"])
            time.sleep(0.05)
        raise SystemExit(f"No picture answered {text}. The chat ends: {self.messages()[-1]['text']}")

    def messages(self) -> list[Json]:
        """The latest messages, in the order in which the page shows them."""
        latest = json.loads(self.call(f"{API}/messages"))["messages"]
        return sorted(latest, key=lambda message: message.get("replaces", message["id"]))

    def call(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> bytes:
        headers = {"content-type": "application/json"} | (headers or {})
        request = urllib.request.Request(self.address + path, body, headers)
        with OPENER.open(request, timeout=PATIENCE) as answer:
            return bytes(answer.read())


@contextmanager
def local_chat(binary: str, **settings: str) -> Iterator[LocalChat]:
    """Runs the bot in an empty folder with no settings but these, and expects it to stop cleanly."""
    settings = {"JANGGI_DATABASE": "games.db", "JANGGI_LISTEN": "0", "RUST_LOG": "warn"} | settings
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([Path(binary).resolve()], cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            printed = bot.stdout and re.search(r"http://[\d.:]+", bot.stdout.readline())
            assert printed, "the bot printed no address"
            yield LocalChat(printed[0])
            bot.terminate()
            assert bot.wait(PATIENCE) == 0, "the bot did not stop cleanly"
        finally:
            bot.kill()
