"""What the touch board needs of Telegram: a bot with a Mini App, private chats, and signed launch data."""

import hashlib
import hmac
import json
import time
from typing import Any
from urllib.parse import quote, urlencode

from standin import BOT, TOKEN, Json, StandIn


class MiniAppStandIn(StandIn):
    # Whether the call that is being answered asks for no sound. Its message then says so.
    is_silent: bool = False

    def message(self, chat: int, sender: Json, **more: Any) -> Json:
        message = super().message(chat, sender, **more) | {"silent": self.is_silent}
        return message | {"chat": {"id": chat, "type": "private"}} if chat > 0 else message

    async def call(self, method: str, fields: Json, file: memoryview | None) -> bytes:
        if method == "getme":
            return json.dumps(BOT | {"has_main_web_app": True}).encode()
        self.is_silent = fields.get("disable_notification") in (True, "true")
        return await super().call(method, fields, file)


def launch_data(user: Json, start: str) -> str:
    fields = {"auth_date": str(int(time.time())), "start_param": start, "user": json.dumps(user)}
    key = hmac.digest(b"WebAppData", TOKEN.encode(), hashlib.sha256)
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    return urlencode(fields | {"hash": hmac.digest(key, lines.encode(), hashlib.sha256).hex()}, quote_via=quote)


def board_key(message: Json) -> str:
    """The key in a board's button to the Mini App."""
    buttons = [button for row in message["reply_markup"]["inline_keyboard"] for button in row]
    return next(str(button["url"]).split("startapp=")[1] for button in buttons if "startapp=" in button.get("url", ""))
