"""Fonts for Chinese and Japanese."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from contextlib import suppress
from os.path import isfile
from typing import Any

from .._optional import optional_module

CJK_FONTS = {
    "zh-TW": ("Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"),
    "zh-CN": ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"),
    "ja": ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"),
    "any": ("Noto Sans CJK JP", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "Arial Unicode MS"),
}
_tried: set[str] = set()


def find_font(families: Sequence[str]) -> str | None:
    """The first of the families that is installed.

    matplotlib lists the fonts once, and keeps that list on disk. It may hold a font that has since
    been removed, and lack one that has since been installed, so the system is asked as well.
    """
    fonts = optional_module("matplotlib.font_manager")
    manager = fonts.fontManager
    manager.ttflist = [
        font for font in manager.ttflist if font.name not in families or isfile(font.fname)
    ]
    if not any(font.name in families for font in manager.ttflist):
        known = _tried | {font.fname for font in manager.ttflist}
        for path in sorted(set(fonts.findSystemFonts()) - known):
            _tried.add(path)
            with suppress(OSError, RuntimeError, ValueError):  # not every font can be read
                manager.addfont(path)
    installed = {font.name for font in manager.ttflist}
    return next((family for family in families if family in installed), None)


def text_style(texts: Sequence[str], language: str) -> dict[str, Any]:
    """Keeps users' names from being read as formulas, and finds a font for Chinese or Japanese."""
    style: dict[str, Any] = {"parse_math": False}
    if all(letter < "\u2e80" for text in texts for letter in text):
        return style
    if font := find_font(CJK_FONTS.get(language, ()) + CJK_FONTS["any"]):
        return style | {"fontfamily": font}
    warnings.warn(
        "no font for Chinese or Japanese was found, so labels will show as boxes: install one "
        "(on Debian and Ubuntu, fonts-noto-cjk)",
        stacklevel=2,
    )
    return style
