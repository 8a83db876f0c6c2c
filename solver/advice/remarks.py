"""The line under the board: what is wrong with a row, or what to do next."""

from typing import NamedTuple

from solver.advice.safety import Level
from solver.advice.summary import last_use
from solver.advice.traps import Risk
from solver.game.editor import Editor
from solver.game.game import Game, Kind
from solver.game.letters import capitals
from solver.game.wording import count
from solver.search.board import Board
from solver.words.pools import Pool


class Remark(NamedTuple):
    text: str
    warning: bool = False


def objection(board: Board, word: str) -> str | None:
    """Why the game would refuse this word here."""
    return "Not in word list" if word not in board.pool.corpus else board.objection(word)


def objections(game: Game, pool: Pool) -> dict[int, str]:
    """For each row that the game would refuse, the reason."""
    reasons = {
        number: objection(Board(pool, game.rules, game.rows_above(number)), line.letters)
        for number, line in enumerate(game.lines)
        if line.complete
    }
    return {number: reason for number, reason in reasons.items() if reason}


def remark(editor: Editor, pool: Pool | None, risk: Risk | None, spoilers: bool) -> Remark:
    game = editor.game
    if editor.choosing:
        return Remark("Click the tile to retype, then type its letter.")
    if game.in_doubt:
        return Remark("Check the tiles marked “!”: they were hidden or hard to read.", True)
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
        last = min(game.rules.length, 9)
        return Remark(f"To change a colour, click the tile or press 1 to {last}.")
    how = ", or click Play" if spoilers else " here"
    return Remark(f"Type your first guess{how}.\nThen click its tiles to match your game.")


def _typed_word(game: Game, pool: Pool | None, risk: Risk | None, spoilers: bool) -> Remark:
    # With hints only, a verdict on the word alone would tell whether it is the answer.
    if risk and risk.risky and (spoilers or risk.trap or (risk.gives_up and risk.guesses_after)):
        return Remark(_warning(risk, spoilers), True)
    if game.kind is Kind.PRACTICE:
        return Remark("Press Enter to play it.")
    facts = []
    if spoilers and risk and risk.safety and risk.safety.level is Level.SAFE:
        facts.append(f"{risk.safety.sentence.partition('.')[0]}.")
    if spoilers and pool and (used := last_use(pool, game.pending or "")):
        facts.append(f"{used}.")
    step = "Click tiles to colour them, then press Enter."
    return Remark(f"{' '.join(facts)}\n{step}".strip())


def _warning(risk: Risk, spoilers: bool) -> str:
    word = capitals(risk.word)
    warning = f"{word} gives up a sure win" if risk.gives_up else f"{word} is risky"
    if not risk.trap:
        return (
            f"{warning}."
            if risk.gives_up
            else f"{warning}: it loses more often than the best guess."
        )
    words = f"{risk.trap.size} {risk.trap.name if spoilers else 'similar'} words"
    return f"{warning}: it could leave {words} and {count(risk.guesses_after, 'guess', 'guesses')}."
