"""A bad line between one phone and the bot: an HTTP/1.1 proxy on loopback that buffers, stalls and cuts answers."""

import asyncio
import re
from contextlib import contextmanager, suppress


class Proxy:
    def __init__(self, service, buffers=False):
        """One that `buffers` passes an answer on only once it is whole, and never learns that its reader has left."""
        self.service = service
        self.buffers = buffers
        self.flowing = asyncio.Event()
        self.flowing.set()
        # For each route whose answers are cut: how many more.
        self.cuts = {}
        self.kept_bytes = 4
        self.refused = set()
        self.held = set()
        self.requests = []
        self.tasks = set()
        self.server = service.run(asyncio.start_server(self.serve, "127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"

    def link(self, link):
        """The bot's link, by way of this proxy."""
        return link.replace(self.service.address, self.address)

    def stall(self):
        """Nothing passes either way, and no connection is closed."""
        self.service.loop.call_soon_threadsafe(self.flowing.clear)

    def flow(self):
        self.service.loop.call_soon_threadsafe(self.flowing.set)

    def cut(self, route, count=1, kept_bytes=4):
        """The bot gets the next requests to this route, and the phone gets only the first bytes of their answers."""
        self.cuts[route] = count
        self.kept_bytes = kept_bytes

    @contextmanager
    def refusing(self, route):
        """Requests to this route get a 502."""
        self.refused.add(route)
        yield
        self.refused.remove(route)

    @contextmanager
    def holding(self, route):
        """Requests to this route wait, while all others pass."""
        self.held.add(route)
        yield
        self.held.remove(route)

    def count(self, text):
        return sum(text in line for line in self.requests)

    async def serve(self, reader, writer):
        self.tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"(?i)content-length: (\d+)", head)
            body = await reader.readexactly(int(length[1]) if length else 0)
            await self.flowing.wait()
            await self.forward(head, body, reader, writer)
        writer.close()

    async def forward(self, head, body, reader, writer):
        line = head.split(b"\r\n")[0].decode()
        self.requests.append(line)
        route = line.split()[1].split("?")[0].rsplit("/", 1)[1]
        while route in self.held:
            await asyncio.sleep(0.05)
        if route in self.refused:
            writer.write(b"HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\nconnection: close\r\n\r\n")
            return
        answer, request = await asyncio.open_connection(*self.service.listen.split(":"))
        try:
            request.write(re.sub(rb"(?i)connection: keep-alive", b"connection: close", head) + body)
            if self.cuts.get(route):
                self.cuts[route] -= 1
                writer.write((await answer.read())[: self.kept_bytes])
            elif self.buffers:
                whole = await answer.read()
                await self.flowing.wait()
                writer.write(whole)
            else:
                both = [asyncio.ensure_future(work) for work in (self.relay(answer, writer), self.hang_up(reader))]
                for task in (await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED))[1]:
                    task.cancel()
        finally:
            request.close()

    async def relay(self, answer, writer):
        with suppress(OSError):
            while chunk := await answer.read(1 << 16):
                await self.flowing.wait()
                writer.write(chunk)

    async def hang_up(self, reader):
        with suppress(OSError):
            await reader.read()
        await self.flowing.wait()
