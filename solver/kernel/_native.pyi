from typing import Protocol

import numpy as np
from numpy.typing import NDArray

PRICELESS: int
NO_CUTOFF: int
UNFINISHED: int
BEATEN: int
UNLIMITED: int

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
    def tolerance(self) -> float: ...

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
        self,
        answers: NDArray[np.int32],
        weights: NDArray[np.uint32],
        likely_count: int,
        depth: int,
        guesses: NDArray[np.int32],
        cancel: Cancel,
    ) -> NDArray[np.float32]: ...

class Root:
    guesses: NDArray[np.int32]
    ready: bool
    def __init__(
        self,
        kernel: Kernel,
        answers: NDArray[np.int32],
        weights: NDArray[np.uint32],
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
    ) -> tuple[int, tuple[int, tuple[int, int, int]] | None]: ...

class Race:
    costs: NDArray[np.int64]
    def __init__(
        self,
        root: Root,
        entrants: int | NDArray[np.uint8],
        width: int,
        least: int = ...,
        margin: int = 0,
    ) -> None: ...
    def outcome(self, index: int) -> tuple[int, int, int]: ...
    def rewind(self, threads: int) -> None: ...
    def run(self, cancel: Cancel, work_limit: int) -> int: ...
