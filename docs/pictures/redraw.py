#!/usr/bin/env python3
"""Plays a game in the local chat and saves the bot's pictures beside this script: `redraw.py BINARY`."""
import sys
from pathlib import Path

from rig.local_chat import local_chat

OPENING: str = """
    7172 4948 0887 1233 8885 3235 0989 1837 0283 4342 0161 3531 6163 4757 8262 2515 6232 3325 7576 3835 8775
    1112 3262 1211 6366 2533 7767 4858 6757 5857 8987 1959 7969 5958 6968 5859 6292 1425 9297 5756 6663 3575
"""
CAPTURE: str = "8375"
ENDING: str = "5999 6333 5666 7666 3749 7556 4968 5668 1749 3323 4966 2325 1625"
CHECKMATE: str = "8717"


def main(binary: str) -> None:
    with local_chat(binary) as chat:
        chat.ask("first", "/new 훈수=켬", "우리 집 규칙")
        chat.say("first", "/note 진 사람이 설거지하기")
        save("setups", chat.ask("second", "/join", "마와 상"))
        chat.ask("second", "/setup 마상상마", "한의 상차림")
        chat.ask("first", "/setup 마상상마", "차례예요")
        save("card", chat.ask("first", "/rules", "우리 집 규칙"))
        chat.play(OPENING)
        save("moves", chat.ask("first", f"/m {CAPTURE[:2]}", "어디로"))
        save("board", chat.ask("first", f"/m {CAPTURE}", "83마75"))
        chat.play(ENDING, first="second")
        save("checkmate", chat.ask("first", f"/m {CHECKMATE}", "외통"))
        save("horse", chat.ask("first", "/help 마", "마 馬"))


def save(name: str, picture: bytes) -> None:
    path: Path = Path(__file__).with_name(f"{name}.png")
    path.write_bytes(picture)
    print(f"{path.name}: {len(picture):,} bytes")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
