#!/usr/bin/env python3
"""Plays a game in the local chat and saves the bot's pictures beside this script: `redraw.py BINARY`."""
import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Message = dict[str, Any]

NAMES: dict[str, str] = {"first": "호랑이", "second": "토끼"}
PATIENCE: float = 30

OPENING: str = """
    7172 4948 0887 1233 8885 3235 0989 1837 0283 4342 0161 3531 6163 4757 8262 2515 6232 3325 7576 3835 8775
    1112 3262 1211 6366 2533 7767 4858 6757 5857 8987 1959 7969 5958 6968 5859 6292 1425 9297 5756 6663 3575
"""
CAPTURE: str = "8375"
ENDING: str = "5999 6333 5666 7666 3749 7556 4968 5668 1749 3323 4966 2325 1625"
CHECKMATE: str = "8717"


def main(binary: str) -> None:
    with local_chat(Path(binary).resolve()) as chat:
        chat.ask("first", "/new 훈수=켬", "우리 집 규칙")
        chat.say("first", "/note 진 사람이 설거지하기")
        save("setups", chat.ask("second", "/join", "마와 상"))
        chat.ask("second", "/setup 마상상마", "한의 상차림")
        chat.ask("first", "/setup 마상상마", "차례예요")
        save("card", chat.ask("first", "/rules", "우리 집 규칙"))
        chat.play(OPENING)
        save("moves", chat.ask("first", f"/m {CAPTURE[:2]}", "어디로"))
        save("board", chat.ask("first", f"/m {CAPTURE}", "83마75"))
        chat.play(ENDING, first="second")
        save("checkmate", chat.ask("first", f"/m {CHECKMATE}", "외통"))
        save("horse", chat.ask("first", "/help 마", "마 馬"))


def save(name: str, picture: bytes) -> None:
    path: Path = Path(__file__).with_name(f"{name}.png")
    path.write_bytes(picture)
    print(f"{path.name}: {len(picture):,} bytes")


class Chat:
    """The local chat, through the calls that its page makes."""

    def __init__(self, address: str) -> None:
        self.address: str = address
        # A proxy from the environment could not reach a loopback address.
        self.opener: urllib.request.OpenerDirector = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def say(self, member: str, text: str) -> None:
        self.call("/say", json.dumps({"member": member, "name": NAMES[member], "text": text}).encode())

    def play(self, moves: str, first: str = "first") -> None:
        member: str = first
        for move in moves.split():
            self.ask(member, f"/m {move}", rf"{move[:2]}\D{move[2:]}")
            member = next(other for other in NAMES if other != member)

    def ask(self, member: str, text: str, caption: str) -> bytes:
        """Says something, and waits for a new picture whose caption matches a pattern."""
        earlier: set[str | None] = {message.get("picture") for message in self.messages()}
        self.say(member, text)
        deadline: float = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            for message in self.messages():
                if "picture" in message and message["picture"] not in earlier and re.search(caption, message["text"]):
                    return self.call(message["picture"])
            time.sleep(0.05)
        sys.exit(f"No picture answered {text}. The chat ends: {self.messages()[-1]['text']}")

    def messages(self) -> list[Message]:
        return json.loads(self.call("/messages"))["messages"]

    def call(self, path: str, body: bytes | None = None) -> bytes:
        headers: dict[str, str] = {"Content-Type": "application/json"}
        with self.opener.open(urllib.request.Request(self.address + path, body, headers), timeout=PATIENCE) as answer:
            return answer.read()


@contextmanager
def local_chat(binary: Path) -> Iterator[Chat]:
    """Runs the bot in an empty folder and environment, so that it finds no token and no settings."""
    settings: dict[str, str] = {"JANGGI_DATABASE": "games.db", "JANGGI_LISTEN": "127.0.0.1:0", "RUST_LOG": "warn"}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([binary], cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            address: re.Match[str] | None = re.search(r"http://[\d.:]+", bot.stdout.readline())
            yield Chat(address[0]) if address else sys.exit("The bot printed no address.")
        finally:
            bot.terminate()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
