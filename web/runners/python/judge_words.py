"""The words of docs/recording-format.md. driver.ts reads the list, and watches its length.

Each event is added by one operation, so a program can be abandoned at any point.
"""

from __future__ import annotations

import builtins

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

LINE, CALL, RETURN, TEXT, LOOP, NEW, SET, INSERT, REMOVE, FIELD, FULL, RESULT = range(12)
# The tags, shifted to their place in an event's first word.
ABSENT, NONE, INTEGER, BOOLEAN, CHARACTER, STRING, OBJECT, OTHER = range(0, 128, 16)
LIST, TUPLE, QUEUE, UNIQUE, MAP, RECORD = range(6)
GLOBALS = 0
LONGEST_TEXT = 1000

words: list[int] = []
write = words.extend
texts = {"": 0}
next_object = iter(range(1, 2**31 - 1)).__next__


def site(line: int, column: int) -> int:
    """As a line event."""
    return (min(line, 0xFFFF) | min(column, 0x7FF) << 16) << 4


def text(whole: str) -> int:
    cut = whole[:LONGEST_TEXT]
    number = texts.get(cut)
    if number is None:
        write((TEXT | len(cut) << 4, *map(ord, cut)))
        number = texts[cut] = len(texts)
    return number
