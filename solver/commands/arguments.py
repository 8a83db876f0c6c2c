"""The command line's grammar."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from resources import VERSION
from solver.game.puzzles import FIRST_PUZZLE
from solver.game.rules import BOARD_COUNTS, GUESS_LIMITS, LENGTHS
from solver.words.languages import ENGLISH, LANGUAGES

ADVISE_SECONDS = 60.0


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text)) >= 0:
            return seconds
    raise ArgumentTypeError(f"{text!r} is not a number of seconds")


def _threads(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text.lstrip("0")) < 6:
        raise ArgumentTypeError(f"{text!r} is not a number of threads")
    return int(text)


def _day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) < FIRST_PUZZLE:
            raise ArgumentTypeError(f"{text} is before the first puzzle, of {FIRST_PUZZLE}")
        return day
    raise ArgumentTypeError(f"{text!r} is not a day such as 2026-01-31")


def _site(text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return f"{url.scheme}://{url.netloc}"
    raise ArgumentTypeError(f"{text!r} is not an address that starts with http:// or https://")


def parse_arguments(arguments: list[str] | None) -> Namespace:
    parser = ArgumentParser(
        prog="wordle-helper",
        description="Advice for Wordle. With no command it opens the window.",
        epilog="A FILE of - is standard input. Exit status: 0 done; 1 no word fits, no board found"
        " or days missing; 2 bad input, or output that cannot be written; 130 interrupted.",
    )
    parser.add_argument("--version", action="version", version=f"Wordle Helper {VERSION}")
    parser.add_argument(
        "--self-test", action="store_true", help="open the window, enter a row and exit"
    )

    output = ArgumentParser(add_help=False)
    output.add_argument("--json", action="store_true", help="print JSON")
    spoken = ArgumentParser(add_help=False, parents=[output])
    spoken.add_argument("--language", choices=list(LANGUAGES), default=ENGLISH, help="default: en")
    game = ArgumentParser(add_help=False, parents=[spoken])
    game.add_argument(
        "--pool",
        choices=["nyt", "classic", "all"],
        default="nyt",
        help="the possible answers: today's game (default), the original 2,315, or any word",
    )
    game.add_argument("--answers", type=Path, metavar="FILE", help="your own possible answers")
    game.add_argument("--guesses", type=Path, metavar="FILE", help="your own accepted guesses")
    game.add_argument(
        "--ignore-accents", action="store_true", help="in your own lists, count É as E and so on"
    )
    for flag, choices, meaning in (
        ("--length", LENGTHS, "letters in a word, 4 to 11 (default: as the rows or lists, or 5)"),
        ("--tries", GUESS_LIMITS, "2 to 13 guesses (default: 6, 7, 9 or 13 by the boards)"),
        ("--boards", BOARD_COUNTS, "1, 2, 4 or 8 boards at once (default: as the rows, or 1)"),
    ):
        game.add_argument(flag, type=int, choices=choices, metavar="N", help=meaning)
    used = game.add_mutually_exclusive_group()
    used.add_argument("--ignore-past", action="store_true", help="treat no answer as used")
    used.add_argument(
        "--past", type=Path, action="append", metavar="FILE", help="more past answers, dated or not"
    )
    game.add_argument("--hard", action="store_true", help="play by the rules of hard mode")
    game.add_argument(
        "--everyday", action="store_true", help="advise only words that most people know"
    )
    one_game = ArgumentParser(add_help=False, parents=[game])
    one_game.add_argument(
        "--date", type=_day, metavar="DAY", help="the puzzle's day, as YYYY-MM-DD (default: today)"
    )

    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    row_help = "a guess and its colours, such as slate=BBYBG (B grey, Y yellow, G green)"
    advise = commands.add_parser("advise", parents=[one_game], help="suggest the next guess")
    advise.add_argument("rows", nargs="*", metavar="ROW", help=row_help)
    advise.add_argument("--guess", metavar="WORD", help="evaluate this word alone")
    advise.add_argument(
        "--seconds",
        type=_seconds,
        default=ADVISE_SECONDS,
        metavar="S",
        help="stop after this long if there is no proof yet (default: %(default).0f)",
    )
    advise.add_argument("--threads", type=_threads, metavar="N", help="default: every core")

    replay = commands.add_parser("replay", parents=[game], help="play against a list of answers")
    replay.add_argument("file", type=Path, metavar="FILE", help="words, or number,date,word")
    replay.add_argument("--learn", action="store_true", help="mark each answer used after its game")
    replay.add_argument("--opener", metavar="WORD", help="start every game with this word")

    review = commands.add_parser("review", parents=[one_game], help="judge the turns of a game")
    review.add_argument("rows", nargs="+", metavar="ROW", help=row_help)

    read = commands.add_parser("read", parents=[spoken], help="read a board from text or an image")
    read.add_argument("file", type=Path, metavar="FILE")

    history = commands.add_parser("history", parents=[output], help="list a player's games")
    history.add_argument(
        "file", type=Path, metavar="FILE", help="a chat, a sheet, the NYT's JSON, or the app's own"
    )
    history.add_argument("--player", metavar="NAME", help="whose games, if several people played")

    past = commands.add_parser("past", parents=[output], help="list or download past answers")
    origin = past.add_mutually_exclusive_group(required=True)
    origin.add_argument("file", type=Path, nargs="?", metavar="FILE", help="a list of past answers")
    origin.add_argument(
        "--download",
        action="store_true",
        help="fetch them up to yesterday from the NYT, whose terms restrict automated collection",
    )
    past.add_argument("--since", type=_day, metavar="DAY", help="the first day to download")
    past.add_argument("--source", type=_site, metavar="URL", help="download from this site instead")

    # A file that is dropped on the app's icon arrives as a bare argument.
    arguments = sys.argv[1:] if arguments is None else arguments
    only_files = all(text not in commands.choices and os.path.isfile(text) for text in arguments)  # noqa: PTH113
    options, leftover = parser.parse_known_args([] if only_files else arguments)
    options.files_to_open = list(map(Path, arguments)) if only_files else []
    if options.command == "past" and options.file and (options.since or options.source):
        past.error("--since and --source need --download")
    # Rows may stand on both sides of an option.
    if leftover and (not hasattr(options, "rows") or any(text[:1] == "-" for text in leftover)):
        parser.error(f"unrecognized arguments: {' '.join(leftover)}")
    options.rows = [*getattr(options, "rows", []), *leftover]
    return options
