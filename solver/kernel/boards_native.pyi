from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

MOST_ENDGAME_WORDS: int

_Board = tuple[NDArray[np.int32], NDArray[np.uint32]]
_Value = tuple[float, float, int | None]

class Stop:
    def set(self) -> None: ...

class Words:
    def __init__(self, letters: NDArray[np.uint8]) -> None: ...
    def measure(
        self, board: _Board, likely: int, guesses: NDArray[np.int32], stop: Stop
    ) -> NDArray[np.float32]: ...

class Playouts:
    def __init__(
        self,
        listed: Words,
        words: NDArray[np.int32],
        marks: NDArray[np.int32],
        boards: Sequence[_Board],
        shown: int,
        guesses_left: int,
    ) -> None: ...
    def play(
        self, guesses: NDArray[np.uint8], first: int, count: int, stop: Stop
    ) -> NDArray[np.float64]: ...

class Endgame:
    def __init__(
        self,
        listed: Words,
        boards: Sequence[_Board],
        guesses_left: int,
        by_fame: NDArray[np.int32],
        reputes: NDArray[np.uint8],
        probes: NDArray[np.uint8],
    ) -> None: ...
    def best(self, work: int, stop: Stop) -> tuple[int, _Value] | None: ...
    def value(self, guess: NDArray[np.uint8], work: int, stop: Stop) -> _Value | None: ...
