"""A Bot API stand-in, light enough to share two cores with the bot. It checks nothing: the one in tests/bot does."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

TOKEN: str = "1:benchmark"
BOT: Json = {"id": 1, "is_bot": True, "first_name": "Janggi", "username": "bench_bot"}
FLAGS: list[str] = ["can_join_groups", "can_read_all_group_messages", "supports_inline_queries", "has_main_web_app"]
OWNER: Json = {"status": "creator", "is_anonymous": False, "user": {"id": 10**6, "is_bot": False, "first_name": "방장"}}
SLOW_BYTES_A_SECOND: int = 500_000
CHUNK: int = 50_000


@dataclass
class Post:
    """A message from the bot, and the file uploaded with it."""

    message: Json
    text: str
    file: memoryview | None
    is_silent: bool = False


@dataclass
class File:
    """A file that the bot may download."""

    content: bytes
    slow: bool = False


class StandIn:
    """Keeps each update until it is confirmed, and hands each chat's posts to whoever plays there."""

    def __init__(self, has_mini_app: bool = False, admin_delay: float = 0) -> None:
        self.has_mini_app: bool = has_mini_app
        self.admin_delay: float = admin_delay
        self.admin_checks: int = 0
        self.files: dict[str, File] = {}
        self.bytes_served: int = 0
        self.pending: deque[tuple[int, bytes]] = deque()
        self.posts: defaultdict[int, asyncio.Queue[Post]] = defaultdict(asyncio.Queue)
        self.ids: itertools.count[int] = itertools.count(1)
        self.pushed: asyncio.Event = asyncio.Event()
        self.polled: asyncio.Event = asyncio.Event()

    async def listen(self) -> str:
        self.server: asyncio.Server = await asyncio.start_server(self.serve, "127.0.0.1", 0, backlog=2048)
        return f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"

    def message(self, chat: int, sender: Json, **more: Any) -> Json:
        place: Json = {"id": chat, "type": "private"} if chat > 0 else {"id": chat, "type": "group", "title": "Benchmark"}
        return {"message_id": next(self.ids), "date": int(time.time()), "chat": place, "from": sender, **more}

    def say(self, chat: int, sender: Json, text: str, **more: Any) -> None:
        update: Json = {"update_id": next(self.ids), "message": self.message(chat, sender, text=text, **more)}
        self.pending.append((update["update_id"], json.dumps(update).encode()))
        self.pushed.set()

    def document(self, name: str) -> Json:
        """The fields of a message that asks for this file to be opened."""
        size: int = len(self.files[name].content)
        file: Json = {"file_id": name, "file_unique_id": name, "file_name": f"{name}.gib", "file_size": size}
        return {"caption": "/replay", "document": file}

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head: bytes = await reader.readuntil(b"\r\n\r\n")
                method: str = head.split(b" ", 2)[1].rsplit(b"/", 1)[1].decode().lower()
                if head.startswith(b"GET /file/"):
                    await self.send_file(self.files[method], writer)
                    continue
                body: bytes = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
                answer: bytes = b'{"ok":true,"result":%s}' % await self.call(method, *decode(body))
                writer.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n%s" % (len(answer), answer))
        except (asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            # The bot was killed, or the run is over.
            writer.close()

    async def send_file(self, file: File, writer: asyncio.StreamWriter) -> None:
        writer.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n" % len(file.content))
        for start in range(0, len(file.content), CHUNK):
            chunk: bytes = file.content[start : start + CHUNK]
            writer.write(chunk)
            await writer.drain()
            self.bytes_served += len(chunk)
            await asyncio.sleep(CHUNK / SLOW_BYTES_A_SECOND if file.slow else 0)

    async def call(self, method: str, fields: Json, file: memoryview | None) -> bytes:
        if method == "getupdates":
            return await self.poll(fields)
        result: Any = True
        if method == "getme":
            result = BOT | dict.fromkeys(FLAGS, False) | {"has_main_web_app": self.has_mini_app}
        elif method == "getfile":
            result = dict.fromkeys(["file_id", "file_unique_id", "file_path"], fields["file_id"])
        elif method in ("getchatmember", "getchatadministrators"):
            self.admin_checks += 1
            await asyncio.sleep(self.admin_delay)
            member: Json = {"status": "member", "user": OWNER["user"] | {"id": fields.get("user_id")}}
            result = member if method == "getchatmember" else [OWNER]
        elif method == "getwebhookinfo":
            result = {"url": "", "has_custom_certificate": False, "pending_update_count": len(self.pending)}
        elif method.startswith(("send", "edit")):
            text: str = fields.get("caption") or fields.get("text") or ""
            result = self.message(int(fields["chat_id"]), BOT, reply_markup=fields.get("reply_markup"))
            if method == "sendphoto":
                name: str = f"photo{result['message_id']}"
                result |= {"caption": text, "photo": [{"file_id": name, "file_unique_id": name, "width": 1, "height": 1}]}
            else:
                result["text"] = text
            if method.startswith("send"):
                is_silent: bool = fields.get("disable_notification") in (True, "true")
                self.posts[result["chat"]["id"]].put_nowait(Post(result, text, file, is_silent))
        return json.dumps(result).encode()

    async def poll(self, fields: Json) -> bytes:
        self.polled.set()
        while self.pending and self.pending[0][0] < fields.get("offset", 0):
            self.pending.popleft()
        if not self.pending:
            self.pushed.clear()
            try:
                await asyncio.wait_for(self.pushed.wait(), fields["timeout"])
            except asyncio.TimeoutError:
                pass
        return b"[%s]" % b",".join(update for _, update in itertools.islice(self.pending, fields["limit"]))


def decode(body: bytes) -> tuple[Json, memoryview | None]:
    """A request's fields and its upload, which is the last part and is never searched through."""
    if not body.startswith(b"--"):
        return json.loads(body), None
    boundary: bytes = b"\r\n" + body[: body.index(b"\r\n")]
    fields: Json = {}
    start: int = 0
    while (gap := body.find(b"\r\n\r\n", start)) != -1:
        head: bytes = body[start:gap]
        if b"filename=" in head:
            return fields, memoryview(body)[gap + 4 : body.rindex(boundary)]
        start = body.index(boundary, gap)
        name: str = re.search(rb'name="(\w+)"', head)[1].decode()
        value: str = body[gap + 4 : start].decode()
        fields[name] = json.loads(value) if name == "reply_markup" else value
    return fields, None
