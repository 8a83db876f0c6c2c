# cython: language_level=3, show_performance_hints=False
"""Python's view of the C kernel. Every long call releases the GIL."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free, malloc

import numpy as np


cdef extern from "base/words.h" nogil:
    enum: MIN_LENGTH, MAX_LENGTH, MAX_DEPTH, MAX_BOARDS, MAX_ALPHABET
    ctypedef enum Standing:
        EVERYDAY, UNFAMILIAR, OFFENSIVE
    void shared_store(int64_t *cell, int64_t value)

LIMITS = MIN_LENGTH, MAX_LENGTH, MAX_DEPTH, MAX_BOARDS, MAX_ALPHABET - 1


cdef class Cancel:
    """A flag that any thread may set and that the kernel polls."""

    cdef int64_t flag

    def set(self):
        shared_store(&self.flag, 1)


# The C code trusts its arguments, so they are checked on the way in.
cdef const int32_t *checked(const int32_t[::1] indexes, Py_ssize_t limit) except? NULL:
    cdef Py_ssize_t place
    for place in range(indexes.shape[0]):
        if not 0 <= indexes[place] < limit:
            raise IndexError("no such word")
    return &indexes[0] if indexes.shape[0] else NULL


cdef int check_letters(const uint8_t[:, ::1] letters) except -1:
    if not MIN_LENGTH <= letters.shape[1] <= MAX_LENGTH:
        raise ValueError(f"the search is built for words of {MIN_LENGTH} to {MAX_LENGTH} letters")
    # One more letter stands for all that no word has.
    if np.max(letters) + 2 > MAX_ALPHABET:
        raise ValueError("the words have too many different letters")
    return 0


cdef object standings_of(everyday, offensive):
    return np.where(offensive, OFFENSIVE, np.where(everyday, EVERYDAY, UNFAMILIAR)).astype(np.uint8)


include "single.pyx"
include "boards.pyx"
