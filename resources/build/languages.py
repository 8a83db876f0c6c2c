"""Gathers what the sources say of the words of each language but English."""

import gzip
import json
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np

from resources.build.lexicons import Usage
from resources.build.offence import LIKELY
from solver.words.languages import LANGUAGES

# A word outside the dictionaries stays a possible answer if it is this frequent.
FREQUENT_ZIPF = 2.3
# So does a rarer one, if this many dictionary words share each run of three of its letters.
NATIVE_RUNS = 2
# The dictionary lacks a fifth of the Italian game's answers, so there any word seen stays.
THIN_DICTIONARY = ("it", 5)
# A word is a name or foreign unless it is about four times as frequent here as elsewhere.
NATIVE_LEAD = 0.6
# As in English, one listing does not condemn a common word. The second list is the broader one.
FIRST_LIST_ZIPF, SECOND_LIST_ZIPF = 3.9, 2.7

# Regular forms, as their endings and those of the words that they come from.
ENDINGS = {
    "es": "s: es: ces:z an:ar en:er en:ir aba:ar aban:ar ando:ar iendo:er iendo:ir aron:ar"
    " amos:ar emos:er imos:ir are:ar ara:ar aria:ar ere:er era:er ire:ir ira:ir aste:ar ais:ar"
    " rse:r rme:r rte:r rlo:r rla:r rle:r",
    "fr": "s: x: aux:al ee:er ez:er ait:er ais:er ai:er a:er ent:er ons:er era:er erai:er at:er"
    " erez:er ira:ir iez:er",
    "de": "s: es: n: st:en t:en te:en et:en ten:en em: er: ere: ste:",
    "pt": "s: es: oes:ao ais:al eis:el ns:m am:ar em:er em:ir ou:ar ei:ar eu:er iu:ir ava:ar"
    " ando:ar endo:er indo:ir aram:ar amos:ar emos:er imos:ir arem:ar asse:ar aria:ar",
    "it": "i:o i:e he:a hi:o ava:are avo:are ano:are ono:ere ono:ire iamo:are ate:are ando:are"
    " endo:ere ai:are era:are ero:are eva:ere iva:ire rsi:re rlo:re rla:re rmi:re rti:re",
    "nl": "s: t:en te:en de:en je: tje: e: er: ste:",
}
PLURALS = {"es": "s es", "fr": "s", "de": "n en e s", "pt": "s es", "it": "", "nl": "s en"}
# Some German sites have no keys for these letters, and write two in place of each.
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def profanity_ratings(cuss: Path, name: str = "index") -> dict[str, int]:
    source = (cuss / f"{name}.js").read_text(encoding="utf-8")
    return {word: int(rating) for word, rating in re.findall(r"(?m)^  '?(\w+)'?: (\d)", source)}


@cache
def _zipfs(code: str) -> dict[str, float]:
    """The frequencies of a language's words, added up over the spellings that count as one."""
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict(code)
    totals: defaultdict[str, float] = defaultdict(float)
    for word, share in zip(_spelt(code, shares), shares.values(), strict=True):
        totals[word] += share
    return dict(zip(totals, (np.log10([*totals.values()]) + 9).round(2).tolist(), strict=True))


def _spelt(code: str, words: Iterable[str]) -> list[str]:
    return LANGUAGES[code].spelling.spell("\n".join(words)).split("\n")


def is_foreign(code: str, word: str) -> bool:
    """Names and international words are about as frequent in every language."""
    elsewhere = [_zipfs(other).get(word, 0) for other in LANGUAGES if other != code]
    usual = statistics.median_low(elsewhere)
    return usual > 0 and _zipfs(code).get(word, 0) - usual < NATIVE_LEAD


def _rude_words(code: str, cuss: Path, naughty: Path) -> tuple[set[str], set[str]]:
    """All that a filter lists, and those of them that are taken to be offensive."""
    first = set(_spelt(code, json.loads((naughty / f"{code}.json").read_bytes())))
    second: set[str] = set()
    for path in cuss.glob(f"{code}*.js"):
        ratings = profanity_ratings(cuss, path.stem)
        second.update(_spelt(code, (word for word in ratings if ratings[word] == LIKELY)))
    zipfs = _zipfs(code)
    offensive = first & second
    offensive |= {word for word in first if zipfs.get(word, 0) < FIRST_LIST_ZIPF}
    offensive |= {word for word in second if zipfs.get(word, 0) < SECOND_LIST_ZIPF}
    return first | second, offensive


def _runs(word: str) -> set[str]:
    return {f" {word} "[start : start + 3] for start in range(len(word))}


def gather_usages(
    code: str, speller: Path, forms: list[str], cuss: Path, naughty: Path
) -> dict[str, Usage]:
    """`forms` is a long list without names, if the language has one."""
    language, zipfs = LANGUAGES[code], _zipfs(code)
    packed = (speller / f"spellchecker/resources/{code}.json.gz").read_bytes()
    dictionary = set(_spelt(code, json.loads(gzip.decompress(packed))))
    # The Spanish spell checker has only headwords, which tells them from all other forms.
    headwords = dictionary.copy() if code == "es" else None
    vetted = set(_spelt(code, forms)) if forms else set()
    dictionary |= vetted
    endings = [pair.split(":") for pair in ENDINGS[code].split()]
    listed, offensive = _rude_words(code, cuss, naughty)

    def usage(word: str) -> Usage:
        zipf = zipfs.get(word, 0)
        roots = [word.removesuffix(end) + base for end, base in endings if word.endswith(end)]
        # A common word is no form of a much rarer one.
        roots = [root for root in roots if root in dictionary and zipfs.get(root, 0) > zipf - 1]
        derived = word in vetted and word not in headwords if headwords else False
        # Only plurals follow an offensive word, as the endings find many a false root.
        singulars = [word.removesuffix(end) for end in PLURALS[code].split()]
        singulars = [each for each in singulars if zipfs.get(each, 0) > zipf - 0.5]
        # The spell checker has names too, which the list of forms leaves out.
        name = bool(vetted and word in dictionary) or is_foreign(code, word)
        return Usage(
            zipf=zipf,
            dictionary=int(word in dictionary),
            inflected=int(derived or any(len(root) > 2 for root in roots)),
            name=int(word not in vetted and name),
            offensive=int(not offensive.isdisjoint([word, *singulars])),
            unwelcome=int(not listed.isdisjoint([word, *roots, *singulars])),
        )

    letters, lengths = "".join(language.keyboard), language.lengths
    short = [word for word in dictionary if len(word) <= lengths[-1]]
    runs = Counter(run for word in short for run in _runs(word))

    def possible(word: str) -> bool:
        if zipfs[word] >= FREQUENT_ZIPF or (code, len(word)) == THIN_DICTIONARY:
            return True
        # The long lists of forms leave few real words out.
        return not vetted and all(runs[run] >= NATIVE_RUNS for run in _runs(word))

    words = {*short, *(word for word in zipfs if len(word) <= lengths[-1] and possible(word))}
    usages = {word: usage(word) for word in sorted(words) if not word.strip(letters)}
    for word, known in list(usages.items()):
        if (written_out := word.translate(UMLAUTS)) != word:
            usages[word] = known._replace(unwelcome=1)
            twin = usages.get(written_out)
            if not (twin and twin.dictionary and twin.zipf >= known.zipf):
                usages[written_out] = usages[word]
    return {word: known for word, known in usages.items() if len(word) in lengths}
