"""A bot that serves the touch board, and what Telegram gives to a Mini App."""

import asyncio
import hashlib
import hmac
import json
import re
import socket
import threading
import time
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from .chromium import PATIENCE
from .players import Bot, running
from .standin import TOKEN, Json, Post, StandIn

Result = TypeVar("Result")

HOST: Json = {"id": 7, "is_bot": False, "first_name": "민수"}


def serving_boards(binary: str) -> AbstractAsyncContextManager[Bot]:
    """The bot must be told its public address before it starts, so a free port is chosen for it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        listen = f"127.0.0.1:{free.getsockname()[1]}"
    return running(binary, StandIn(has_mini_app=True), JANGGI_LISTEN=listen, JANGGI_PUBLIC_URL=f"http://{listen}")


class Service:
    """The bot and its stand-in on a thread of their own, for scripts that wait on a browser."""

    def __init__(self, binary: str) -> None:
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.stack = AsyncExitStack()
        self.bot = self.run(self.stack.enter_async_context(serving_boards(str(Path(binary).resolve()))))
        self.listen = self.bot.environment["JANGGI_LISTEN"]
        self.address = f"http://{self.listen}"

    def run(self, work: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)

    def close(self) -> None:
        self.run(self.stack.aclose())

    def say(self, user: Json, text: str) -> None:
        self.loop.call_soon_threadsafe(self.bot.service.say, user["id"], user, text)

    def hear(self, user: Json, words: str) -> Post:
        """The next message to this person that holds these words."""
        while words not in (post := self.run(self.bot.service.posts[user["id"]].get())).text:
            pass
        return post

    def hear_link(self, user: Json) -> str:
        """The next address that this person is sent, such as an invitation's."""
        return str(re.findall(r"http://\S+", self.hear(user, "http://").text)[0])


def launch_data(user: Json, start: str) -> str:
    fields = {"auth_date": str(int(time.time())), "start_param": start, "user": json.dumps(user)}
    key = hmac.digest(b"WebAppData", TOKEN.encode(), hashlib.sha256)
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    return urlencode(fields | {"hash": hmac.digest(key, lines.encode(), hashlib.sha256).hex()}, quote_via=quote)


def board_key(message: Json) -> str:
    """The key in a board's button to the Mini App."""
    buttons = [button for row in message["reply_markup"]["inline_keyboard"] for button in row]
    return next(str(button["url"]).split("startapp=")[1] for button in buttons if "startapp=" in button.get("url", ""))
