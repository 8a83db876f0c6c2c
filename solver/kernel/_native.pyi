from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

PRICELESS: int
NO_CUTOFF: int
UNFINISHED: int
BEATEN: int
UNLIMITED: int
MOST_ENDGAME_WORDS: int
LIMITS: tuple[int, ...]

class _Terms(Protocol):
    @property
    def hard(self) -> bool: ...
    @property
    def everyday(self) -> bool: ...
    @property
    def unfiltered(self) -> bool: ...
    @property
    def price(self) -> int: ...
    @property
    def precedence(self) -> int: ...
    @property
    def loss_step(self) -> int: ...
    @property
    def tolerance(self) -> float: ...
    @property
    def safe_loss(self) -> float: ...

class _Answers(Protocol):
    @property
    def words(self) -> NDArray[np.int32]: ...
    @property
    def weights(self) -> NDArray[np.uint32]: ...

class _Sample(_Answers, Protocol):
    @property
    def ordinary(self) -> NDArray[np.bool_]: ...

_Worth = tuple[float, float, int | None]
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
    ready: bool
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

class Words:
    def __init__(self, letters: NDArray[np.uint8]) -> None: ...
    def measure(
        self,
        board: _Answers,
        counted: NDArray[np.uint8],
        guesses: NDArray[np.int32],
        cancel: Cancel,
    ) -> NDArray[np.float32]: ...

class Playouts:
    def __init__(
        self,
        listed: Words,
        words: NDArray[np.int32],
        marks: NDArray[np.int32],
        boards: Sequence[_Answers],
        shown: int,
        guesses_left: int,
    ) -> None: ...
    def play(
        self, guesses: NDArray[np.uint8], first: int, count: int, cancel: Cancel
    ) -> NDArray[np.float64]: ...

class Endgame:
    def __init__(
        self,
        listed: Words,
        boards: Sequence[_Answers],
        guesses_left: int,
        by_fame: NDArray[np.int32],
        everyday: NDArray[np.bool_],
        offensive: NDArray[np.bool_],
        probes: NDArray[np.uint8],
    ) -> None: ...
    def best(self, work: int, cancel: Cancel) -> tuple[int, _Worth] | None: ...
    def value(self, guess: NDArray[np.uint8], work: int, cancel: Cancel) -> _Worth | None: ...
