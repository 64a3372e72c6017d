#!/usr/bin/env python3
"""Measures how many plies a second `janggi-bot records` replays: `records.py BINARY`.

The input is seeded random games, repeated to fill files of 1 MB and 10 MB, so the two rows also show how time and
memory grow with size. If Fairy-Stockfish is installed, it replays the same games from engine notation, for scale.
"""
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

GAMES: int = 6
PLIES: int = 120
RUNS: int = 5
TARGET: int = 1_000_000
RULES: str = "bikjang=off repetition=off limit=none pass=off"
START: str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w"
LETTERS: dict[str, str] = dict(zip("KARCNBPkarcnbp.", [*"장사차포마상졸장사차포마상병", ""]))
TAGS: dict[str, str] = {
    "대회명": "연습 대국", "회전": "미상", "대국일자": "2020-01-01", "대국장소": "미상", "초대국자": "초", "한대국자": "한",
    "초차림": "마상상마", "한차림": "마상상마", "제한시간": "5분 30초 3회", "대국결과": "무승부",
}

SLOWEST: float = 5
SHUFFLE: str = "차91 차21 차01 차11 " * 498
# Each is repeated to fill the largest file. None gives a setup, so the reader must find one that fits.
SLOW_FILES: dict[str, str] = {
    "long games that fail at the end": f"1. {SHUFFLE}0155\n",
    "the same, with every wing moved late": f"1. {SHUFFLE}마84 마34 마86 마36 0155\n",
    "the same, in letters that may be PGN": "1. " + "Ra2 Ra9 Ra1 Ra10 " * 498 + "Hd3 Hd8 Hf3 Hf8 Ke9\n",
    "games of one move": "1.쉼\n",
    "games of one wrong move": "1.0255\n",
    "games of one tag": "[판]",
    "pieces' names": "1.쉼 " + "p " * 200,
    "lines like a header's": "1.쉼\n" + "초:a\n" * 200,
}


@dataclass
class Game:
    moves: list[str]
    record: bytes
    end: str


def main(binary: str) -> int:
    games: list[Game] = [random_game(binary, random.Random(seed)) for seed in range(GAMES)]
    block: bytes = b"".join(game.record for game in games)
    with tempfile.TemporaryDirectory() as folder:
        file, output = Path(folder, "games.gib"), Path(folder, "output")
        for megabytes in (1, 10):
            copies: int = (megabytes << 20) // len(block)
            plies: int = copies * sum(len(game.moves) for game in games)
            file.write_bytes(block * copies)
            seconds, peak = min(measure([binary, "records", str(file), "--json"], file, output) for _ in range(RUNS))
            with output.open() as lines:
                ends: list[str] = [json.loads(line)["fen"] for line in lines]
            assert ends == [game.end for game in games] * copies, "a game ended elsewhere"
            print(f"{megabytes:2} MB: {plies:9,} plies, {seconds:.3f} s, {plies / seconds:10,.0f} plies/s, peak {peak} MB")

        if peer := shutil.which("fairy-stockfish", path=f"{os.environ['PATH']}:/usr/games"):
            setup: str = "uci\nsetoption name UCI_Variant value janggicasual\n"
            replays: str = "".join(f"position fen {START} moves {' '.join(game.moves)}\n" for game in games)
            # It is slower, so it gets a twentieth of the games, and its start-up is not counted.
            file.write_text(f"{setup}quit\n")
            idle: float = min(measure([peer], file, output)[0] for _ in range(RUNS))
            file.write_text(f"{setup}{replays * (copies // 20)}d\nquit\n")
            busy: float = min(measure([peer], file, output)[0] for _ in range(RUNS))
            assert games[-1].end in output.read_text(), "Fairy-Stockfish ended elsewhere"
            rate: float = plies / copies * (copies // 20) / (busy - idle)
            print(f"Fairy-Stockfish: {rate:,.0f} plies/s; janggi-bot is {plies / seconds / rate:.1f} times as fast")
        slowest: float = max(measure_slow_file(binary, name, file, output) for name in SLOW_FILES)
    return 0 if plies / seconds >= TARGET and slowest < SLOWEST else 1


def measure_slow_file(binary: str, name: str, file: Path, output: Path) -> float:
    block: bytes = SLOW_FILES[name].encode("cp949")
    file.write_bytes(block * ((10 << 20) // len(block)))
    seconds: float = measure([binary, "records", str(file)], file, output)[0]
    print(f"10 MB of {name}: {seconds:.2f} s")
    return seconds


def measure(command: list[str], source: Path, output: Path) -> tuple[float, int]:
    """The processor seconds of one run, and its peak memory in MB (never less than this script's)."""
    with source.open() as stdin, output.open("w") as stdout:
        process: subprocess.Popen[bytes] = subprocess.Popen(command, stdin=stdin, stdout=stdout)
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{command[0]} failed"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def random_game(binary: str, rng: random.Random) -> Game:
    def show(fen: str, *moves: str) -> dict:
        return json.loads(subprocess.check_output([binary, "show", "--json", "--rules", RULES, "--fen", fen, *moves]))

    state: dict = show(START)
    moves: list[str] = []
    text: str = "".join(f'[{name} "{value}"]\r\n' for name, value in TAGS.items())
    while state["legal"] and len(moves) < PLIES:
        move: str = rng.choice(sorted(state["legal"]))
        rows: list[str] = re.sub(r"\d", lambda run: "." * int(run[0]), state["fen"].split()[0]).split("/")
        ply: str = ""
        for letter, number in re.findall(r"([a-i])(\d+)", move):
            row, column = 10 - int(number), ord(letter) - ord("a")
            ply += f"{(row + 1) % 10}{column + 1}{LETTERS[rows[row][column]]}"
        state = show(state["fen"], move)
        text += ("\r\n" if len(moves) % 6 == 0 else " ") + f"{len(moves) + 1}. {ply}{'장군' * state['check']}"
        moves.append(move)
    return Game(moves, f"{text}\r\n\r\n".encode("cp949"), state["fen"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
