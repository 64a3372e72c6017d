"""The heaviest things that a chat may ask for, for fair.py."""

import asyncio
import itertools
import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from rig.players import Chat, points
from rig.standin import File, Post

LARGEST_FILE: int = 10 << 20
LONGEST_GAME: int = 2_000
LONGEST_GIF: int = 500
# A group may have so many replies a minute, and a review counts as five. The bot's own limit is off with its pacing.
ALLOWANCE: int = 17
REVIEWS: int = 4
SETUPS: str = '[초차림 "마상상마"]\n[한차림 "마상상마"]\n'


def record(moves: list[str]) -> str:
    return " ".join(f"{ply}. {''.join(points(move))}" for ply, move in enumerate(moves, 1)) + "\n"


def heavy_files(moves: list[str]) -> dict[str, File]:
    """From a game of at least 500 plies. The largest files have just under the 20,000 games that one may have."""

    def filled(game: str) -> bytes:
        encoded: bytes = game.encode("cp949")
        return encoded * (LARGEST_FILE // len(encoded))

    # A search takes the same number of nodes in any position, so the chariots may as well go to and fro.
    longest: list[str] = ["a1a2", "a10a9", "a2a1", "a9a10"] * (LONGEST_GAME // 4)
    many_games: bytes = filled(record(moves[:64]))
    return {
        "long": File(f"{SETUPS}{record(longest)}{SETUPS}{record(moves[:LONGEST_GIF])}".encode()),
        "many": File(many_games),
        # Each piece's name might start a move of several words.
        "wordy": File(filled(f"1. 7978 {'차 ' * 199}\n")),
        "trickling": File(many_games, slow=True),
    }


def is_graph(post: Post) -> bool:
    """Whether it is a review's first picture."""
    return "photo" in post.message and post.text.startswith("🔎")


def source(post: Post, letter: str) -> str | None:
    """The file (`f3`) or the game (`g12`) that its buttons replay."""
    found: re.Match[str] | None = re.search(rf"replay ({letter}\d+)", json.dumps(post.message["reply_markup"]))
    return found[1] if found else None


def kind(post: Post) -> str:
    if "photo" in post.message:
        return "reviews" if is_graph(post) else "other answers"
    if post.file is not None:
        return "GIFs"
    return "imports" if source(post, "f") else "other answers"


class HeavyChat(Chat):
    long_games: str | None = None

    async def prepare(self) -> None:
        """Imports the two long games."""
        self.say(0, "", **self.service.document("long"))
        self.long_games = source(await self.expect(lambda post: source(post, "f") is not None), "f")

    async def count_answers(self, tally: Counter[str]) -> None:
        while True:
            post = await self.service.posts[self.id].get()
            tally[kind(post)] += 1

    def review(self, count: int) -> None:
        # Each topic of a forum may have a review of its own.
        topic: int = 1 + count % REVIEWS
        update = {"message_thread_id": topic, "is_topic_message": True}
        self.service.say(self.id, self.players[0], f"/review {self.long_games}.1", **update)

    def upload(self, count: int) -> None:
        name: str = ["many", "wordy", "trickling"][(count + self.id) % 3]
        self.say(count % 2, "", **self.service.document(name))

    def animate(self, count: int) -> None:
        self.say(count % 2, f"/replay {self.long_games}.2 gif")

    def claim_to_be_admin(self, count: int) -> None:
        """Each time as someone else, so that no answer can be remembered."""
        stranger = self.players[0] | {"id": 1_000 * -self.id + count}
        self.service.say(self.id, stranger, "/settings lock=on")


@dataclass
class Burden:
    ask: Callable[[HeavyChat, int], None]
    # How many are asked for at once, and the seconds between those that follow.
    burst: int
    pause: float

    async def keep_up(self, chat: HeavyChat, share: float) -> None:
        """`share`, from 0 to 1, spreads the chats' later requests over the pause."""
        for count in range(self.burst):
            self.ask(chat, count)
        await asyncio.sleep(self.pause * share)
        for count in itertools.count(self.burst):
            self.ask(chat, count)
            await asyncio.sleep(self.pause)


BURDENS: dict[str, Burden] = {
    "reviews of 2,000 plies": Burden(HeavyChat.review, REVIEWS, 60 / REVIEWS),
    "imports of 10 MB": Burden(HeavyChat.upload, ALLOWANCE, 60 / ALLOWANCE),
    "GIFs of 500 plies": Burden(HeavyChat.animate, ALLOWANCE, 60 / ALLOWANCE),
    "slow admin checks": Burden(HeavyChat.claim_to_be_admin, 1, 1),
}
