"""Decides which words are slurs or obscenities.

Lists made for chat filters hold many ordinary words, so no single listing condemns a common word.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping

from resources.build.model import NO_DICTIONARY

# The first list rates how likely a word is to be meant offensively.
MAYBE, LIKELY = 1, 2
COMMON_DICTIONARY, MEDIUM_DICTIONARY, LARGE_DICTIONARY = 35, 50, 70
WIDELY_USED_ZIPF = 2
ENDINGS = ("s", "es", "ed", "ing", "er", "ers", "y", "ey", "ies")


def stems(word: str) -> Iterator[str]:
    """The words that this one could be a regular form of, going by its spelling."""
    for ending in ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3 or word.endswith("ss"):
            continue
        if ending == "s":
            yield stem
            continue
        if ending != "es" or stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield stem
        yield stem + "e"
        if stem[-1] == stem[-2] != "s":
            yield stem[:-1]
        if ending == "ies":
            yield stem + "y"


def offensive_words(
    words: Iterable[str],
    ratings: Mapping[str, int],
    second_list: set[str],
    sizes: Mapping[str, int],
    zipf: Callable[[str], float],
    answers: set[str],
) -> set[str]:
    """Those that both lists hold, or that the first holds and the smaller dictionaries lack.

    Their forms count too, unless an innocent word explains the form. The game's answers never do.
    """

    def size(word: str) -> int:
        return sizes.get(word, NO_DICTIONARY)

    def condemned(word: str) -> bool:
        if word in answers:
            return False
        rating = ratings.get(word, 0)
        if rating >= MAYBE and not second_list.isdisjoint([word, word + "s", *stems(word)]):
            return True
        # Slang that many use, and only one list objects to, is merely coarse.
        if size(word) > LARGE_DICTIONARY and zipf(word) >= WIDELY_USED_ZIPF:
            return False
        if rating == MAYBE:
            return MEDIUM_DICTIONARY < size(word) <= LARGE_DICTIONARY
        return rating == LIKELY and size(word) > COMMON_DICTIONARY

    def derived(word: str) -> bool:
        roots = set(stems(word))
        guilty = set(filter(condemned, roots))
        if word in answers or not guilty:
            return False
        if word.endswith("s") and word[:-1] in guilty:
            return True
        # A common word is no form of a rarer one: PUDDING has a meaning of its own.
        if size(word) <= COMMON_DICTIONARY < min(map(size, guilty)):
            return False
        innocent = min(map(size, roots - guilty), default=NO_DICTIONARY)
        return innocent > min(size(word), LARGE_DICTIONARY)

    return {word for word in words if condemned(word) or derived(word)}
