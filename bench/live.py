#!/usr/bin/env python3
"""Measures the touch board: `live.py BINARY`.

It times a move from one player's request to the other's event, with 1,000 tables at 300 moves a second, and weighs
5,000 idle watchers. At one table in ten the players follow by long polls, as the page does behind a proxy that
buffers. The peer for the time is the same load's bare HTTP round trip. It needs Linux and Python 3.11.
Commits are durable and pacing is off. The exit code is 1 if a target is missed.
"""

import asyncio
import gc
import json
import random
import re
import resource
import statistics
import sys
import time
from pathlib import Path

from load import report
from rig.mini_app import board_key, launch_data, serving_boards
from rig.players import Bot, random_game
from rig.standin import Json

TABLES: int = 1_000
MOVES_A_SECOND: int = 300
SECONDS: int = 60
WATCHERS: int = 5_000
SLOWEST_P99: float = 0.05
MOST_MEGABYTES: int = 100
ONE_POLLS_IN: int = 10
VERSION: re.Pattern[bytes] = re.compile(rb'\{"version":(\d+),"revision":(\d+)')


class Connection(asyncio.Protocol):
    """It reads no more of an answer than its status, and of a snapshot than its version and its revision."""

    def __init__(self) -> None:
        self.version: int = -1
        self.revision: int = 0
        self.changed: asyncio.Event = asyncio.Event()
        self.answered: asyncio.Event = asyncio.Event()
        self.status: bytes = b""
        self.at: float = 0

    @staticmethod
    async def open(port: int) -> "Connection":
        transport, made = await asyncio.get_running_loop().create_connection(Connection, "127.0.0.1", port)
        made.transport = transport
        return made

    transport: asyncio.Transport

    def data_received(self, data: bytes) -> None:
        if data.startswith(b"HTTP/1.1 "):
            self.status = data[9:12]
            self.answered.set()
        for version, revision in VERSION.findall(data):
            self.revision = int(revision)
            if int(version) != self.version:
                self.version, self.at = int(version), time.perf_counter()
                self.changed.set()

    async def ask(self, path: str, proof: str = "", request: Json | None = None) -> None:
        body = json.dumps(request) if request else ""
        head = f"{'POST' if request else 'GET'} {path} HTTP/1.1\r\nhost: bench\r\ncontent-length: {len(body)}\r\n"
        self.answered.clear()
        self.transport.write(f"{head}{proof}\r\n{body}".encode())
        await self.answered.wait()
        assert self.status in (b"200", b"204"), (path, self.status)

    async def poll(self, key: str, proof: str) -> None:
        """Asks again and again, each time waiting as long as the page does."""
        while True:
            await self.ask(f"/api/t/{key}?after={self.revision}&wait=2", proof)

    async def reach(self, version: int) -> None:
        while self.version < version:
            self.changed.clear()
            await self.changed.wait()


class Table:
    """Two people in a group, each with an open board."""

    def __init__(self, number: int, moves: list[str]) -> None:
        self.chat: int = -number
        self.players: list[Json] = [{"id": 2 * number + side, "first_name": f"P{side}"} for side in (0, 1)]
        self.moves: list[str] = moves
        self.is_polled: bool = number % ONE_POLLS_IN == 0
        self.polls: list[asyncio.Task[None]] = []
        self.ply: int = 0
        self.key: str = ""
        self.proofs: list[str] = []
        self.streams: list[Connection] = []
        self.calls: list[Connection] = []

    async def open(self, bot: Bot, port: int) -> None:
        for side, text in [
            (0, "/new bikjang=off repetition=off clock=60m"),
            (1, "/join"),
            (1, "/setup 1"),
            (0, "/setup 1"),
        ]:
            bot.service.say(self.chat, self.players[side], text)
        while "차례예요" not in (post := await bot.service.posts[self.chat].get()).text:
            pass
        self.key = board_key(post.message)
        for player in self.players:
            self.proofs.append(f"authorization: tma {launch_data(player, self.key)}\r\n")
            self.streams.append(await self.watch(port, self.proofs[-1], self.is_polled))
        self.calls.append(await Connection.open(port))

    async def watch(self, port: int, proof: str = "", by_polls: bool = False) -> Connection:
        stream = await Connection.open(port)
        if by_polls:
            self.polls.append(asyncio.create_task(stream.poll(self.key, proof)))
        else:
            await stream.ask(f"/api/t/{self.key}/events", proof)
        await stream.reach(0)
        return stream

    async def move(self, due: float) -> float:
        """The time counts from when the move was due, so that a stall cannot hide the moves that it kept back."""
        side = self.ply % 2
        version = self.streams[side].version
        request = {"move": self.moves[self.ply], "version": version, "id": f"{self.key}-{self.ply}"}
        await self.calls[0].ask(f"/api/t/{self.key}/move", self.proofs[side], request)
        await self.streams[1 - side].reach(version + 1)
        self.ply += 1
        return self.streams[1 - side].at - due

    async def ping(self, due: float) -> float:
        await self.calls[0].ask("/api/bot")
        return time.perf_counter() - due


async def steadily(tables: list[Table], seconds: int, is_real: bool) -> list[float]:
    """Sets off one table after another, at random moments that average the rate."""
    chance = random.Random(1)
    due = time.perf_counter()
    tasks: list[asyncio.Task[float]] = []
    for index in range(seconds * MOVES_A_SECOND):
        due += chance.expovariate(MOVES_A_SECOND)
        await asyncio.sleep(due - time.perf_counter())
        table = tables[index % len(tables)]
        if index >= len(tables):
            await tasks[index - len(tables)]
        tasks.append(asyncio.create_task(table.move(due) if is_real else table.ping(due)))
    return list(await asyncio.gather(*tasks))


async def measure(bot: Bot, port: int) -> bool:
    games = [random_game(bot.binary, seed, 20) for seed in range(10)]
    tables = [Table(number, games[number % len(games)]) for number in range(1, TABLES + 1)]
    for start in range(0, TABLES, 50):
        await asyncio.gather(*(table.open(bot, port) for table in tables[start : start + 50]))
    gc.disable()
    bare = statistics.quantiles(await steadily(tables, 5, is_real=False), n=100)
    cpu = bot.cpu_seconds()
    waits = await steadily(tables, SECONDS, is_real=True)
    cpu = bot.cpu_seconds() - cpu
    polled = [wait for index, wait in enumerate(waits) if tables[index % TABLES].is_polled]
    cuts = statistics.quantiles(waits, n=100)
    line = (
        f"{len(waits)} moves: median {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms,"
        f" worst {1000 * max(waits):.0f} ms;"
        f" {1000 * cpu / len(waits):.1f} ms of CPU each. A bare request: median {1000 * bare[49]:.1f} ms,"
        f" p99 {1000 * bare[98]:.1f} ms, so {cuts[49] / bare[49]:.1f} and {cuts[98] / bare[98]:.1f} times that"
    )
    is_quick = report(line, cuts[98] < SLOWEST_P99)
    cuts = statistics.quantiles(polled, n=100)
    line = (
        f"{len(polled)} of them by long poll: median {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms,"
        f" so {cuts[49] / bare[49]:.1f} and {cuts[98] / bare[98]:.1f} times a bare request"
    )
    is_quick = report(line, cuts[98] < SLOWEST_P99) and is_quick

    before = bot.megabytes("VmRSS")
    watchers = [await tables[index % TABLES].watch(port) for index in range(WATCHERS)]
    await asyncio.sleep(20)
    more = bot.megabytes("VmRSS") - before
    assert not any(watcher.transport.is_closing() for watcher in watchers)
    line = f"{WATCHERS} idle watchers: {more:.0f} MB more than {before:.0f} MB ({1 + more / before:.1f} times)"
    return report(line, more < MOST_MEGABYTES) and is_quick


async def main(binary: str) -> int:
    resource.setrlimit(resource.RLIMIT_NOFILE, (16_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    async with serving_boards(binary) as bot:
        return 0 if await measure(bot, int(bot.environment["JANGGI_LISTEN"].split(":")[1])) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(str(Path(sys.argv[1]).resolve()))) if len(sys.argv) == 2 else __doc__)
