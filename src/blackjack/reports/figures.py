"""Numbers and bars for people, and what the output can show. No number reads as minus zero."""

import os
import sys
from typing import TextIO

EIGHTHS = " ▏▎▍▌▋▊▉█"
LEVELS = " ▁▂▃▄▅▆▇█"


def signed(number: float, digits: int = 3) -> str:
    rounded = round(number, digits)
    if rounded == 0:
        return f"{0:.{digits}f}"
    return f"{rounded:+,.{digits}f}"


def percent(share: float, digits: int = 1) -> str:
    return f"{abs(share):.{digits}%}"


def small(cost: float, digits: int = 3) -> str:
    """A cost, which is not shown as nothing unless it is."""
    if cost and not round(cost, digits):
        return f"under {10**-digits:.{digits}f}"
    return f"{cost:,.{digits}f}"


def roughly(amount: float) -> str:
    """To two figures, such as 12,000 for 12,345."""
    rounded = float(f"{amount:.2g}")
    return f"{rounded:,.0f}"


def money(amount: float) -> str:
    """With cents only if there are any."""
    return f"{amount:,.2f}".removesuffix(".00")


def counted(number: int, noun: str) -> str:
    """Such as "1 card" and "2 cards"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def width_of(text: str) -> int:
    """The columns that the text takes in a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def tray_rows(share: float, height: int, ascii_only: bool) -> list[str]:
    """A discard tray from its top down, this share full. It holds the whole shoe."""
    levels = " _-=" if ascii_only else LEVELS
    side, foot = ("|", "+----+") if ascii_only else ("│", "└────┘")
    steps_a_row = len(levels) - 1
    steps_filled = round(share * height * steps_a_row)
    rows = []
    for rows_below in reversed(range(height)):
        steps_left = steps_filled - rows_below * steps_a_row
        fill = levels[min(max(steps_left, 0), steps_a_row)]
        rows.append(side + fill * 4 + side)
    return [*rows, foot]


def can_print(characters: str) -> bool:
    """Whether the output's encoding has these characters."""
    encoding = sys.stdout.encoding or "ascii"
    return characters.encode(encoding, "ignore").decode(encoding) == characters


def is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":  # There NUL passes for a terminal too.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def has_colour() -> bool:
    """Whether the output is a terminal that shows colour, and colour is wanted."""
    old_windows_console = os.name == "nt" and "WT_SESSION" not in os.environ
    unwanted = "NO_COLOR" in os.environ or os.environ.get("TERM") == "dumb"
    return is_terminal(sys.stdout) and not (unwanted or old_windows_console)


def needs_ascii(asked: bool) -> bool:
    """Whether to draw without block characters and suit symbols."""
    return asked or not can_print(EIGHTHS + LEVELS + "♠╭")


def bar(share: float, width: int, ascii_only: bool) -> str:
    """A bar that is `width` long for a share of 1."""
    eighths = round(min(max(share, 0), 1) * width * 8)
    if ascii_only:
        return "#" * round(eighths / 8)
    whole, rest = divmod(eighths, 8)
    return (EIGHTHS[-1] * whole + EIGHTHS[rest]).rstrip()


def two_way_bar(share: float, half: int, ascii_only: bool) -> str:
    """A bar from the middle: to the left for a share below 0, and to the right above."""
    left = right = ""
    if share < 0:
        block = "#" if ascii_only else EIGHTHS[-1]
        left = block * round(min(-share, 1) * half)
    else:
        right = bar(share, half, ascii_only)
    return f"{left:>{half}}|{right:<{half}}"
