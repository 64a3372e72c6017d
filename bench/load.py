#!/usr/bin/env python3
"""Puts a release build under load: `load.py BINARY [cpu] [throughput] [scale] [soak] [computer]` (all by default).

It needs Linux and Python 3.11, and `cpu` needs `pip install chess cairosvg`. Commits are durable and pacing is off.
The exit code is 1 if a target is missed.
"""

import asyncio
import json
import random
import sqlite3
import statistics
import struct
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

from rig.players import Bot, Chat, random_game, running
from rig.standin import Post

CHATS: int = 1_000
STORED: int = 100_000
OPEN: int = 10_000
KILLS: int = 100
CROWD: int = 50
TELEGRAM_LIMIT: int = 30


async def cpu(binary: str) -> bool:
    """One move at a time, so that no commit is shared, in turns with the peer."""
    import cairosvg
    import chess
    import chess.svg

    scripts: list[list[str]] = games(binary, 61, 16)
    async with running(binary) as bot:
        chats: list[Chat] = await opened(bot, 16, scripts)
        await one_by_one(bot, chats, 1)
        width, height = struct.unpack_from(">II", chats[0].board.file, 16)
        board: chess.Board = chess.Board()
        chance: random.Random = random.Random(1)
        ours: list[float] = []
        peers: list[float] = []
        for _ in range(6):
            ours.append((await one_by_one(bot, chats, 10))[0])
            began: float = time.process_time()
            for _ in range(5):
                board.push(chance.choice(list(board.legal_moves)))
                cairosvg.svg2png(chess.svg.board(board, size=round((width * height) ** 0.5), lastmove=board.peek()))
            peers.append((time.process_time() - began) / 5)
    move, peer = statistics.mean(ours), statistics.mean(peers)
    print(f"CPU for a whole move: {move * 1e3:.2f} ms ({width}x{height}, {len(chats[0].board.file) // 1000} KB)")
    return report(f"python-chess and cairosvg only drawing: {peer * 1e3:.0f} ms, {peer / move:.1f} times that", peer / move >= 50)


async def throughput(binary: str) -> bool:
    """First every chat moves as soon as it sees its board. Then moves come at a steady rate."""
    scripts: list[list[str]] = games(binary, 14, CHATS)
    async with running(binary) as bot:
        chats: list[Chat] = await opened(bot, CHATS, scripts)

        async def play(chat: Chat) -> list[float]:
            return [await chat.move() for _ in range(10)]

        used, own, began = bot.cpu_seconds(), time.process_time(), time.perf_counter()
        waits: list[float] = sum(await asyncio.gather(*map(play, chats)), [])
        rate: float = len(waits) / (time.perf_counter() - began)
        each: float = (bot.cpu_seconds() - used) / len(waits)
        line: str = f"{CHATS} chats flat out: {rate:.0f} moves/s, {each * 1e3:.2f} ms of CPU each, {spread(waits)}"
        met: bool = report(line, rate >= 10 * TELEGRAM_LIMIT)
        print(f"  the bot had {rate * each:.2f} cores, and the stand-in {rate * (time.process_time() - own) / len(waits):.2f}")
        for steady, turns, movers in [(10 * TELEGRAM_LIMIT, 3, chats), (TELEGRAM_LIMIT, 1, chats[:300])]:
            began = time.perf_counter()

            async def paced(index: int, chat: Chat) -> list[float]:
                waits: list[float] = []
                for turn in range(turns):
                    await asyncio.sleep(began + (turn * len(movers) + index) / steady - time.perf_counter())
                    waits.append(await chat.move())
                return waits

            waits = sum(await asyncio.gather(*map(paced, range(len(movers)), movers)), [])
            print(f"at {steady} moves/s: {spread(waits)}")
    return met


async def scale(binary: str) -> bool:
    """Three bots take turns, so that the machine's moods fall on all alike. Their boards are equally full."""
    moves: list[str] = random_game(binary, 1, 1_021, captures=False)
    async with running(binary) as empty, running(binary) as full, running(binary) as late:
        await fill(full, moves)
        cases: dict[str, tuple[Bot, list[Chat]]] = {
            "an empty database, from ply 1": (empty, await opened(empty, 20, [moves])),
            f"{STORED} games, {OPEN} of them open": (full, await opened(full, 20, [moves], first=OPEN + 1)),
            "from ply 1000": (late, await opened(late, 20, [moves])),
        }
        await asyncio.gather(*(chat.skip_to(999) for chat in cases["from ply 1000"][1]))
        costs: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for _ in range(5):
            for name, (bot, chats) in cases.items():
                costs[name].append(await one_by_one(bot, chats, 4))
        means: list[list[float]] = [[statistics.mean(kind) for kind in zip(*rounds)] for rounds in costs.values()]
        met: list[bool] = []
        for name, (used, wait) in zip(cases, means):
            ratios: tuple[float, float] = (used / means[0][0], wait / means[0][1])
            line: str = f"{name}: {used * 1e3:.2f} ms of CPU ({ratios[0]:.2f}x), {wait * 1e3:.2f} ms to the board ({ratios[1]:.2f}x)"
            met.append(report(line, max(ratios) <= 1.5))

        for first in range(1, OPEN + 1, CHATS):
            await asyncio.gather(*(Chat(full, number, moves, ply=60).move() for number in range(first, first + CHATS)))
        now, peak = full.megabytes("VmRSS"), full.megabytes("VmHWM")
        line = f"memory after a move in each of {OPEN} open games, {CHATS} at once: {now:.0f} MB, at most {peak:.0f} MB"
        return report(line, peak < 100) and all(met)


async def soak(binary: str) -> bool:
    """Every chat plays on while the bot is killed again and again. Then its record must be just what was sent."""
    scripts: list[list[str]] = games(binary, 120)
    async with running(binary) as bot:
        chats: list[Chat] = await opened(bot, CHATS, scripts)

        async def kill_often() -> None:
            chance: random.Random = random.Random(1)
            for _ in range(KILLS):
                await asyncio.sleep(chance.uniform(0, 2))
                bot.kill()
                await bot.start()

        async def play(chat: Chat) -> list[str]:
            # `move` returns only once the chat has its board, so a lost move or board ends the run with a timeout.
            while not killing.done() and chat.ply < len(chat.moves):
                await chat.move()
            chat.say(0, "/record")
            record: Post = await chat.expect(lambda post: "photo" not in post.message and post.file is not None)
            file: Path = bot.database.with_name("record.gib")
            file.write_bytes(record.file)
            return json.loads(subprocess.check_output([binary, "records", file, "--json"]))["moves"]

        killing: asyncio.Task[None] = asyncio.create_task(kill_often())
        records: list[list[str]] = await asyncio.gather(*map(play, chats))
        await killing
        await bot.stop()
        with closing(sqlite3.connect(bot.database)) as database:
            integrity: str = database.execute("PRAGMA integrity_check").fetchone()[0]
    wrong: int = sum(record != chat.moves[: chat.ply] for chat, record in zip(chats, records))
    extra: list[Post] = [post for chat in chats for post in chat.unexpected]
    # A move handled a second time would be refused in words.
    refusals: int = sum("photo" not in post.message for post in extra)
    line: str = (
        f"{CHATS} chats, {KILLS} kills, {sum(chat.ply for chat in chats)} moves: {wrong} wrong records, "
        f"{refusals} refusals, {len(extra) - refusals} boards posted twice, database {integrity}"
    )
    return report(line, wrong == refusals == 0 and integrity == "ok")


async def computer(binary: str) -> bool:
    """Fifty people ask the top level for a move at once, five times over, while two people play each other."""
    async with running(binary) as bot:
        people: Chat = (await opened(bot, 1, [random_game(binary, 1, 160)]))[0]
        chats: list[Chat] = [Chat(bot, number, []) for number in range(2, 2 + CROWD)]

        async def between_people() -> float:
            await asyncio.sleep(0.1)
            return await people.move()

        async def sit(chat: Chat) -> None:
            for text in ["/cancel", "/ai 8", "/setup 1"]:
                chat.say(0, text)
            await chat.settle()

        async def ask(chat: Chat) -> float:
            chat.say(0, "/m 79 78")
            sent: float = time.perf_counter()
            await chat.expect(lambda post: "1. 79" in post.text and "2. " in post.text)
            return time.perf_counter() - sent

        quiet: list[float] = [await between_people() for _ in range(30)]
        await sit(chats[0])
        alone: float = await ask(chats[0])
        answers: list[float] = []
        busy: list[float] = []
        for _ in range(5):
            await asyncio.gather(*map(sit, chats))
            asking: asyncio.Future[list[float]] = asyncio.gather(*map(ask, chats))
            while not asking.done():
                busy.append(await between_people())
            answers += asking.result()
        peak: float = bot.megabytes("VmHWM")
    print(f"between people, with no search: {spread(quiet)}\nwith {CROWD} searches: {spread(busy)}; at most {peak:.0f} MB")
    line: str = f"the computer answers one in {alone:.2f} s, and {CROWD} at once within {max(answers):.2f} s"
    return report(line, max(answers) < 2.5)


def games(binary: str, plies: int, count: int = 8) -> list[list[str]]:
    return [random_game(binary, seed, plies) for seed in range(count)]


async def opened(bot: Bot, count: int, scripts: list[list[str]], first: int = 1) -> list[Chat]:
    chats: list[Chat] = [Chat(bot, number, scripts[number % len(scripts)]) for number in range(first, first + count)]
    await asyncio.gather(*(chat.open() for chat in chats))
    return chats


async def one_by_one(bot: Bot, chats: list[Chat], plies: int) -> tuple[float, float]:
    """A move's mean CPU time and its median time to the board, in seconds."""
    used: float = bot.cpu_seconds()
    waits: list[float] = [await chat.move() for _ in range(plies) for chat in chats]
    return (bot.cpu_seconds() - used) / len(waits), statistics.median(waits)


async def fill(bot: Bot, moves: list[str]) -> None:
    """Plays one finished and one open game in chat 1, then copies its rows to other chats and players."""
    finished: Chat = (await opened(bot, 1, [moves]))[0]
    await finished.skip_to(100)
    finished.say(0, "/resign")
    finished.say(0, "/yes")
    await finished.settle()
    await (await opened(bot, 1, [moves]))[0].skip_to(60)
    await bot.stop()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("CREATE TEMP TABLE numbers (n INTEGER)")
        database.executemany("INSERT INTO numbers VALUES (?)", [[n] for n in range(2, STORED - OPEN + 1)])

        def copy(table: str, count: int, **changed: str) -> None:
            columns: list[str] = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values: str = ", ".join(changed.get(column, column) for column in columns)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM {table}, numbers WHERE n <= {count}")

        def key(number: str) -> str:
            return f"'telegram:' || ({number})"

        home: str = f"(n % {OPEN} + 1)"
        seats: str = f"""replace(replace(state, 'telegram:3"', {key('2 * n + 1')} || '"'), 'telegram:2"', {key('2 * n')} || '"')"""
        copy("games", STORED - OPEN, id="n + 1", sequence="n + 1", chat=key(f"-{home}"), cho=key(f"2 * {home}"), han=key(f"2 * {home} + 1"))
        copy("tables", OPEN, id=f"n + {STORED}", cho=key("2 * n"), han=key("2 * n + 1"), state=seats)
        copy("table_places", OPEN, table_id=f"n + {STORED}", chat=key("-n"))
        copy("people", OPEN, id=key("substr(id, 10) + 2 * n - 2"))
        copy("memos", OPEN, chat=key("-n"), name=f"replace(name, '-2', '-' || (n + {STORED}))")
        counts: list[int] = [database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ["games", "tables"]]
        assert counts == [STORED - OPEN, OPEN], counts
    print(f"the full database: {bot.database.stat().st_size / 1e6:.0f} MB")
    await bot.start()


def spread(waits: list[float]) -> str:
    cuts: list[float] = statistics.quantiles(waits, n=100)
    return f"update to board {cuts[49] * 1e3:.0f} ms at the median and {cuts[98] * 1e3:.0f} ms at p99"


def report(line: str, met: bool) -> bool:
    print(line if met else f"{line}  <- MISSED", flush=True)
    return met


def main(binary: str = "", *names: str) -> int | str:
    measures: dict[str, Callable[[str], Awaitable[bool]]] = {
        it.__name__: it for it in [cpu, throughput, scale, soak, computer]
    }
    if not Path(binary).is_file() or not set(names) <= set(measures):
        return __doc__
    met: list[bool] = [asyncio.run(measures[name](str(Path(binary).resolve()))) for name in names or measures]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
