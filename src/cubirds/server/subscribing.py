"""Subscribing to kinds of entry."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from cubirds.tables.change import Change
from cubirds.tables.entries import Fact

Subscriber = TypeVar("Subscriber")


class Subscribers(Generic[Subscriber]):
    def __init__(self) -> None:
        self._all: list[tuple[Subscriber, frozenset[type[Fact]]]] = []

    def add(self, subscriber: Subscriber, *kinds: type[Fact]) -> None:
        self._all.append((subscriber, frozenset(kinds)))

    def of(self, change: Change) -> list[Subscriber]:
        """Those who asked for any of a change's entries, in the order in which they were added."""
        kinds = {type(entry.fact) for entry in change.entries}
        return [subscriber for subscriber, wanted in self._all if not wanted.isdisjoint(kinds)]

    def of_each(self, changes: Sequence[Change]) -> Iterator[tuple[Subscriber, list[Change]]]:
        """The same for several changes: each subscriber, with those that it asked for."""
        kinds = [(change, {type(entry.fact) for entry in change.entries}) for change in changes]
        for subscriber, wanted in self._all:
            if theirs := [change for change, own in kinds if not wanted.isdisjoint(own)]:
                yield subscriber, theirs
