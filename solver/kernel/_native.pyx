# cython: language_level=3, show_performance_hints=False
"""Python's view of the C kernel. Every long call releases the GIL."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free, malloc

import numpy as np


cdef extern from "race.h" nogil:
    enum: LENGTH, FEATURES, MAX_DEPTH
    int C_MAX_ALPHABET "MAX_ALPHABET"
    int64_t C_LOSS "LOSS", C_MAX_WEIGHT "MAX_WEIGHT", C_NO_CUTOFF "NO_CUTOFF"
    int64_t C_UNFINISHED "UNFINISHED", C_BEATEN "BEATEN"

    ctypedef struct Word:
        pass
    ctypedef struct Lexicon:
        const Word *words
        int feature_count
    ctypedef struct Answers:
        const int32_t *words
        const uint32_t *weights
        int count
    ctypedef struct Vector:
        pass
    ctypedef struct Memo:
        pass
    ctypedef struct Job:
        const Lexicon *lexicon
        const Vector *vector
        Memo *memo
        bint hard, out_of_memory
        const int64_t *cancelled
        int64_t work, work_limit
    ctypedef struct CRoot "Root":
        int32_t *words
        int32_t *columns
        int64_t *bounds
        int count
    ctypedef struct CRace "Race":
        const CRoot *root
        const Word *words
        int count, width
        bint competitive
        int64_t *costs
        int64_t cutoff

    const Vector PORTABLE_VECTOR
    const Vector *fastest_vector()
    void shared_store(int64_t *cell, int64_t value)
    void word_init(Word *word, const uint8_t *letters)
    uint8_t feedback_of(const uint8_t *guess, const uint8_t *answer)
    bint memo_init(Memo *memo, size_t size)
    void memo_claim(Memo *memo)
    void memo_free(Memo *memo)
    void root_init(CRoot *root, Job *job, Answers answers, const int32_t *guesses, int count,
                   int depth)
    void root_free(CRoot *root)
    void race_rewind(CRace *race)
    void race_run(CRace *race, Job *job)

cdef extern from "rank.h" nogil:
    enum: MEASURES
    void rank_guesses(Job *job, Answers answers, int depth, const int32_t *guesses, int count,
                      float *measures)

LOSS, MAX_WEIGHT, NO_CUTOFF = C_LOSS, C_MAX_WEIGHT, C_NO_CUTOFF
UNFINISHED, BEATEN, MAX_ALPHABET = C_UNFINISHED, C_BEATEN, C_MAX_ALPHABET
UNLIMITED = 2**62


cdef int check_letters(const uint8_t[:, ::1] letters, int alphabet) except -1:
    if letters.shape[1] != LENGTH or np.max(letters, initial=0) >= min(alphabet, MAX_ALPHABET):
        raise ValueError("words must be five letters of a small alphabet")
    return 0


cdef Word *new_words(const uint8_t[:, ::1] letters) except NULL:
    cdef Word *words = <Word *>malloc(letters.shape[0] * sizeof(Word))
    if words == NULL:
        raise MemoryError
    cdef Py_ssize_t index
    for index in range(letters.shape[0]):
        word_init(&words[index], &letters[index, 0])
    return words


def patterns(const uint8_t[::1] guess, const uint8_t[:, ::1] answers):
    """The pattern code that one guess gets against each answer."""
    check_letters(np.reshape(guess, (1, -1)), MAX_ALPHABET)
    check_letters(answers, MAX_ALPHABET)
    result = np.empty(answers.shape[0], np.uint8)
    cdef uint8_t[::1] codes = result
    cdef Py_ssize_t index
    with nogil:
        for index in range(answers.shape[0]):
            codes[index] = feedback_of(&guess[0], &answers[index, 0])
    return result


cdef class Cancel:
    """A flag that any thread may set and that the kernel polls."""

    cdef int64_t flag

    def set(self):
        shared_store(&self.flag, 1)


cdef class Kernel:
    """A list of words, each five letter codes, with the memo of searches over it."""

    cdef Lexicon lexicon
    cdef Py_ssize_t size
    cdef const Vector *vector
    cdef Memo memo

    def __cinit__(self, const uint8_t[:, ::1] letters, size_t memo_bytes, bint portable=False):
        check_letters(letters, MAX_ALPHABET - 1)
        alphabet = int(np.max(letters)) + 2
        self.size = letters.shape[0]
        self.vector = &PORTABLE_VECTOR if portable else fastest_vector()
        self.lexicon = Lexicon(new_words(letters), alphabet * FEATURES)
        cdef bint ready
        with nogil:
            ready = memo_init(&self.memo, memo_bytes)
        if not ready:
            raise MemoryError

    def __dealloc__(self):
        free(<void *>self.lexicon.words)
        memo_free(&self.memo)

    @property
    def vectorised(self):
        return self.vector != &PORTABLE_VECTOR

    cdef Job job(self, Cancel cancel, bint hard, int64_t work_limit):
        return Job(&self.lexicon, self.vector, &self.memo, hard, False, &cancel.flag, 0, work_limit)

    cdef const int32_t *indexes(self, const int32_t[::1] words) except NULL:
        # The C code trusts its arguments, so they are checked on the way in.
        cdef Py_ssize_t index
        for index in range(words.shape[0]):
            if not 0 <= words[index] < self.size:
                raise IndexError("no such word")
        return &words[0]

    cdef Answers answers(
        self, const int32_t[::1] words, const uint32_t[::1] weights, int depth
    ) except *:
        cdef int64_t total = 0
        cdef Py_ssize_t index
        for index in range(weights.shape[0]):
            total += weights[index]
            if weights[index] == 0 or (index and weights[index] > weights[index - 1]):
                raise ValueError("weights must be positive and heaviest first")
        if words.shape[0] != weights.shape[0] or total > C_MAX_WEIGHT:
            raise ValueError("each answer needs a weight, and their sum is limited")
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError("there must be one to six guesses left")
        return Answers(self.indexes(words), &weights[0], <int>words.shape[0])

    def claim_memory(self):
        with nogil:
            memo_claim(&self.memo)

    def rank(self, answers, weights, const int32_t[::1] guesses, int depth, Cancel cancel not None):
        """A row of one-step measures for each guess; see rank.h."""
        cdef Answers checked = self.answers(answers, weights, depth)
        cdef const int32_t *words = self.indexes(guesses)
        cdef Job job = self.job(cancel, False, UNLIMITED)
        result = np.zeros((guesses.shape[0], MEASURES), np.float32)
        cdef float[:, ::1] measures = result
        with nogil:
            rank_guesses(&job, checked, depth, words, <int>guesses.shape[0], &measures[0, 0])
        if job.out_of_memory:
            raise MemoryError
        return result


cdef class Root:
    """A position made ready for search. If that was cancelled it has no guesses."""

    cdef CRoot root
    cdef Kernel kernel
    cdef bint hard
    cdef readonly object guesses

    def __cinit__(self, Kernel kernel not None, answers, weights, const int32_t[::1] legal,
                  int depth, bint hard, Cancel cancel not None):
        self.kernel, self.hard = kernel, hard
        cdef Answers checked = kernel.answers(answers, weights, depth)
        cdef const int32_t *words = kernel.indexes(legal)
        cdef Job job = kernel.job(cancel, hard, UNLIMITED)
        with nogil:
            root_init(&self.root, &job, checked, words, <int>legal.shape[0], depth)
        if job.out_of_memory:
            raise MemoryError
        self.guesses = np.empty(0, np.int32)
        if self.root.count:
            self.guesses = np.array(<int32_t[:self.root.count]>self.root.words)

    def __dealloc__(self):
        root_free(&self.root)

    def reorder(self, costs):
        """Sort the leading guesses by these costs. No race of the root's own may be under way."""
        order = np.argsort(costs, kind="stable")
        cdef int count = self.root.count
        for values in (
            self.guesses,
            np.asarray(<int32_t[:count]>self.root.words),
            np.asarray(<int32_t[:count]>self.root.columns),
            np.asarray(<int64_t[:count]>self.root.bounds),
        ):
            values[: len(order)] = values[order]


cdef class Race:
    """Guesses to be searched: words as letter codes, or that many of the root's most promising ones."""

    cdef CRace race
    cdef Root root
    cdef readonly object costs

    def __cinit__(self, Root root not None, entrants, int width, int64_t cutoff, bint competitive):
        if not root.root.count:
            raise ValueError("the root was cancelled")
        self.root = root
        count = min(entrants, root.root.count) if isinstance(entrants, int) else self.enter(entrants)
        self.costs = np.full(count, UNFINISHED, np.int64)
        cdef int64_t[::1] costs = self.costs
        self.race.root = &root.root
        self.race.count = count
        self.race.width = width
        self.race.competitive = competitive
        self.race.costs = &costs[0]
        self.race.cutoff = min(cutoff, C_NO_CUTOFF)

    def __dealloc__(self):
        free(<void *>self.race.words)

    cdef Py_ssize_t enter(self, const uint8_t[:, ::1] letters) except -1:
        check_letters(letters, self.root.kernel.lexicon.feature_count // FEATURES)
        self.race.words = new_words(letters)
        return letters.shape[0]

    def rewind(self):
        """Let the next runs take up what stopped runs left. No run may be under way."""
        race_rewind(&self.race)

    def run(self, Cancel cancel not None, int64_t work_limit):
        """Search until no guess is left to take, and return the work done. Threads may share."""
        cdef Job job = self.root.kernel.job(cancel, self.root.hard, work_limit)
        with nogil:
            race_run(&self.race, &job)
        if job.out_of_memory:
            raise MemoryError
        return job.work
