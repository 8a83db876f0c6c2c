import numpy as np
from numpy.typing import NDArray

LOSS: int
MAX_ALPHABET: int
MAX_WEIGHT: int
NO_CUTOFF: int
UNFINISHED: int
BEATEN: int
UNLIMITED: int

def patterns(guess: NDArray[np.uint8], answers: NDArray[np.uint8]) -> NDArray[np.uint8]: ...

class Cancel:
    def set(self) -> None: ...

class Kernel:
    def __init__(
        self, letters: NDArray[np.uint8], memo_bytes: int, portable: bool = False
    ) -> None: ...
    @property
    def vectorised(self) -> bool: ...
    def claim_memory(self) -> None: ...
    def rank(
        self,
        answers: NDArray[np.int32],
        weights: NDArray[np.uint32],
        guesses: NDArray[np.int32],
        depth: int,
        cancel: Cancel,
    ) -> NDArray[np.float32]: ...

class Root:
    guesses: NDArray[np.int32]
    def __init__(
        self,
        kernel: Kernel,
        answers: NDArray[np.int32],
        weights: NDArray[np.uint32],
        legal: NDArray[np.int32],
        depth: int,
        hard: bool,
        cancel: Cancel,
    ) -> None: ...
    def reorder(self, costs: NDArray[np.int64]) -> None: ...

class Race:
    costs: NDArray[np.int64]
    def __init__(
        self,
        root: Root,
        entrants: int | NDArray[np.uint8],
        width: int,
        cutoff: int,
        competitive: bool,
    ) -> None: ...
    def rewind(self) -> None: ...
    def run(self, cancel: Cancel, work_limit: int) -> int: ...
