"""Writes bars.otf beside this file: a font with CFF outlines that has only the letters 一 and 二. It needs fontTools."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString


def bars(*heights):
    program = [1000]
    for rise in heights:
        program += [0, rise, "rmoveto", 900, 80, -900, "hlineto"]
    return T2CharString(program=program + ["endchar"])


glyphs = {".notdef": bars(), "one": bars(350), "two": bars(100, 400)}
font = FontBuilder(1000, isTTF=False)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({ord("一"): "one", ord("二"): "two"})
font.setupCFF("Bars", {}, glyphs, {})
font.setupHorizontalMetrics({name: (1000, 0) for name in glyphs})
font.setupHorizontalHeader(ascent=880, descent=-120)
font.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
font.setupOS2()
font.setupPost()
font.save(Path(__file__).with_name("bars.otf"))
