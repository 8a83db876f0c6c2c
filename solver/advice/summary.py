"""A board in a player's words. No claim here goes beyond what the search established."""

from solver.game.wording import count, hedged, long_day, rough_percent
from solver.search.board import Board
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.search.terms import Terms
from solver.search.verdict import Verdict
from solver.words.pipeline import accepted_corpus
from solver.words.pools import Pool

NOTABLE_CHANCE = 0.01


def only_word(board: Board) -> str | None:
    return board.words(board.candidates)[0] if len(board.candidates) == 1 else None


def is_test_word(advice: Advice, word: str) -> bool:
    row = advice.row_of(word)
    return row is None or not advice.ranking.answer_chance[row]


def is_settled(advice: Advice) -> bool:
    """Whether one word is left, and the advice is to play it."""
    board = advice.position.only_board
    return board is not None and board.words(board.words_left[:2]) == [advice.best.word]


def heading(advice: Advice, searching: bool) -> str:
    """What the advised word is. An opener names the switches that it depends on."""
    position, word = advice.position, advice.best.word
    if position.only_board and only_word(position.focus):
        return "The only word left"
    text = "Best first guess" if position.is_opening else "Best guess"
    if position.is_opening:
        hard = " for hard mode" if position.rules.hard else ""
        return f"{text}{hard}{', among everyday words' if position.everyday else ''}"
    if searching and advice.can_improve:
        text += " so far"
    if is_test_word(advice, word):
        return f"{text}: it only tests letters"
    number = position.likeliest_board(word)
    where = f" on board {number + 1}" if position.rules.boards > 1 else ""
    chance = position.boards[number].chance_of(word)
    odds = f": {rough_percent(chance)} chance it's the answer{where}"
    return text + odds if chance >= NOTABLE_CHANCE else text


def last_word(board: Board) -> str:
    """Says what the claim covers when one word is left."""
    if board.outside_pool:
        return words_on(board)
    if others := len(board.fitting) - 1:
        more = count(others, "other word fits", "other words fit")
        return f"That is the only word of {board.pool.list_name} that fits, but {more} too."
    if not is_whole_list(board):
        return f"No other word on {board.pool.list_name} fits."
    return "No other word that the game accepts fits."


def words_left(position: Position) -> str:
    boards = list(position.shown.values())
    if len(boards) > 1 and not position.is_opening:
        counts = [
            f"{len(each.ordinary):,}" if len(each.ordinary) else "unlikely" for each in boards
        ]
        guesses = count(position.guesses_left, "guess", "guesses")
        return f"{', '.join(counts[:-1])} and {counts[-1]} words left, and {guesses}."
    return words_on(position.focus)


def words_on(board: Board) -> str:
    number = len(board.words_left)
    if board.outside_pool:
        others = count(number, "other word does", "other words do")
        return f"No word of {board.pool.list_name} fits, but {others}."
    if not len(board.ordinary):
        others = count(number, "unlikely word does", "unlikely words do")
        return f"No ordinary word fits, but {others}."
    return f"{count(number, 'word')} {'to choose from' if board.is_opening else 'left'}."


def covered_words(board: Board) -> str:
    """Names the words that a claim about all the candidates covers."""
    if is_whole_list(board):
        return "every word that fits"
    return f"the words on {board.pool.list_name}"


def is_whole_list(board: Board) -> bool:
    """Whether the answer is sure to be a candidate. Only the NYT's accepted words are known."""
    official = board.pool.corpus is accepted_corpus()
    return official and len(board.candidates) == len(board.fitting)


def pace(advice: Advice, verdict: Verdict) -> str:
    """The guesses to expect, and how far the search got."""
    guesses = hedged(f"{verdict.expected_guesses:.2f}", verdict.sureness)
    text = f"{guesses[0].upper()}{guesses[1:]} guesses expected"
    if verdict.word != advice.best.word:
        return f"{text}."
    if advice.proven:
        tolerance = Terms.of(advice.position.focus).tolerance if advice.position.only_board else 0
        slack = f", to within {tolerance} of a guess" if tolerance else ""
        manner = " with everyday words" if advice.position.everyday else ""
        return f"{text}, proven best{manner} over {covered_words(advice.position.focus)}{slack}."
    if advice.position.is_opening and advice.searched_best:
        return f"{text}, the best of the openers tried."
    return f"{text}. It is the best guess found, but not proven best."


def last_use(pool: Pool, word: str) -> str:
    """When a word was the answer, or nothing if it is not known to have been."""
    if days := pool.days_used(word):
        return f"Used on {' and '.join(map(long_day, days))}"
    return "Used before" if word in pool.corpus and pool.used[pool.corpus.index(word)] else ""


def use_caption(pool: Pool, word: str) -> str:
    days = pool.days_used(word)
    return long_day(days[-1]) if days else ""
