#!/usr/bin/env python3
"""Cuts the embedded fonts out of Noto CJK. See README.md in this folder."""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

KOREAN_FACE: int = 1


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def in_ks_x_1001(points: set[int]) -> set[int]:
    """The characters of the Korean national standard, which take two bytes in EUC-KR."""
    return {point for point in points if len(chr(point).encode("euc_kr", "ignore")) == 2}


def cut(source: Path, name: str, points: set[int]) -> None:
    font: TTFont = TTFont(source, fontNumber=KOREAN_FACE, recalcTimestamp=False)
    options: subset.Options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    subsetter: subset.Subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=points)
    subsetter.subset(font)
    font.save(Path(__file__).parent / name)


def main() -> None:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("noto", nargs="?", type=Path, default=Path("/usr/share/fonts/opentype/noto"))
    noto: Path = parser.parse_args().noto

    basic: set[int] = span(0x20, 0x7E) | set(map(ord, "·×–—‘’“”…"))
    syllables: set[int] = span(0xAC00, 0xD7A3)
    jamo: set[int] = span(0x3131, 0x318E)
    latin: set[int] = span(0xA1, 0x24F) | span(0x1E00, 0x1EFF)
    # Hanja, kana, Greek, Cyrillic, punctuation and symbols.
    standard: set[int] = in_ks_x_1001(span(0x80, 0xFFFF))
    faces: set[int] = set(map(ord, "楚漢士車包馬象卒兵"))

    cut(noto / "NotoSansCJK-Medium.ttc", "text.otf", basic | syllables | jamo | latin | standard | {0x2212, 0x30FC})
    cut(noto / "NotoSerifCJK-Black.ttc", "title.otf", basic | faces | in_ks_x_1001(syllables))
    cut(noto / "NotoSansCJK-Bold.ttc", "figures.otf", set(map(ord, " 0123456789.:")))


if __name__ == "__main__":
    main()
