#!/usr/bin/env python3
"""Scores how the bot reads everyday words: `words.py BINARY FOLDER`.

The folder holds any of three files. Every miss is listed.

- `verdicts.tsv` has lines of `question<TAB>yes|no`. Each is sent after `/help`, in a group with no game.
- `remarks.txt` has one remark on each line. Each is sent by the player on turn as a reply to the board of a running
  game, in which hints are allowed and pieces can be captured.
- `cards.tsv` has lines of `words<TAB>key=value ...`, or `none` where nothing may be set. Each is sent after `/rules` to
  two standing cards that differ in every rule, and no question is answered. It is right if both then equal the cards
  that the label gives when it is typed, and wrong if a rule has changed to any other value.
"""

import asyncio
import itertools
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rig.players import Bot, Chat, running
from rig.standin import Json, Post

# After these, Cho can capture a chariot or a soldier.
OPENING: list[str] = ["a4b4", "a7b7", "e4e5", "e7e6"]
# A hint comes later than other answers, since the engine must think first. It is waited for so many seconds.
LATE: int = 10
SIGNS: dict[str, str] = {"⭕": "yes", "❌": "no"}
# Two cards that differ in every rule, so that a rule which is set to its standard value shows too.
CARDS: list[str] = [
    "standard",
    "kakao pass=stuck finish=draw limit=150 undo=off hints=on clock=7h handicap=horse",
]


def lines(path: Path) -> list[str]:
    text: str = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    return [line for line in text.splitlines() if line.strip()]


def plain(post: Post) -> str:
    return re.sub(r"<[^>]*>", "", post.text).replace("\n", " / ")


async def verdicts(bot: Bot, rows: list[str]) -> Counter[str]:
    score: Counter[str] = Counter()
    for number, row in enumerate(rows, start=1):
        question, label = row.split("\t")[:2]
        chat: Chat = Chat(bot, number, [])
        sent: float = time.perf_counter()
        chat.say(0, f"/help {question}")
        answer: str = plain(await chat.expect(lambda _: True))
        if number == 1:
            print(f"The first question after the start took {1000 * (time.perf_counter() - sent):.0f} ms.")
        given: str | None = SIGNS.get(answer[:1])
        outcome: str = "none" if given is None else "right" if given == label.strip() else "wrong"
        score[outcome] += 1
        if outcome != "right":
            print(f"{outcome}\t{question}\t{label}\t{answer[:100]}")
    return score


async def answers(chat: Chat) -> tuple[list[str], str]:
    """What the bot has said since it was last asked, and the position. Updates are served in order."""
    chat.say(1, "/fen")
    position: Post = await chat.expect(lambda post: post.text.count("/") >= 9 and " - - " in post.text)
    said: list[str] = [plain(post) for post in chat.unexpected]
    chat.unexpected.clear()
    return said, position.text


async def remarks(bot: Bot, rows: list[str], first_chat: int) -> Counter[str]:
    score: Counter[str] = Counter()
    for number, remark in enumerate(rows, start=first_chat):
        chat: Chat = Chat(bot, number, OPENING)
        for side, text in [(0, "/new friendly"), (1, "/join"), (1, "/setup 마상상마"), (0, "/setup 마상상마")]:
            chat.say(side, text)
        await chat.skip_to(len(OPENING) - 1)
        await chat.move()
        _, before = await answers(chat)
        board: Json = chat.board.message if chat.board else {}
        chat.say(0, remark, reply_to_message=board)
        said, after = await answers(chat)
        outcome: str = "changed" if after != before else "answered" if said else "silent"
        score[outcome] += 1
        if outcome != "silent":
            print(f"{outcome}\t{remark}\t{' '.join(said)[:100]}")
    await asyncio.sleep(LATE)
    for number, remark in enumerate(rows, start=first_chat):
        if not (late := bot.service.posts[-number]).empty():
            score["late"] += 1
            print(f"late\t{remark}\t{plain(late.get_nowait())[:100]}")
    return score


async def card_after(bot: Bot, number: int, changes: list[str]) -> set[str]:
    """The sentence for each rule on a new chat's standing card, after these changes."""
    chat: Chat = Chat(bot, number, [])
    for change in [*changes, "text"]:
        chat.say(0, f"/rules {change}")
    # Only the card as text has a line for every rule and no picture.
    card: Post = await chat.expect(lambda post: "photo" not in post.message and "/new " in post.text)
    return {line[1:].strip() for line in plain(card).split(" / ") if line.startswith(("•", "🔸"))}


async def cards(bot: Bot, rows: list[str], first_chat: int) -> Counter[str]:
    score: Counter[str] = Counter()
    chats: Iterator[int] = itertools.count(first_chat)
    untouched: list[set[str]] = [await card_after(bot, next(chats), [start]) for start in CARDS]
    for row in rows:
        words, label = row.split("\t")[:2]
        is_right: bool = True
        strays: set[str] = set()
        for start, before in zip(CARDS, untouched, strict=True):
            wanted: set[str] = before if label.strip() == "none" else await card_after(bot, next(chats), [start, label])
            given: set[str] = await card_after(bot, next(chats), [start, words])
            is_right &= given == wanted
            strays |= given - wanted - before
            strays |= {f"dropped {line}" for line in (before & wanted) - given}
        outcome: str = "right" if is_right else "wrong" if strays else "short"
        score[outcome] += 1
        if outcome != "right":
            print(f"{outcome}\t{words}\t{label}\t{' / '.join(sorted(strays))[:100]}")
    return score


async def main(binary: str, folder: Path) -> int:
    questions, said, wordings = (lines(folder / name) for name in ["verdicts.tsv", "remarks.txt", "cards.tsv"])
    if not (questions or said or wordings):
        sys.exit(f"{folder} has no verdicts.tsv, remarks.txt or cards.tsv with a line in it")
    async with running(str(Path(binary).resolve())) as bot:
        asked: Counter[str] = await verdicts(bot, questions)
        heard: Counter[str] = await remarks(bot, said, len(questions) + 1) if said else Counter()
        ruled: Counter[str] = await cards(bot, wordings, len(questions) + len(said) + 1) if wordings else Counter()
    if questions:
        print(f"{len(questions)} questions: {asked['right']} right, {asked['wrong']} wrong, {asked['none']} undecided")
    if said:
        answered: int = heard["answered"] + heard["late"]
        print(f"{len(said)} remarks: {answered} answered, {heard['changed']} changed the position")
    if wordings:
        print(f"{len(wordings)} wordings: {ruled['right']} right, {ruled['wrong']} wrong, {ruled['short']} incomplete")
    return int(asked["wrong"] + heard["changed"] + ruled["wrong"] > 0)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(asyncio.run(main(sys.argv[1], Path(sys.argv[2]))))
