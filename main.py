"""Wordle Helper. With no arguments it opens the window; a command runs without one."""

# Nothing slow is imported up here, where a Ctrl-C would end in a traceback.
import errno
import gc
import io
import os
import signal
import sys

__all__ = ["main"]

DONE, FAILED, INTERRUPTED = 0, 2, 130


def main(arguments: list[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # as in a windowed build on Windows
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Held back, help text fails at our flush. In argparse it would fail unseen.
            stream.reconfigure(errors="backslashreplace", write_through=name == "stderr")
    if arguments is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        # NumPy and Qt turn a KeyboardInterrupt into a crash while they load.
        signal.signal(signal.SIGINT, _exit_at_once)
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _stop(INTERRUPTED, "Interrupted.")
    except MemoryError:
        return _stop(FAILED, "There is not enough memory.")
    except OSError as error:
        # The reader has had enough, as `head` does. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
            return _stop(DONE)
        return _stop(FAILED, f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def _exit_at_once(*_: object) -> None:
    try:
        os.write(2, b"wordle-helper: Interrupted.\n")
    finally:
        os._exit(INTERRUPTED)


def _stop(status: int, reason: str = "") -> int:
    """Gives the reason in one line, and drops output that would fail again when Python exits."""
    for stream, text in ((sys.stdout, ""), (sys.stderr, reason and f"wordle-helper: {reason}\n")):
        try:
            print(text, end="", file=stream, flush=True)
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _run(arguments: list[str] | None) -> int:
    # NumPy's own threads would only slow the start and compete with the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from solver.commands.arguments import parse_arguments
    from solver.game.rules import InputError

    options = parse_arguments(arguments)
    if options.command in (None, "read"):
        from gui.system.libraries import missing_libraries

        if advice := missing_libraries(window=not options.command):
            print(advice, file=sys.stderr)
            return FAILED
    if not options.command:
        gc.disable()  # loading makes no garbage; the app turns this on again
        from gui.app import run

        return run(options.self_test, options.files_to_open)

    from solver.commands import advise, history, past, read, replay, review

    commands = {
        "advise": advise.advise,
        "history": history.history,
        "past": past.past,
        "replay": replay.replay,
        "review": review.review,
    }
    if options.command == "read":  # It needs Qt's decoding of images, which the others are spared.
        from gui.system.importing import import_board

        commands["read"] = lambda options: read.read(options, import_board)
    try:
        report = commands[options.command](options)
    except InputError as error:
        return _stop(FAILED, str(error))
    print(report.text(options.json), flush=True)
    return _stop(report.status)


if __name__ == "__main__":
    sys.exit(main())
