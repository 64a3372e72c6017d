"""The bot as a process, and chats that play seeded games through it."""

import asyncio
import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from .standin import TOKEN, Json, Post, StandIn

RULES: str = "bikjang=off limit=none"
PATIENCE: int = 600


class Bot:
    """One bot with its own database and stand-in."""

    def __init__(self, binary: str, folder: Path, service: StandIn, url: str) -> None:
        self.binary: str = binary
        self.database: Path = folder / "games.db"
        self.service: StandIn = service
        self.environment: dict[str, str] = {
            "TELOXIDE_TOKEN": TOKEN,
            "TELOXIDE_API_URL": url,
            "JANGGI_DATABASE": str(self.database),
            "JANGGI_PACING": "off",
            "JANGGI_ACCESS": "open",
            "RUST_LOG": "warn",
        }

    async def start(self) -> None:
        self.service.polled.clear()
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            [self.binary], cwd=self.database.parent, env=self.environment, stdout=subprocess.DEVNULL
        )
        await asyncio.wait_for(self.service.polled.wait(), PATIENCE)

    async def stop(self) -> None:
        self.process.terminate()
        await asyncio.to_thread(self.process.wait)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def cpu_seconds(self) -> float:
        """User and system time of all its threads."""
        fields: list[str] = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, kind: str) -> float:
        return int(re.search(rf"{kind}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) * 1024 / 1e6


@asynccontextmanager
async def running(binary: str, service: StandIn | None = None, **settings: str) -> AsyncIterator[Bot]:
    # Beside the binary, since the usual temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(binary).parent) as folder:
        service = service or StandIn()
        bot: Bot = Bot(binary, Path(folder), service, await service.listen())
        bot.environment |= settings
        try:
            await bot.start()
            yield bot
        finally:
            bot.kill()
            service.server.close()


class Chat:
    """Two players with names of their own, so that no two chats' boards are alike."""

    def __init__(self, bot: Bot, number: int, moves: list[str], ply: int = 0) -> None:
        self.service: StandIn = bot.service
        self.id: int = -number
        self.moves: list[str] = moves
        self.ply: int = ply
        self.players: list[Json] = [
            {"id": 2 * number + side, "is_bot": False, "first_name": f"{name} {number}"}
            for side, name in enumerate(["하늘", "바다"])
        ]
        self.board: Post | None = None
        # What came while the chat was waiting for something else.
        self.unexpected: list[Post] = []

    async def open(self) -> None:
        for side, text in [(0, f"/new {RULES}"), (1, "/join"), (1, "/setup 마상상마"), (0, "/setup 마상상마")]:
            self.say(side, text)
        await self.settle()

    async def move(self) -> float:
        """Plays the next move as a reply to the board, and returns the seconds until its board has arrived."""
        named: re.Pattern[str] = re.compile(r"\D".join(points(self.moves[self.ply])))
        reply: Json = {"reply_to_message": self.board.message} if self.board else {}
        sent: float = time.perf_counter()
        self.send_move(**reply)
        self.board = await self.expect(lambda post: post.file is not None and named.search(post.text) is not None)
        return time.perf_counter() - sent

    async def skip_to(self, ply: int) -> None:
        """Sends moves without waiting for their boards."""
        while self.ply < ply:
            for _ in range(min(25, ply - self.ply)):
                self.send_move()
            await self.settle()

    async def settle(self) -> None:
        """Waits until all that was said has been answered."""
        self.say(0, "/fen")
        await self.expect(lambda post: post.text.count("/") >= 9 and re.search(r"\w/\w+ [wb]", post.text) is not None)
        self.unexpected.clear()

    async def expect(self, wanted: Callable[[Post], bool]) -> Post:
        async with asyncio.timeout(PATIENCE):
            while not wanted(post := await self.service.posts[self.id].get()):
                self.unexpected.append(Post(post.message, post.text, None))
        return post

    def send_move(self, **reply: Json) -> None:
        self.say(self.ply % 2, ("" if reply else "/m ") + " ".join(points(self.moves[self.ply])), **reply)
        self.ply += 1

    def say(self, side: int, text: str, **more: Json) -> None:
        self.service.say(self.id, self.players[side], text, **more)


def points(move: str) -> list[str]:
    """`i4h4` as players type it: 79 and 78."""
    return [f"{(11 - int(row)) % 10}{ord(column) - ord('a') + 1}" for column, row in re.findall(r"([a-i])(\d+)", move)]


def random_game(binary: str, seed: int, plies: int, captures: bool = True) -> list[str]:
    """Legal moves after which the game is still open. Without captures the board stays as full as at the start."""
    chance: random.Random = random.Random(seed)
    moves: list[str] = []

    def show(*more: str) -> Json:
        return json.loads(subprocess.check_output([binary, "show", "--json", "--rules", RULES, *moves, *more]))

    position: Json = show()
    while len(moves) < plies:
        for move in chance.sample(position["legal"], len(position["legal"])):
            if move != "pass":
                after: Json = show(move)
                quiet: bool = after["score"] == position["score"] and not after["check"]
                if not after["outcome"] and (captures or quiet):
                    break
        else:
            raise SystemExit(f"seed {seed} leads to a dead end at ply {len(moves)}")
        moves.append(move)
        position = after
    return moves
