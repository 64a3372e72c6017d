#!/usr/bin/env python3
"""Measures rooms: `rooms.py BINARY [ROOMS]`.

500 rooms have ten members each, and every member has a page that follows by long polls. The members send 200 messages a
second in all, and each is timed from when it was due until each of the nine other pages has it. The first load is talk.
In the second every fourth message is a move, and all ten pages fetch its board. The peer for the time is a bare HTTP
round trip at the same rate, and the peer for memory is the bot before it has these rooms.
It needs Linux and Python 3.11. Commits are durable and the limits on rates are off.
The exit code is 1 if a target is missed.
"""

import asyncio
import gc
import json
import random
import re
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine
from pathlib import Path

from load import report
from rig.players import RULES, random_game
from rig.room import Member, Rooms
from rig.standin import Json

PAGES_A_ROOM: int = 10
MESSAGES_A_SECOND: int = 200
SECONDS: int = 40
ONE_MOVES_IN: int = 4
SLOWEST_P99: float = 0.1
MOST_MEGABYTES: int = 150
LENGTH: re.Pattern[bytes] = re.compile(rb"content-length: (\d+)")
CURSOR: re.Pattern[bytes] = re.compile(rb'"(last|state)":(\d+)')
PICTURE: re.Pattern[bytes] = re.compile(rb'"picture":\{[^}]*"url":"([^"]+)"')


class Connection(asyncio.Protocol):
    """Sends one request at a time, and hands each answer's body to a function."""

    transport: asyncio.Transport
    then: Callable[[bytes], None]

    def __init__(self) -> None:
        self.received: bytes = b""

    @staticmethod
    async def open(port: int) -> "Connection":
        transport, made = await asyncio.get_running_loop().create_connection(Connection, "127.0.0.1", port)
        made.transport = transport
        return made

    def send(self, path: str, cookie: str, request: Json | None, then: Callable[[bytes], None]) -> None:
        body = json.dumps(request) if request else ""
        head = f"{'POST' if request else 'GET'} {path} HTTP/1.1\r\nhost: bench\r\ncookie: {cookie}\r\n"
        self.then = then
        self.transport.write(
            f"{head}content-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()
        )

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, is_whole, body = self.received.partition(b"\r\n\r\n")
        length = LENGTH.search(head)
        if is_whole and length and len(body) >= int(length[1]):
            if not head.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"The bot answered {self.received[:600]!r}")
            self.received = b""
            self.then(body)


class Calls:
    """Connections for single requests, which are opened as they are needed and then used again."""

    def __init__(self, port: int) -> None:
        self.port: int = port
        self.idle: list[Connection] = []

    async def ask(self, path: str, cookie: str = "", request: Json | None = None) -> bytes:
        connection = self.idle.pop() if self.idle else await Connection.open(self.port)
        while connection.transport.is_closing():
            connection = self.idle.pop() if self.idle else await Connection.open(self.port)
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        connection.send(path, cookie, request, answer.set_result)
        body = await answer
        self.idle.append(connection)
        return body


class Page:
    """A member's open page. It polls again as soon as it has an answer."""

    def __init__(self, room: "Room", member: Member, connection: Connection) -> None:
        self.room, self.member, self.connection = room, member, connection
        self.cursor: dict[bytes, bytes] = {}
        connection.send(f"{room.api}/messages", member.cookie, None, self.read)

    def read(self, body: bytes) -> None:
        now = time.perf_counter()
        for sent in self.room.under_way:
            if self in sent.waiting and sent.mark in body:
                sent.arrive(self, now)
        for picture in PICTURE.findall(body) if self.cursor else []:
            self.room.fetches.append(asyncio.create_task(self.room.calls.ask(picture.decode(), self.member.cookie)))
        self.cursor = dict(CURSOR.findall(body))
        query = f"after={self.cursor[b'last'].decode()}&state={self.cursor[b'state'].decode()}&wait"
        self.connection.send(f"{self.room.api}/messages?{query}", self.member.cookie, None, self.read)


class Sent:
    """A message on its way to the other pages. For a move, it has arrived once the bot's new board has."""

    def __init__(self, mark: str, due: float, waiting: set[Page]) -> None:
        self.mark: bytes = mark.encode()
        self.due, self.waiting = due, waiting
        self.waits: list[float] = []
        self.has_arrived: asyncio.Event = asyncio.Event()

    def arrive(self, page: Page, now: float) -> None:
        self.waiting.remove(page)
        self.waits.append(now - self.due)
        if not self.waiting:
            self.has_arrived.set()


class Room:
    """Ten members, the first two of whom are playing."""

    def __init__(self, link: str, moves: list[str], calls: Calls) -> None:
        self.members: list[Member] = [Member(link, f"식구{number}") for number in range(PAGES_A_ROOM)]
        self.api: str = f"/api/r/{self.members[0].key}"
        self.moves, self.calls = iter(enumerate(moves)), calls
        self.pages: list[Page] = []
        self.under_way: list[Sent] = []
        self.fetches: list[asyncio.Task[bytes]] = []
        for side, text in [(0, f"/new {RULES}"), (1, "/join"), (1, "/setup 1"), (0, "/setup 1")]:
            self.members[side].say(text)

    async def open_pages(self) -> None:
        self.pages = [Page(self, member, await Connection.open(self.calls.port)) for member in self.members]

    async def talk(self, due: float) -> list[float]:
        mark = f"{due:.6f}"
        return await self.send(random.choice(self.pages), f"오늘 저녁에 다들 모여요 {mark}", mark, due)

    async def move(self, due: float) -> list[float]:
        ply, move = next(self.moves)
        return await self.send(self.pages[ply % 2], f"/m {move}", f"{ply + 1}. ", due)

    async def send(self, page: Page, text: str, mark: str, due: float) -> list[float]:
        """The time counts from when it was due, so that a stall cannot hide the messages that it kept back."""
        sent = Sent(mark, due, set(self.pages) - {page})
        self.under_way.append(sent)
        await self.calls.ask(f"{self.api}/say", page.member.cookie, {"text": text, "id": f"{due:.9f}"})
        await asyncio.wait_for(sent.has_arrived.wait(), 60)
        self.under_way.remove(sent)
        return sent.waits

    async def ping(self, due: float) -> list[float]:
        await self.calls.ask("/api/bot")
        return [time.perf_counter() - due]


Action = Callable[[Room, float], Coroutine[None, None, list[float]]]


async def steadily(rooms: list[Room], seconds: int, actions: list[Action]) -> list[float]:
    """Sets off one room after another, at random moments that average the rate, and returns all the waits."""
    chance = random.Random(1)
    due = time.perf_counter()
    tasks: list[asyncio.Task[list[float]]] = []
    for index in range(seconds * MESSAGES_A_SECOND):
        due += chance.expovariate(MESSAGES_A_SECOND)
        await asyncio.sleep(due - time.perf_counter())
        turn, number = divmod(index, len(rooms))
        tasks.append(asyncio.create_task(actions[(turn + number) % len(actions)](rooms[number], due)))
    return [wait for waits in await asyncio.gather(*tasks) for wait in waits]


def megabytes(bot: Rooms, kind: str) -> float:
    status = Path(f"/proc/{bot.bot.pid}/status").read_text()
    return int(re.findall(rf"{kind}:\s+(\d+)", status)[0]) * 1024 / 1e6


async def measure(bot: Rooms, count: int) -> bool:
    owner, calls = Member(bot.owner_link, "주인"), Calls(int(bot.address.rsplit(":", 1)[1]))
    owner.hears("")
    before = megabytes(bot, "VmRSS")
    plies = SECONDS * MESSAGES_A_SECOND // ONE_MOVES_IN // count + 1
    games = [random_game(str(bot.binary), seed, plies) for seed in range(20)]
    links = [re.findall(r"(http\S+)#", owner.say(f"/room new {number}")["toast"])[0] for number in range(count)]
    rooms = [Room(link, games[number % len(games)], calls) for number, link in enumerate(links)]
    for room in rooms:
        await room.open_pages()
    await asyncio.sleep(3)
    gc.disable()
    bare = statistics.quantiles(await steadily(rooms, 5, [Room.ping]), n=100)
    print(f"A bare request: median {1000 * bare[49]:.1f} ms, p99 {1000 * bare[98]:.1f} ms")
    is_met = True
    talk: list[Action] = [Room.talk] * (ONE_MOVES_IN - 1)
    for name, actions in [("Talk", talk), ("Talk and moves", [*talk, Room.move])]:
        waits = await steadily(rooms, SECONDS, actions)
        fetched = await asyncio.gather(*(fetch for room in rooms for fetch in room.fetches))
        cuts, more = statistics.quantiles(waits, n=100), megabytes(bot, "VmHWM") - before
        line = (
            f"{name}: {len(waits)} arrivals and {len(fetched)} pictures, median {1000 * cuts[49]:.1f} ms,"
            f" p99 {1000 * cuts[98]:.1f} ms, so {cuts[49] / bare[49]:.1f} and {cuts[98] / bare[98]:.1f} times a bare"
            f" request; at most {more:.0f} MB more than {before:.0f} MB ({1 + more / before:.1f} times)"
        )
        is_met = report(line, cuts[98] < SLOWEST_P99 and more < MOST_MEGABYTES) and is_met
    return is_met


def main(binary: str, count: str = "500") -> int:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    # Beside the binary, since the usual temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(binary).resolve().parent) as folder:
        bot = Rooms(binary, folder, {"JANGGI_PACING": "off"})
        try:
            return 0 if asyncio.run(measure(bot, int(count))) else 1
        finally:
            bot.kill()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
