"""Keeps a copy of each object as it was last recorded, and records how it has changed since."""

from __future__ import annotations

import builtins
import sys
from collections import deque
from itertools import chain, compress, count
from operator import is_not, ne

from judge_words import ABSENT, BOOLEAN, INTEGER, NONE, OBJECT, OTHER, STRING
from judge_words import FIELD, INSERT, NEW, REMOVE, SET
from judge_words import LIST, MAP, QUEUE, RECORD, TUPLE, UNIQUE
from judge_words import next_object, text, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

LONGEST_LIST = 1_100_000
MOST_BITS_SHOWN = 3000
SHOWN_TYPES = {"float", "complex", "range", "bytes", "Decimal", "Fraction"}
MISSING = object()

# By id. A shadow keeps its object alive, so no id is used twice.
shadows: dict[int, Shadow] = {}
# New objects wait here for their contents, so that a long chain of them needs no recursion.
unfilled: list[Shadow] = []
# Each queue.Queue shares the shadow of the container inside it, and must be kept alive too.
queues: list[object] = []


def differences(one: Iterable[object], other: Iterable[object]) -> Iterator[int]:
    return compress(count(), map(is_not, one, other))


class Shadow:
    """`items` are the elements that the recording has. A hint spares a whole comparison."""

    __slots__ = ("target", "number", "items")

    def __init__(self, target: Any, kind: int) -> None:
        self.target = target
        self.items: Any = deque() if kind == QUEUE else []
        length, first = 0, None
        if kind <= QUEUE and len(target):
            length, first = len(target), target[0]
            first = first if type(first) in (int, bool, str, float) else None
            self.items.extend([first] * length)
        tag, payload = encode(first)
        write((NEW | tag | kind << 8, text(type(target).__name__), length, payload))
        self.number = next_object()

    def refresh(self) -> None:
        self.become(self.target)

    def stored(self, index: Any) -> None:
        self.refresh()

    def added(self, is_first: bool, value: object) -> None:
        self.refresh()

    def popped(self, index: Any) -> None:
        self.refresh()

    def become(self, new: Any) -> None:
        old = self.items
        growth = len(new) - len(old)
        shared = min(len(new), len(old))
        if growth:
            start = next(differences(old, new), shared)
            end = next(differences(reversed(old), reversed(new)), shared)
            place = max(start, shared - end)
            for index in range(place, place + growth):
                self.insert(index, new[index])
            for index in reversed(range(place, place - growth)):
                self.remove(index)
        # An array.array makes a new object of each number that is read from it.
        differ = ne if hasattr(type(new), "typecode") else is_not
        for index in list(compress(count(), map(differ, old, new))):
            self.set(index, new[index])

    def set(self, index: int, value: object) -> None:
        tag, payload = encode_element(value)
        self.items[index] = value
        write((SET | tag, self.number, index, payload))

    def insert(self, index: int, value: object) -> None:
        tag, payload = encode_element(value)
        self.items.insert(index, value)
        write((INSERT | tag, self.number, index, payload))

    def remove(self, index: int) -> None:
        del self.items[index]
        write((REMOVE, self.number, index))


class SequenceShadow(Shadow):
    __slots__ = ()

    def stored(self, index: Any) -> None:
        length = len(self.items)
        if isinstance(index, int) and -length <= index < length == len(self.target):
            self.set(index % length, self.target[index])
        else:
            self.refresh()

    def added(self, is_first: bool, value: object) -> None:
        if len(self.target) == len(self.items) + 1:
            index = 0 if is_first else len(self.items)
            self.insert(index, self.target[index])
        else:
            self.refresh()

    def popped(self, index: Any) -> None:
        length = len(self.items)
        if type(index) is int and -length <= index < length == len(self.target) + 1:
            self.remove(index % length)
        else:
            self.refresh()


class SetShadow(Shadow):
    """Its elements stay in the order in which they were added."""

    __slots__ = ()

    def refresh(self) -> None:
        present = {id(each): each for each in self.target}
        gone = [at for at, each in enumerate(self.items) if present.pop(id(each), self) is self]
        for index in reversed(gone):
            self.remove(index)
        for each in present.values():
            self.insert(len(self.items), each)

    def added(self, is_first: bool, value: object) -> None:
        if len(self.target) > len(self.items):
            self.insert(len(self.items), value)


class MapShadow(Shadow):
    __slots__ = ("places",)
    places: dict[object, int]

    def refresh(self) -> None:
        present = set(map(id, self.target))
        for index in reversed(range(0, len(self.items), 2)):
            if id(self.items[index]) not in present:
                self.remove(index + 1)
                self.remove(index)
        new = list(chain.from_iterable(self.target.items()))
        for each in new[len(self.items) :]:
            self.insert(len(self.items), each)
        self.become(new)
        self.places = dict(zip(self.target, count(1, 2)))

    def stored(self, index: Any) -> None:
        place, length = self.places.get(index), len(self.items)
        if index not in self.target or 2 * len(self.target) != length + 2 * (place is None):
            self.refresh()
        elif place is None:
            self.places[index] = length + 1
            self.insert(length, index)
            self.insert(length + 1, self.target[index])
        else:
            self.set(place, self.target[index])


class RecordShadow(Shadow):
    __slots__ = ("fields",)

    def __init__(self, target: Any, kind: int) -> None:
        super().__init__(target, kind)
        self.fields: dict[str, object] = {}

    def refresh(self) -> None:
        new = dict(getattr(self.target, "__dict__", ()))
        for kind in type(self.target).__mro__:
            for name in vars(kind).get("__slots__", ()):
                new[name] = getattr(self.target, name, MISSING)
        for name, value in (dict.fromkeys(self.fields, MISSING) | new).items():
            if self.fields.get(name, MISSING) is not value:
                self.assign(name, value)

    def assign(self, name: str, value: object) -> None:
        tag, payload = encode(value)
        self.fields[name] = value
        write((FIELD | tag, self.number, text(name), payload))


def is_instance_of(value: object, module: str, name: str) -> bool:
    """Without importing the module."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def shadow_of_new(value: Any) -> Shadow | None:
    if isinstance(value, tuple):
        return SequenceShadow(value, TUPLE)
    if isinstance(value, (list, bytearray)) or is_instance_of(value, "array", "array"):
        return SequenceShadow(value, LIST) if len(value) <= LONGEST_LIST else None
    if isinstance(value, deque):
        return SequenceShadow(value, QUEUE)
    if isinstance(value, (set, frozenset)):
        return SetShadow(value, UNIQUE)
    if isinstance(value, dict):
        return MapShadow(value, MAP)
    if is_instance_of(value, "queue", "Queue"):
        shadows[id(value.queue)] = shadow = SequenceShadow(value.queue, QUEUE)
        queues.append(value)
        return shadow
    is_own = type(value).__module__ == "__main__" and not isinstance(value, (type, BaseException))
    if is_own or type(value).__name__ == "SimpleNamespace":
        return RecordShadow(value, RECORD)
    return None


def encode_new(value: Any) -> tuple[int, int]:
    if type(value) not in (tuple, list):
        if is_instance_of(value, "enum", "Enum") and not isinstance(value, int):
            return OTHER, text(str(value.name))
        if isinstance(value, int):
            bits = value.bit_length()
            if -(2**31) <= value < 2**31:
                return INTEGER, int(value)
            return OTHER, text(str(int(value)) if bits < MOST_BITS_SHOWN else f"int({bits} bits)")
        if type(value).__name__ in SHOWN_TYPES:
            return OTHER, text(str(value))
    shadow = shadow_of_new(value)
    if shadow is None:
        return ABSENT, 0
    shadows[id(value)] = shadow
    unfilled.append(shadow)
    if len(unfilled) == 1:
        try:
            for each in unfilled:
                each.refresh()
        finally:
            unfilled.clear()
    return OBJECT, shadow.number


def encode(value: Any) -> tuple[int, int]:
    """Gives a tag and a payload. A function, a stream or the like is absent."""
    kind = type(value)
    if kind is int and -0x3FFFFFFF <= value <= 0x3FFFFFFF:
        return INTEGER, value
    if kind is bool:
        return BOOLEAN, value
    if kind is str:
        return STRING, text(value)
    if value is None:
        return NONE, 0
    shadow = shadows.get(id(value))
    return (OBJECT, shadow.number) if shadow else encode_new(value)


def encode_element(value: object) -> tuple[int, int]:
    encoded = encode(value)
    return encoded if encoded[0] != ABSENT else (OTHER, text(type(value).__name__))
