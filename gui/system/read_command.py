"""Gives the command ``read`` the one thing that it needs of Qt: decoded images."""

from argparse import Namespace

from solver.commands import read as command
from solver.commands.common import Report


def read(options: Namespace) -> Report:
    from gui.system.importing import import_board  # The other commands are spared loading Qt.

    return command.read(options, import_board)
