"""The line under the board: what is wrong with a row, or what to do next."""

from dataclasses import replace
from typing import NamedTuple

from solver.advice.summary import last_use, losses
from solver.advice.traps import Risk
from solver.game.editor import Editor
from solver.game.game import Game, Kind
from solver.game.letters import capitals
from solver.game.wording import count
from solver.search.position import Position
from solver.words.pools import Pool


class Remark(NamedTuple):
    text: str
    warning: bool = False


def objection(position: Position, word: str) -> str | None:
    """Why the game would refuse this word here."""
    return "Not in word list" if word not in position.pool.corpus else position.objection(word)


def objections(game: Game, pool: Pool) -> dict[int, str]:
    """For each row that the game would refuse, the reason."""
    start = Position(pool, replace(game.rules, boards=1))
    reasons = {
        number: objection(replace(start, rows=game.rows_above(number)), line.letters)
        for number, line in enumerate(game.lines)
        if line.complete
    }
    return {number: reason for number, reason in reasons.items() if reason}


def remark(editor: Editor, pool: Pool | None, risk: Risk | None, spoilers: bool) -> Remark:
    game = editor.game
    if editor.choosing:
        return Remark("Click the tile to retype, then type its letter.")
    if game.in_doubt:
        return Remark("Check the tiles marked “!”: they were hard to read.", True)
    if game.wants_words:
        return Remark("The colours are in. Now type the words that you guessed.")
    refused = objections(game, pool) if pool else {}
    last = max(refused, default=None)
    if last is not None and not (game.pending and game.lines[last].played):
        text = f"{capitals(game.lines[last].letters)}: {refused[last]}."
        return Remark(f"{text} Its colours still count." if game.lines[last].played else text, True)
    if game.pending:
        return _typed_word(game, pool, risk, spoilers)
    if game.over:
        return Remark("")
    if game.kind is Kind.PRACTICE:
        hidden = "a word" if game.rules.boards == 1 else "a word on each board"
        return Remark(f"The app has hidden {hidden}. Type a guess and press Enter.")
    if game.answer:
        return Remark("Type your guesses. The tiles colour themselves.")
    if game.rows and game.rules.in_sequence:
        return Remark("When a new board appears, colour all of its rows to match your game.")
    if game.rows:
        return Remark("Click a tile to change its colour. A right-click goes back.")
    return Remark("Type your first guess here,\nthen click its tiles to match your game.")


def _typed_word(game: Game, pool: Pool | None, risk: Risk | None, spoilers: bool) -> Remark:
    # With hints only, a verdict on the word alone would tell whether it is the answer.
    if risk and risk.risky and (spoilers or risk.trap):
        return Remark(_warning(risk, spoilers), True)
    if game.kind is Kind.PRACTICE:
        return Remark("Press Enter to play it.")
    facts = []
    if spoilers and risk:
        facts.append("Safe." if risk.sure else "As safe as the best guess.")
    if spoilers and pool and (used := last_use(pool, game.pending or "")):
        facts.append(f"{used}.")
    return Remark(f"{' '.join(facts)}\nClick the tiles to colour them, then Enter.".strip())


def _warning(risk: Risk, spoilers: bool) -> str:
    if not risk.trap:
        return f"Risky: about {losses(risk.loss_chance)} lost after {capitals(risk.word)}."
    words = f"{risk.trap.size} {risk.trap.name if spoilers else 'similar'} words"
    return f"Risky: could leave {words} and {count(risk.guesses_after, 'guess', 'guesses')}."
