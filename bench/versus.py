#!/usr/bin/env python3
"""Compares two release builds by the CPU time of a whole move, and by durable moves a second: `versus.py NEW OLD`.

Both play the same games: first one move at a time, so that no commit is shared, and then in a thousand chats flat out.
No two chats play one game, since boards that are alike cost less.
The builds take turns in short rounds, so that the machine's moods fall on both alike.
It needs Linux and Python 3.11. Commits are durable and pacing is off.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path

from load import games, one_by_one, opened
from rig.players import Bot, Chat, running

CHATS: int = 16
ROUNDS: int = 30
PLIES_A_ROUND: int = 4
CROWD: int = 1_000
CROWD_ROUNDS: int = 4
# For what follows a board's arrival: writing it off, and deleting the one before.
AFTERMATH: float = 0.03


def cpu_seconds(bot: Bot) -> float:
    """From the clock that clock_getcpuclockid(3) names, which counts nanoseconds, also of threads that have ended."""
    return time.clock_gettime(~bot.process.pid << 3 | 2)


async def cost(bot: Bot, chats: list[Chat], plies: int) -> float:
    """A move's mean CPU time over one round, in seconds."""
    before: float = cpu_seconds(bot)
    await one_by_one(bot, chats, plies)
    await asyncio.sleep(AFTERMATH)
    return (cpu_seconds(bot) - before) / (plies * len(chats))


async def compare(new: str, old: str) -> None:
    scripts: list[list[str]] = games(old, (ROUNDS + 1) * PLIES_A_ROUND, CHATS)
    async with running(new) as new_bot, running(old) as old_bot:
        chats: dict[Bot, list[Chat]] = {bot: await opened(bot, CHATS, scripts) for bot in (new_bot, old_bot)}
        costs: dict[Bot, list[float]] = {bot: [] for bot in chats}
        for turn in range(ROUNDS + 1):
            for bot in (new_bot, old_bot) if turn % 2 else (old_bot, new_bot):
                costs[bot].append(await cost(bot, chats[bot], PLIES_A_ROUND))
    # The first round fills the caches.
    report(costs[new_bot][1:], costs[old_bot][1:])


async def rate(chats: list[Chat], plies: int) -> float:
    """Moves a second, when every chat moves as soon as it sees its board."""

    async def play(chat: Chat) -> None:
        for _ in range(plies):
            await chat.move()

    began: float = time.perf_counter()
    await asyncio.gather(*map(play, chats))
    moves_a_second: float = plies * len(chats) / (time.perf_counter() - began)
    await asyncio.sleep(2)
    return moves_a_second


async def compare_crowds(new: str, old: str) -> None:
    scripts: list[list[str]] = games(old, CROWD_ROUNDS * PLIES_A_ROUND, CROWD)
    async with running(new) as new_bot, running(old) as old_bot:
        chats: dict[Bot, list[Chat]] = {bot: await opened(bot, CROWD, scripts) for bot in (new_bot, old_bot)}
        rates: dict[Bot, list[float]] = {bot: [] for bot in chats}
        for turn in range(CROWD_ROUNDS):
            for bot in (new_bot, old_bot) if turn % 2 else (old_bot, new_bot):
                rates[bot].append(await rate(chats[bot], PLIES_A_ROUND))
    ours, theirs = statistics.harmonic_mean(rates[new_bot]), statistics.harmonic_mean(rates[old_bot])
    print(f"{CROWD} chats flat out: {ours:.0f} moves/s against {theirs:.0f}, {ours / theirs:.2f} times as many")


def report(new: list[float], old: list[float]) -> None:
    print(f"CPU for a whole move, over {ROUNDS} rounds of {CHATS * PLIES_A_ROUND} moves each")
    for name, costs in [("new", new), ("old", old)]:
        print(f"{name}: {statistics.mean(costs) * 1e3:.3f} ms, rounds {min(costs) * 1e3:.3f} to {max(costs) * 1e3:.3f}")
    ratios: list[float] = [ours / theirs for ours, theirs in zip(new, old, strict=True)]
    error: float = statistics.stdev(ratios) / len(ratios) ** 0.5
    low, median, high = statistics.quantiles(ratios, n=4)
    print(f"new / old: {statistics.mean(ratios):.3f} ± {2 * error:.3f} (the rounds' mean, and two standard errors)")
    print(f"  median {median:.3f}, middle half {low:.3f} to {high:.3f}")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not all(Path(binary).is_file() for binary in sys.argv[1:]):
        sys.exit(__doc__)
    for comparison in (compare, compare_crowds):
        asyncio.run(comparison(*(str(Path(binary).resolve()) for binary in sys.argv[1:])))
