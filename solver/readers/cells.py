"""What the readers of tables share: a column settles what its cells mean."""

from collections.abc import Iterable

from solver.readers.cancel import Item

NO_VALUE = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
NO, YES = {"false", "no", "n", "0"}, {"true", "yes", "y", "x"}


class Ambiguous(ValueError):
    """Its arguments are the index of a cell that has two readings, and what to do about it."""


def most(tests: Iterable[object]) -> bool:
    return 2 * sum(results := list(map(bool, tests))) > len(results)


def one_reading(pairs: list[tuple[Item | None, Item | None]], problem: str) -> list[Item | None]:
    """The reading that some cell needs. Failing that, the two must agree if that is a problem."""
    needed = {int(one is None) for one, other in pairs if (one is None) != (other is None)}
    if len(needed) == 1:
        return [pair[side] for side in needed for pair in pairs]
    for index, (one, other) in enumerate(pairs):
        if one != other and None not in (one, other) and problem:
            raise Ambiguous(index, problem)
    return [other if one is None else one for one, other in pairs]
