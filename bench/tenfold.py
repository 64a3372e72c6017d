#!/usr/bin/env python3
"""Measures how time and memory grow with a room, a league and a history: `tenfold.py BINARY`.

Each is built at its usual size and at ten times that, in a bot of its own. Time is the bot's CPU time for the same
actions, and memory is its peak resident size. Both must grow by no more than the size does, or the exit code is 1.
It needs Linux and Python 3.11.
"""

import re
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from load import report
from rig.room import Member, Rooms, rooms

ROUNDS: int = 30
FACTOR: int = 10
Round = Callable[[int], None]


def family(bot: Rooms, size: int) -> list[Member]:
    owner = Member(bot.owner_link, "식구0")
    return [owner, *(Member(owner.link, f"식구{number}") for number in range(1, size))]


def ask(member: Member, text: str, pattern: str) -> None:
    """Says something, waits for the bot's answer, and fetches its picture as a page would."""
    member.last = member.say(text)["id"]
    if picture := member.hears(pattern).get("picture"):
        member.fetch(picture["url"])


def room(bot: Rooms, size: int) -> Round:
    """One member writes and another asks for the card, and every member reads both."""
    members = family(bot, size)

    def play(number: int) -> None:
        before = members[0].say(f"수다 {number}")["id"] - 1
        ask(members[1], "/rules", "우리 집 규칙")
        for member in members:
            member.call(f"/messages?after={before}")

    return play


def league(bot: Rooms, size: int) -> Round:
    """The organiser corrects a result, and the new table is drawn."""
    members = family(bot, size)
    members[0].say("/league")
    for member in members:
        member.say("/league join")
    members[0].say("/league start")

    def play(number: int) -> None:
        members[0].say(f"/league result 식구1 식구2 {'win' if number % 2 else 'loss'}")
        ask(members[0], "/league", "리그")

    return play


def history(bot: Rooms, size: int) -> Round:
    """Two members who have played so many rated games finish another, and look at the lists and the ranking."""
    cho, han = family(bot, 2)

    def play(_: int) -> None:
        opening = [(cho, "/new"), (han, "/join"), (han, "/setup 1"), (cho, "/setup 1")]
        for member, text in [*opening, (cho, "/m 7978"), (han, "/m 4142"), (cho, "/resign")]:
            member.say(text)
        ask(cho, "/yes", "이겼어요")
        for text, pattern in [("/games", "지난"), ("/stats", "전적"), ("/rank", "순위"), ("/rank month", "순위")]:
            ask(cho, text, pattern)

    play(0)
    bot.kill()
    with closing(sqlite3.connect(Path(bot.folder, "janggi.db"))) as db, db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(games)")]
        values = ", ".join(f"{name} - n" if name in ("id", "sequence", "ended_at") else name for name in columns)
        numbers = "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
        db.execute(f"{numbers} INSERT INTO games SELECT {values} FROM games, numbers", [size])
    bot.start()
    return play


def measure(binary: str, build: Callable[[Rooms, int], Round], size: int) -> tuple[float, float]:
    """A round's CPU time in milliseconds, and the peak memory in megabytes."""
    with rooms(binary, JANGGI_PACING="off") as bot:
        play = build(bot, size)
        play(1)
        # This is the clock that clock_getcpuclockid(3) names.
        clock = ~bot.bot.pid << 3 | 2
        before = time.clock_gettime(clock)
        for number in range(ROUNDS):
            play(number)
        spent = time.clock_gettime(clock) - before
        peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{bot.bot.pid}/status").read_text())[0]
        return 1e3 * spent / ROUNDS, int(peak) / 1e3


def main(binary: str) -> int:
    met = []
    for build, size in [(room, 10), (league, 3), (history, 1_000)]:
        (time_1, memory_1), (time_10, memory_10) = (measure(binary, build, it) for it in (size, FACTOR * size))
        line = (
            f"{build.__name__} of {size} and {FACTOR * size}: {time_1:.1f} and {time_10:.1f} ms "
            f"({time_10 / time_1:.1f} times), {memory_1:.0f} and {memory_10:.0f} MB ({memory_10 / memory_1:.2f} times)"
        )
        met.append(report(line, max(time_10 / time_1, memory_10 / memory_1) <= FACTOR))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
