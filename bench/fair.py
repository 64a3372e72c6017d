#!/usr/bin/env python3
"""Measures what ten chats' heaviest requests cost an eleventh: `fair.py BINARY`.

Its board must come within a second, and its small review or import within five. Each kind of load runs alone and then
with all the others, on a fresh bot. It needs Linux and Python 3.11, and takes at most about three minutes. Commits are
durable and pacing is off. The exit code is 1 if a target is missed.
"""

import asyncio
import itertools
import math
import statistics
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from burdens import BURDENS, LONGEST_GIF, SETUPS, Burden, HeavyChat, heavy_files, is_graph, record, source
from load import report
from rig.players import Bot, Chat, random_game, running
from rig.standin import File, StandIn

HEAVY_CHATS: int = 10
SMALL_GAME: int = 8
# All in seconds. A wait is given up at twice its target, and the board's at five times.
TARGETS: dict[str, float] = {"board": 1, "review": 5, "import": 5}
TIMEOUTS: dict[str, float] = {"board": 5, "review": 10, "import": 10}
IDLE: float = 6
LOADED: float = 15
HEAD_START: float = 0.5
PAUSE: float = 0.1
SETTING_UP: float = 20
ADMIN_DELAY: float = 3

# For each thing asked, the seconds that it took each time. A timeout is infinite.
Waits = dict[str, list[float]]


class Bystander(Chat):
    """The eleventh chat. It has a short game behind it, and plays another."""

    def __init__(self, bot: Bot, moves: list[str]) -> None:
        super().__init__(bot, HEAVY_CHATS + 1, moves)
        self.short_game: str | None = None
        self.service.files["small"] = File(f'[초대국자 "호랑이"]\n{SETUPS}{record(moves[:SMALL_GAME])}'.encode())

    async def prepare(self) -> None:
        await self.open()
        await self.skip_to(SMALL_GAME)
        self.say(0, "/resign")
        self.say(0, "/yes")
        self.short_game = source(await self.expect(lambda post: source(post, "g") is not None), "g")
        self.ply = 0
        await self.open()

    async def review(self) -> float:
        sent: float = time.perf_counter()
        self.say(0, f"/review {self.short_game}")
        await self.expect(is_graph)
        # The pictures of its turning points come before this answer.
        await self.settle()
        return time.perf_counter() - sent

    async def upload(self) -> float:
        sent: float = time.perf_counter()
        self.say(0, "", **self.service.document("small"))
        await self.expect(lambda post: "호랑이" in post.text)
        return time.perf_counter() - sent

    async def go_on(self, seconds: float) -> Waits:
        """Asks for one thing at a time, and for each at least once. What has timed out is not asked for again."""
        asks: dict[str, Callable[[], Awaitable[float]]] = {
            "board": self.move,
            "review": self.review,
            "import": self.upload,
        }
        waits: Waits = {name: [] for name in asks}
        end: float = time.perf_counter() + seconds
        for name in itertools.cycle(["board", "board", "board", "review", "board", "board", "board", "import"]):
            if not waits[name] or (time.perf_counter() < end and math.inf not in waits[name]):
                try:
                    waits[name].append(await asyncio.wait_for(asks[name](), TIMEOUTS[name]))
                except TimeoutError:
                    waits[name].append(math.inf)
            if time.perf_counter() >= end and all(waits.values()):
                break
            await asyncio.sleep(PAUSE)
        return waits


async def measure(binary: str, moves: list[str], burdens: list[Burden]) -> tuple[Waits, str]:
    """The bystander's waits, and in words what the bot did for the others meanwhile."""
    service: StandIn = StandIn(admin_delay=ADMIN_DELAY)
    service.files |= heavy_files(moves)
    # Downloads and admin checks that time out would fill the screen with warnings.
    async with running(binary, service, RUST_LOG="error") as bot:
        bystander: Bystander = Bystander(bot, moves)
        heavy: list[HeavyChat] = [HeavyChat(bot, number, []) for number in range(1, HEAVY_CHATS + 1)]
        async with asyncio.timeout(SETTING_UP):
            await asyncio.gather(bystander.prepare(), *(chat.prepare() for chat in heavy))
        service.bytes_served = 0
        used, began = bot.cpu_seconds(), time.perf_counter()
        load: list[asyncio.Task[None]] = [
            asyncio.create_task(burden.keep_up(chat, number / HEAVY_CHATS))
            for burden in burdens
            for number, chat in enumerate(heavy, 1)
        ]
        tally: Counter[str] = Counter()
        load += [asyncio.create_task(chat.count_answers(tally)) for chat in heavy]
        await asyncio.sleep(HEAD_START)
        waits: Waits = await bystander.go_on(LOADED if burdens else IDLE)
        for task in load:
            task.cancel()
        seconds: float = time.perf_counter() - began
        tally["admin checks"] = service.admin_checks
        names: list[str] = ["reviews", "imports", "GIFs", "admin checks", "other answers"]
        return waits, (
            f"done in {seconds:.0f} s: {', '.join(f'{tally[name]} {name}' for name in names)}; "
            f"{service.bytes_served / 1e6:.0f} MB fetched, {(bot.cpu_seconds() - used) / seconds:.2f} cores, "
            f"at most {bot.megabytes('VmHWM'):.0f} MB"
        )


def summary(name: str, waits: list[float]) -> str:
    def shown(wait: float) -> str:
        return f"over {TIMEOUTS[name]:.0f} s" if wait == math.inf else f"{wait:.3f} s"

    return f"worst {shown(max(waits))}, median {shown(statistics.median(waits))} of {len(waits)}"


def main(binary: str) -> int:
    moves: list[str] = random_game(binary, 1, LONGEST_GIF, captures=False)
    idle: Waits = asyncio.run(measure(binary, moves, []))[0]
    loads: dict[str, list[Burden]] = {name: [burden] for name, burden in BURDENS.items()}
    met: list[bool] = []
    for title, burdens in (loads | {"all together": list(BURDENS.values())}).items():
        waits, done = asyncio.run(measure(binary, moves, burdens))
        print(f"{title}\n  {done}")
        for name, target in TARGETS.items():
            line: str = f"  {name}: {summary(name, waits[name])} (idle: {summary(name, idle[name])})"
            met.append(report(line, max(waits[name]) <= target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    sys.exit(main(str(Path(sys.argv[1]).resolve())))
