"""The stand-in for fair.py. It serves files, some of them slowly, is slow to name admins, and tallies heavy work."""

import asyncio
import json
import re
from collections import Counter
from dataclasses import dataclass

from standin import Json, Post, StandIn, decode

ADMIN_DELAY: float = 3
SLOW_BYTES_A_SECOND: int = 500_000
CHUNK: int = 50_000
OWNER: Json = {"status": "creator", "is_anonymous": False, "user": {"id": 10**6, "is_bot": False, "first_name": "방장"}}


@dataclass
class File:
    content: bytes
    slow: bool = False


class SlowStandIn(StandIn):
    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, File] = {}
        # These chats' posts are counted, and not kept.
        self.tallied: set[int] = set()
        self.tally: Counter[str] = Counter()
        self.served: int = 0

    def document(self, name: str) -> Json:
        """The fields of a message that asks for this file to be opened."""
        size: int = len(self.files[name].content)
        file: Json = {"file_id": name, "file_unique_id": name, "file_name": f"{name}.gib", "file_size": size}
        return {"caption": "/replay", "document": file}

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head: bytes = await reader.readuntil(b"\r\n\r\n")
                name: str = head.split(b" ", 2)[1].rsplit(b"/", 1)[1].decode()
                if head.startswith(b"GET /file/"):
                    await self.send_file(self.files[name], writer)
                    continue
                length: re.Match[bytes] | None = re.search(rb"content-length: (\d+)", head)
                body: bytes = await reader.readexactly(int(length[1])) if length else b"{}"
                answer: bytes = b'{"ok":true,"result":%s}' % await self.call(name.lower(), *decode(body))
                writer.write(response_head(len(answer)) + answer)
        except (asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
            # The bot gave up or was killed, or the run is over.
            writer.close()

    async def send_file(self, file: File, writer: asyncio.StreamWriter) -> None:
        writer.write(response_head(len(file.content)))
        for start in range(0, len(file.content), CHUNK):
            chunk: bytes = file.content[start : start + CHUNK]
            writer.write(chunk)
            await writer.drain()
            self.served += len(chunk)
            await asyncio.sleep(CHUNK / SLOW_BYTES_A_SECOND if file.slow else 0)

    async def call(self, method: str, fields: Json, file: memoryview | None) -> bytes:
        if method == "getfile":
            name: str = fields["file_id"]
            return json.dumps({"file_id": name, "file_unique_id": name, "file_path": name}).encode()
        if method in ("getchatmember", "getchatadministrators"):
            self.tally["admin checks"] += 1
            await asyncio.sleep(ADMIN_DELAY)
            member: Json = {"status": "member", "user": OWNER["user"] | {"id": fields.get("user_id")}}
            return json.dumps(member if method == "getchatmember" else [OWNER]).encode()
        answer: bytes = await super().call(method, fields, file)
        if method.startswith("send") and (chat := int(fields["chat_id"])) in self.tallied:
            self.tally[kind(method, self.posts[chat].get_nowait())] += 1
        return answer


def response_head(length: int) -> bytes:
    return b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n" % length


def kind(method: str, post: Post) -> str:
    if method == "sendanimation":
        return "GIFs"
    if is_graph(post):
        return "reviews"
    if method == "sendmessage" and source(post, "f"):
        return "imports"
    return "other answers"


def is_graph(post: Post) -> bool:
    """Whether it is a review's first picture."""
    return "photo" in post.message and post.text.startswith("🔎")


def source(post: Post, letter: str) -> str | None:
    """The file (`f3`) or the game (`g12`) that its buttons replay."""
    found: re.Match[str] | None = re.search(rf"replay ({letter}\d+)", json.dumps(post.message["reply_markup"]))
    return found[1] if found else None
