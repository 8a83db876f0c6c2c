from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

PRICELESS: int
NO_CUTOFF: int
UNFINISHED: int
BEATEN: int
UNLIMITED: int
MOST_ENDGAME_WORDS: int
LIMITS: tuple[int, ...]

_Terms = tuple[bool, bool, bool, int, int, float, float]
_Sample = tuple[NDArray[np.int32], NDArray[np.uint32], NDArray[np.bool_]]
_Outcome = tuple[int, int, int, int, int, int | None]

class Cancel:
    def set(self) -> None: ...

class Kernel:
    def __init__(
        self,
        letters: NDArray[np.uint8],
        scores: NDArray[np.int32],
        everyday: NDArray[np.bool_],
        offensive: NDArray[np.bool_],
        probes: NDArray[np.bool_],
        memo_bytes: int,
        portable: bool = False,
    ) -> None: ...
    def claim_memory(self) -> None: ...
    def rank(
        self, sample: _Sample, depth: int, guesses: NDArray[np.int32], cancel: Cancel
    ) -> NDArray[np.float32]: ...

class Root:
    guesses: NDArray[np.int32]
    def __init__(
        self,
        kernel: Kernel,
        sample: _Sample,
        legal: NDArray[np.int32],
        depth: int,
        terms: _Terms,
        bare: bool,
        cancel: Cancel,
    ) -> None: ...
    def limit(self, least: int) -> int: ...
    def risks(self, cancel: Cancel) -> NDArray[np.float32]: ...
    def reorder(self, costs: NDArray[np.int64]) -> None: ...
    def choose(
        self, least: int, beaten: NDArray[np.int32], cancel: Cancel, work_limit: int
    ) -> tuple[int, tuple[int, _Outcome] | None]: ...

class Race:
    costs: NDArray[np.int64]
    def __init__(
        self,
        root: Root,
        entrants: int | NDArray[np.uint8],
        width: int,
        least: int = ...,
        margin: int = 0,
        losses_only: bool = False,
    ) -> None: ...
    def outcome(self, index: int) -> _Outcome: ...
    def rewind(self, threads: int) -> None: ...
    def run(self, cancel: Cancel, work_limit: int) -> int: ...

class Playouts:
    def __init__(
        self,
        kernel: Kernel,
        words: NDArray[np.int32],
        marks: NDArray[np.int32],
        boards: Sequence[_Sample],
        shown: int,
        guesses_left: int,
    ) -> None: ...
    def play(
        self, letters: NDArray[np.uint8], first: int, count: int, cancel: Cancel
    ) -> NDArray[np.float64]: ...

class Endgame:
    def __init__(
        self, kernel: Kernel, boards: Sequence[_Sample], guesses_left: int, everyday: bool
    ) -> None: ...
    def value(
        self, letters: NDArray[np.uint8] | None, work_limit: int, cancel: Cancel
    ) -> tuple[int, float, float, int | None] | None: ...
