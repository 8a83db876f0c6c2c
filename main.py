"""Wordle Helper. With no arguments it opens the window; a command runs without one."""

import gc
import io
import os
import sys
from argparse import Namespace

__all__ = ["main"]

INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed build on Windows
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # NumPy's own threads would only slow the start and compete with the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from solver.commands.arguments import parse_arguments

    options = parse_arguments(arguments)
    if options.command in (None, "read"):
        from gui.system.libraries import missing_libraries

        if advice := missing_libraries(window=not options.command):
            print(advice, file=sys.stderr)
            return 2
    if options.command:
        return _run_command(options)
    gc.disable()  # loading makes no garbage; the app turns this on again
    from gui.app import run

    return run(options.self_test)


def _run_command(options: Namespace) -> int:
    from gui.system import read_command
    from solver.commands import advise, common, past, replay, review
    from solver.game.rules import InputError

    commands = {
        "advise": advise.advise,
        "past": past.past,
        "read": read_command.read,
        "replay": replay.replay,
        "review": review.review,
    }
    try:
        report = commands[options.command](options)
        print(report.text(options.json), flush=True)
    except InputError as error:
        common.remark(f"wordle-helper: {error}")
        return common.BAD_INPUT
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return common.DONE
    except KeyboardInterrupt:
        return INTERRUPTED
    return report.status


if __name__ == "__main__":
    sys.exit(main())
