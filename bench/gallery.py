#!/usr/bin/env python3
"""Draws every lesson's diagram and every kind of picture into a folder, to look at: `gallery.py BINARY FOLDER`."""

import asyncio
import re
import sys
from pathlib import Path

from rig.players import Bot, Chat, random_game, running
from rig.standin import Json, Post

NAMES: list[str] = ["우리동네에서장기를제일잘두는할아버지🐯김철수", "Wolfgang Müller-Łęcki WWW", "민수", "🎉🎉"]
EXERCISES: int = 12


class Album(Chat):
    """A chat whose pictures are saved. The bot uploads a picture only once, so none is saved twice."""

    def __init__(self, bot: Bot, number: int, folder: Path) -> None:
        super().__init__(bot, number, [])
        self.folder: Path = folder
        self.players = [
            {"id": 100 * number + index, "is_bot": False, "first_name": NAMES[index % 4]} for index in range(32)
        ]

    def save(self, name: str, post: Post) -> None:
        if post.file is not None:
            ending = "png" if "photo" in post.message else "gif"
            (self.folder / f"{re.sub(r'[^0-9A-Za-z가-힣]+', '-', name).strip('-')}.{ending}").write_bytes(post.file)

    async def ask(self, who: int, text: str, words: str = "", name: str = "") -> Post:
        """Waits for the answer that holds these words, and saves its picture if it is given a name."""
        self.say(who, text)
        post = await self.expect(lambda post: words in post.text)
        if name:
            self.save(name, post)
        return post


async def lessons(chat: Album) -> None:
    """Follows every button from the help's menu to a page of the help or of the guide."""
    seen: set[str] = set()
    unread: list[str] = ["help"]
    while unread:
        if (command := unread.pop()) not in seen:
            seen.add(command)
            markup: Json = (await chat.ask(0, f"/{command}", name=command)).message["reply_markup"] or {}
            data = (button.get("callback_data", "") for row in markup.get("inline_keyboard", []) for button in row)
            unread += [found[1] for it in data if (found := re.match(r"\W*((?:help|guide)\b[^|^]*)", it))]
    for number in range(1, EXERCISES + 1):
        await chat.ask(0, f"/learn {number}", name=f"learn {number:02}")
    labelled = next((Path(__file__).resolve().parents[1] / "src").rglob("tests/verdicts.tsv")).read_text()
    for number, line in enumerate(labelled.splitlines(), 1):
        await chat.ask(0, "/help " + line.split("\t")[0], name=f"case {number:03}")


async def game(chat: Album, moves: list[str]) -> None:
    await chat.ask(0, "/new bikjang=off limit=none", "📜", "card")
    await chat.ask(1, "/join", "마와 상", "setups")
    await chat.ask(1, "/setup 마상상마", "한의 상차림")
    await chat.ask(0, "/setup 마상상마", "차례예요", "board start")
    await chat.ask(0, "/m 02", "어디로", "board picked")
    chat.moves = moves
    await chat.skip_to(len(moves))
    await chat.ask(0, "/resign", "기권할까요")
    await chat.ask(0, "/yes", "이겼어요", "board result")
    await chat.ask(0, "/rank", "순위", "ranking")
    await chat.ask(0, "/replay gif", name="replay")
    await chat.ask(0, "/puzzle", "박보", "puzzle")
    await chat.ask(0, "/review", "정확도", "review")


async def contest(chat: Album, command: str, count: int) -> None:
    """The organiser enters every result. Whoever signed up earlier wins, so the pairs need not be known."""
    name = f"{command} {count}"
    await chat.ask(0, f"/{command} {'federation' if count == 7 else ''}")
    for who in range(1, count):
        chat.say(who, f"/{command} join")
    await chat.ask(0, f"/{command} start", "📋", f"{name} start")
    pairs = [(one, other) for other in range(count, 1, -1) for one in range(other - 1, 0, -1)]
    for index, (one, other) in enumerate(pairs):
        if index == len(pairs) // 2:
            # Replies come in order, so this one comes after the sheets of all the results so far.
            await chat.ask(0, "/fen", "둔 판이 없어요")
            await chat.ask(0, f"/{command}", "📋", f"{name} halfway")
        chat.say(0, f"/{command} result {one} {other} {'win points' if index % 3 else 'win'}")
    while "축하해요" not in (post := await chat.expect(lambda post: "photo" in post.message)).text:
        chat.save(f"{name} final", post)
    chat.save(f"{name} champion", post)


async def main(binary: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    async with running(binary) as bot:
        await lessons(Album(bot, 1, folder))
        await game(Album(bot, 2, folder), random_game(binary, 1, 20))
        for number, command in [(100, "league"), (200, "knockout")]:
            for count in (2, 7, 32):
                await contest(Album(bot, number + count, folder), command, count)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    asyncio.run(main(str(Path(sys.argv[1]).resolve()), Path(sys.argv[2])))
