"""A position in a player's words. No claim here goes beyond what the search established."""

from solver.advice.several import open_boards
from solver.game.wording import count, long_day
from solver.search.advice import Advice
from solver.search.boards import Boards
from solver.search.position import Position
from solver.search.verdict import Verdict
from solver.words.pipeline import accepted_corpus
from solver.words.pools import ANY_WORD, CLASSIC, DAILY, Pool

# Both are chances of losing.
ALL_BUT_SAFE = 1 / 1000
LEAST_LOSS_SHOWN = 1 / 10_000


def only_word(position: Position) -> str | None:
    return position.words(position.candidates)[0] if len(position.candidates) == 1 else None


def is_test_word(advice: Advice, word: str) -> bool:
    row = advice.row_of(word)
    return row is None or not advice.ranking.answer_chance[row]


def last_word(position: Position) -> str:
    """Says what the claim covers when one word is left."""
    if position.outside_pool:
        return _words_left(position)
    if others := len(position.fitting) - 1:
        more = count(others, "other word fits", "other words fit")
        return f"That is the only word of {_list_name(position)} that fits, but {more} too."
    if not _is_official(position.pool):
        return f"No other word on {_list_name(position)} fits."
    return "No other word that the game accepts fits."


def outlook(advice: Advice, whole: Position | Boards, streak: bool) -> str:
    """`streak` says that the game counts toward one."""
    words = _words_left(whole) if isinstance(whole, Position) else _words_on_each(whole)
    if not advice.is_searched(advice.best.word) or (advice.best.win_capped and advice.can_improve):
        return words
    return f"{words} {_safety(whole, advice.best, streak)}"


def _words_on_each(boards: Boards) -> str:
    counts = [f"{position.shown_count:,}" for position in open_boards(boards).values()]
    if boards.is_opening:
        return _words_left(boards.positions[0])
    if len(counts) == 1:
        return _words_left(*open_boards(boards).values())
    guesses = count(boards.guesses_left, "guess", "guesses")
    return f"{', '.join(counts[:-1])} and {counts[-1]} words left, and {guesses}."


def _words_left(position: Position) -> str:
    number = position.shown_count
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


def _safety(whole: Position | Boards, verdict: Verdict, streak: bool) -> str:
    subject, verb = ("Your streak", "is") if streak else ("You", "are")
    if verdict.guaranteed_in:
        guesses = count(verdict.guaranteed_in, "more guess", "more guesses")
        if whole.is_opening:
            guesses = count(verdict.guaranteed_in, "guess", "guesses")
        return f"{subject} {verb} safe: {guesses} at most{_proviso(whole)}."
    loss = 1 - verdict.win_chance
    if round(loss, 6) > ALL_BUT_SAFE:
        return f"About {losses(loss)} lost from here."
    if isinstance(whole, Boards) or verdict.win_capped:
        return "You look safe, by the app's estimate."
    if loss < LEAST_LOSS_SHOWN:
        return f"{subject} should be safe: fewer than {losses(LEAST_LOSS_SHOWN)} lost from here."
    return f"{subject} should be safe: about {losses(loss)} lost from here."


def losses(chance: float) -> str:
    """A chance of losing as "1 game in 40 is"."""
    if chance > 0.55:
        return f"{min(round(chance * 10), 9)} games in 10 are"
    return f"1 game in {float(f'{1 / chance:.2g}'):,.0f} is"


def _proviso(whole: Position | Boards) -> str:
    """Names the words that a claim covers, where other accepted words fit too."""
    for position in open_boards(whole).values():
        if len(position.candidates) < len(position.fitting) or not _is_official(position.pool):
            answers = "answer is" if isinstance(whole, Position) else "answers are"
            return f", if the {answers} on {_list_name(position)}"
    return ""


def _list_name(position: Position) -> str:
    names = {CLASSIC: "the original list", DAILY: "the app's list", ANY_WORD: "the app's list"}
    return names.get(position.pool.name, "your list")


def _is_official(pool: Pool) -> bool:
    """Only for the New York Times's game does the app know every word that is accepted."""
    return pool.corpus is accepted_corpus()


def last_use(pool: Pool, word: str) -> str:
    """When a word was the answer, or nothing if it is not known to have been."""
    if days := pool.days_used(word):
        return f"Used on {' and '.join(map(long_day, days))}"
    return "Used before" if word in pool.corpus and pool.used[pool.corpus.index(word)] else ""


def use_caption(pool: Pool, word: str) -> str:
    days = pool.days_used(word)
    return long_day(days[-1]) if days else ""
