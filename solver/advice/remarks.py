"""The line under the board: what is wrong with a row, or what to do next."""

from solver.advice.groups import trap_after
from solver.game.game import Game, Kind
from solver.game.letters import capitals
from solver.game.wording import about, count, percent
from solver.search.advice import Advice
from solver.search.position import Position
from solver.words.pools import Pool

# A typed word that wins this much less often than the best gets a warning.
RISK_WORTH_A_WARNING = 0.005
ON_A_PAR = 0.005


def objection(position: Position, word: str) -> str | None:
    """Why the game would refuse this word here."""
    return "Not in word list" if word not in position.pool.corpus else position.objection(word)


def objections(game: Game, pool: Pool) -> dict[int, str]:
    """For each row that the game would refuse, the reason."""
    reasons = {
        number: objection(Position(pool, game.rules, game.rows_above(number)), line.letters)
        for number, line in enumerate(game.lines)
        if line.complete
    }
    return {number: reason for number, reason in reasons.items() if reason}


def remark(
    game: Game, refused: dict[int, str], advice: Advice | None, spoilers: bool
) -> tuple[str, bool]:
    """The text, and whether it is a warning."""
    practice = game.kind is Kind.PRACTICE
    if game.choosing:
        return "Click the tile to retype, then type its letter.", False
    if game.in_doubt:
        return "Check the tiles marked “!”: they were hard to read.", True
    if game.wants_words:
        return "The colours are in. Now type the words that you guessed.", False
    last = max(refused, default=None)
    if last is not None and not (game.pending and game.lines[last].played):
        counts = " Its colours still count." * game.lines[last].played
        return f"{capitals(game.lines[last].letters)}: {refused[last]}.{counts}", True
    if game.pending and practice:
        return "Press Enter to play it.", False
    if game.pending:
        text, warning = _typed_word(advice, game.pending, spoilers)
        return text if warning else f"{text} Colour its tiles, or press Enter.".strip(), warning
    if game.over:
        return "", False
    if practice:
        return "Practice: the app has hidden a word. Type a guess and press Enter.", False
    if game.answer:
        return "Type your guesses. The tiles colour themselves.", False
    if game.rows:
        return "Click a tile to change its colour. A right-click goes back.", False
    return "Type your guess, then click its tiles to match the game. Or paste a screenshot.", False


def _typed_word(advice: Advice | None, word: str, spoilers: bool) -> tuple[str, bool]:
    """How a word that is not yet played compares with the best."""
    if not advice or word not in advice.outcomes or not (verdict := advice.verdict(word)):
        return "", False
    best = advice.best
    text = f"{capitals(word)} wins {about(percent(verdict.win_chance), verdict.win_exact)}"
    cost = verdict.expected_guesses - best.expected_guesses
    amount = about(f"{abs(cost):.2f}", verdict.exact and best.exact)
    price = f"{'costs' if cost >= 0 else 'saves'} {amount} guesses"
    if best.win_chance - verdict.win_chance < RISK_WORTH_A_WARNING:
        if cost < ON_A_PAR:
            return f"{text}, on a par with the best.", False
        return f"{text} and {price} against the best.", False
    text += f", the best {about(percent(best.win_chance), best.win_exact)}. It {price}."
    if trap := trap_after(advice.position, word):
        shape, words = trap
        left = count(advice.position.guesses_left - 1, "guess", "guesses")
        text += f" Trap: it can leave {words} {shape if spoilers else 'similar'} words for {left}."
    return text, True
