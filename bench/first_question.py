#!/usr/bin/env python3
"""Times the first question after a start, in two release builds: `first_question.py NEW OLD`.

Each round starts a fresh process with an empty database. One chat asks a question, and another sends `/fen` right
behind it, which shows whether the question holds anything up. Both times run from the update to its answer's arrival,
so the first includes drawing the page's picture with no cache. The builds take turns.
It needs Linux and Python 3.11. Commits are durable and pacing is off. The exit code is 1 if a target is missed.
"""

import asyncio
import statistics
import sys
import time
from pathlib import Path

from load import report
from rig.players import Bot, running

ROUNDS: int = 15
SLOWEST: float = 0.05
QUESTION: str = "/help 포는 어떻게 움직여요?"


async def answer_time(bot: Bot, chat: int, text: str, expected: str) -> float:
    sent: float = time.perf_counter()
    bot.service.say(chat, {"id": -chat, "is_bot": False, "first_name": "하늘"}, text)
    answer: str = (await bot.service.posts[chat].get()).text
    seconds: float = time.perf_counter() - sent
    if expected not in answer:
        raise SystemExit(f"{text} was answered with: {answer}")
    return seconds


async def first_answers(binary: str) -> tuple[float, float]:
    """The seconds that the question took, and those that the other chat waited."""
    async with running(binary) as bot:
        return await asyncio.gather(answer_time(bot, -1, QUESTION, "포는 포를"), answer_time(bot, -2, "/fen", "없어요"))


async def compare(new: str, old: str) -> bool:
    rounds: list[list[tuple[float, float]]] = [[await first_answers(it) for it in (new, old)] for _ in range(ROUNDS)]
    met: list[bool] = []
    for index, name in enumerate(["The first question", "Another chat's command beside it"]):
        ours, theirs = ([both[build][index] for both in rounds] for build in (0, 1))
        median, peer = statistics.median(ours), statistics.median(theirs)
        line: str = (
            f"{name}: {median * 1000:.0f} ms at the median and {max(ours) * 1000:.0f} ms at most, "
            f"{median / peer:.3f} of the other build's {peer * 1000:.0f} ms"
        )
        met.append(report(line, median < SLOWEST))
    return all(met)


def main(*binaries: str) -> int | str:
    if len(binaries) != 2 or not all(Path(it).is_file() for it in binaries):
        return __doc__
    return 0 if asyncio.run(compare(*(str(Path(it).resolve()) for it in binaries))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
