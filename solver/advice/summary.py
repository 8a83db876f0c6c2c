"""A position in a player's words. No claim here goes beyond what the search established."""

from solver.game.wording import count, long_day
from solver.search.advice import Advice, Verdict
from solver.search.position import Position
from solver.words.pools import CLASSIC, Pool

# A smaller chance of losing is not worth a figure of its own.
ALL_BUT_SAFE = 10_000


def shown_count(position: Position) -> int:
    """The one count that the window gives. The rare words are folded away beneath it."""
    return position.likely_count or len(position.candidates)


def only_word(position: Position) -> str | None:
    return position.words(position.candidates)[0] if len(position.candidates) == 1 else None


def is_test_word(position: Position, word: str) -> bool:
    return position.pool.corpus.index(word) not in position.candidates


def last_word(position: Position) -> str:
    """Says what the claim covers when one word is left."""
    if position.outside_pool:
        return _words_left(position)
    if others := len(position.fitting) - 1:
        more = count(others, "other word fits", "other words fit")
        return f"That is the only word of {_list_name(position)} that fits, but {more} too."
    return "No other word that the game accepts fits."


def outlook(advice: Advice, streak: bool) -> str:
    """`streak` says that the game counts toward one."""
    words = _words_left(advice.position)
    if not advice.is_searched(advice.best.word):
        return words
    return f"{words} {_safety(advice.position, advice.best, streak)}"


def _words_left(position: Position) -> str:
    number = shown_count(position)
    if position.outside_pool:
        others = count(number, "other word does", "other words do")
        return f"No word of {_list_name(position)} fits, but {others}."
    if position.is_opening:
        return f"{count(number, 'word')} to choose from."
    if not position.likely_count:
        return f"Only {count(number, 'rare word is', 'rare words are')} left."
    if number == 1 and len(position.candidates) > 1:
        return "1 likely word left."
    return f"{count(number, 'word')} left."


def _safety(position: Position, verdict: Verdict, streak: bool) -> str:
    subject = "Your streak is" if streak else "You are"
    if verdict.guaranteed_in:
        guesses = count(verdict.guaranteed_in, "more guess", "more guesses")
        if position.is_opening:
            guesses = count(verdict.guaranteed_in, "guess", "guesses")
        return f"{subject} safe: {guesses} at most{_proviso(position)}."
    loss = 1 - verdict.win_chance
    if loss * ALL_BUT_SAFE < 1:
        return f"{subject} all but safe: fewer than 1 game in {ALL_BUT_SAFE:,} is lost from here."
    return f"About {losses(loss)} lost from here."


def losses(chance: float) -> str:
    """A chance of losing as "1 game in 40 is"."""
    if chance > 0.55:
        return f"{min(round(chance * 10), 9)} games in 10 are"
    return f"1 game in {float(f'{1 / chance:.2g}'):,.0f} is"


def _proviso(position: Position) -> str:
    """Names the words that a claim covers, where other accepted words fit too."""
    if len(position.candidates) < len(position.fitting):
        return f", if the answer is on {_list_name(position)}"
    return ""


def _list_name(position: Position) -> str:
    return "the original list" if position.pool.name == CLASSIC else "your list"


def last_use(pool: Pool, word: str) -> str:
    """When a word was the answer, or nothing if it is not known to have been."""
    if days := pool.days_used(word):
        return f"Used on {' and '.join(map(long_day, days))}"
    return "Used before" if word in pool.corpus and pool.used[pool.corpus.index(word)] else ""


def use_caption(pool: Pool, word: str) -> str:
    days = pool.days_used(word)
    return long_day(days[-1]) if days else ""
