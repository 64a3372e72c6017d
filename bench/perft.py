#!/usr/bin/env python3
"""Times perft on middlegames beside Fairy-Stockfish, by CPU time, and checks that the counts agree."""

import argparse
import resource
import shutil
import subprocess
import sys

MIDDLEGAMES: list[str] = [
    "1rba1a2r/4k4/2n1c1n2/p1p3pp1/3p5/1b1P5/1P2P1P1P/4C1N2/2R1K3R/2BA1AB2 w - - 0 1",
    "2b1kab2/4n3r/2ca5/rnp1p1pp1/5N3/1PP2P1PP/3N5/6CC1/3A4R/3RAKB2 b - - 0 1",
    "r1b1aab2/9/5k3/1pp1nN1p1/4c2P1/9/P2PPP3/3CA4/4A3N/2c2KB2 b - - 0 1",
    "3akab2/3cn4/9/3pb3p/1p4R2/9/2PP1R3/3AK4/4A4/2B6 b - - 0 1",
]


def main() -> None:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="target/release/janggi-bot")
    parser.add_argument("--peer", default=shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish")
    parser.add_argument("--depth", type=int, default=5)
    args: argparse.Namespace = parser.parse_args()

    def ours(fen: str, depth: int) -> tuple[int, float]:
        return count([args.binary, "perft", str(depth), "--fen", fen, "--rules", "bikjang=off"], "")

    def peers(fen: str, depth: int) -> tuple[int, float]:
        variant: str = "setoption name UCI_Variant value janggicasual"
        return count([args.peer], f"{variant}\nposition fen {fen}\ngo perft {depth}\nquit\n")

    # A run of depth 1 is nearly all start-up, which is no part of either generator.
    our_start: float = ours(MIDDLEGAMES[0], 1)[1]
    peer_start: float = peers(MIDDLEGAMES[0], 1)[1]
    rows: list[tuple[int, float, float]] = []
    print(f"{'position':>8} {'sequences':>12} {'ours, s':>8} {'peer, s':>8} {'ratio':>6}")
    for number, fen in enumerate(MIDDLEGAMES, 1):
        (nodes, our_time), (peer_nodes, peer_time) = ours(fen, args.depth), peers(fen, args.depth)
        if nodes != peer_nodes:
            sys.exit(f"the counts differ on {fen}: {nodes} against the peer's {peer_nodes}")
        rows.append((nodes, our_time - our_start, peer_time - peer_start))
        show(str(number), *rows[-1])
    show("all", *map(sum, zip(*rows)))


def count(command: list[str], script: str) -> tuple[int, float]:
    """Runs a program, and returns the last word that it prints and the CPU seconds that it took."""
    before: float = children_cpu()
    try:
        output: str = subprocess.run(command, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as fault:
        sys.exit(f"cannot run {command[0]}: {fault}")
    return int(output.split()[-1]), children_cpu() - before


def children_cpu() -> float:
    usage: resource.struct_rusage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def show(name: str, nodes: int, our_time: float, peer_time: float) -> None:
    ratio: str = f"{peer_time / our_time:.1f}" if min(our_time, peer_time) > 0 else "-"
    print(f"{name:>8} {nodes:>12,} {our_time:>8.2f} {peer_time:>8.2f} {ratio:>6}", flush=True)


if __name__ == "__main__":
    main()
