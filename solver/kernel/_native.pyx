# cython: language_level=3, show_performance_hints=False
"""Python's view of the C kernel. Every long call releases the GIL."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t

import numpy as np


cdef extern from "table/rank.h" nogil:
    enum: MIN_LENGTH, MAX_LENGTH, MAX_DEPTH, MAX_BOARDS, MAX_ALPHABET
    enum: EVERYDAY, UNFAMILIAR, OFFENSIVE, LANES, MEASURES, MAX_RANKED_ANSWERS
    int64_t MAX_WEIGHT
    ctypedef void **Room
    ctypedef struct Word:
        uint8_t standing
        bint doubtful
        int32_t rank
    ctypedef struct Vocabulary:
        Word *words
        uint16_t *features
        int length
    ctypedef struct Answers:
        const int32_t *words
        const uint32_t *weights
        const uint8_t *ordinary
        int count
    ctypedef struct Guesses:
        const int32_t *words
        int count
    ctypedef struct Vector:
        pass
    ctypedef struct Memo:
        pass
    ctypedef struct Terms:
        bint hard, everyday, unfiltered
        int64_t price, precedence, loss_step
        double tolerance, safe_loss
    ctypedef struct Job:
        const Vocabulary *vocabulary
        const Vector *vector
        Memo *memo
        Terms terms
        Guesses any_guesses
        bint out_of_memory
        const int64_t *cancelled
        int64_t work, work_limit

    const Vector PORTABLE_VECTOR
    const Vector *fastest_vector()
    void shared_store(int64_t *cell, int64_t value)
    void vocabulary_fill(Vocabulary *vocabulary, const uint8_t *letters, size_t count, int alphabet)
    void word_init(Word *word, const uint8_t *letters, int length)
    bint is_probe(const Job *job, int word)
    bint job_stopped(const Job *job)
    void room_free(Room room)
    bint memo_init(Memo *memo, size_t size)
    void memo_claim(Memo *memo)
    void memo_free(Memo *memo)
    void rank_guesses(Job *job, Answers answers, int depth, Guesses guesses, float *measures)

LIMITS = MIN_LENGTH, MAX_LENGTH, MAX_DEPTH, MAX_BOARDS, MAX_ALPHABET - 1
UNLIMITED = 2**62


cdef class Cancel:
    """A flag that any thread may set and that the kernel polls."""

    cdef int64_t flag

    def set(self):
        shared_store(&self.flag, 1)


cdef void *address(array) except NULL:
    """Of an array's items, for C to use for as long as the caller keeps the array."""
    cdef const uint8_t[::1] content = np.frombuffer(array, np.uint8)
    return <void *>&content[0]


# The C code trusts its arguments, so they are checked on the way in.
cdef Guesses checked(const int32_t[::1] words, Py_ssize_t limit) except *:
    cdef Py_ssize_t place
    for place in range(words.shape[0]):
        if not 0 <= words[place] < limit:
            raise IndexError("no such word")
    if not words.shape[0]:
        return Guesses(NULL, 0)
    return Guesses(&words[0], <int>words.shape[0])


cdef Answers checked_answers(sample, Py_ssize_t limit, int depth) except *:
    cdef Guesses words = checked(sample.words, limit)
    cdef const uint32_t[::1] weights = sample.weights
    if not words.count == len(weights) == len(sample.ordinary) <= MAX_RANKED_ANSWERS:
        raise ValueError("each answer needs a weight and a class, and their number is limited")
    if not sample.weights.all() or sample.weights.sum() > MAX_WEIGHT:
        raise ValueError("weights are above zero, and limited in sum")
    if not 1 <= depth <= MAX_DEPTH:
        raise ValueError(f"there must be 1 to {MAX_DEPTH} guesses left")
    return Answers(words.words, &weights[0], <uint8_t *>address(sample.ordinary), words.count)


cdef bint finished(const Job *job) except -1:
    if job.out_of_memory:
        raise MemoryError
    return not job_stopped(job)


cdef class Kernel:
    """A list of words as letter codes, with how well each is known, and the memo of searches."""

    cdef Vocabulary vocabulary
    cdef Py_ssize_t size
    cdef const Vector *vector
    cdef Memo memo
    cdef int alphabet
    cdef const int32_t[::1] by_rank
    cdef object held

    def __cinit__(self, const uint8_t[:, ::1] letters, scores, everyday, offensive, probes,
                  size_t memo_bytes, bint portable=False):
        # One more letter stands for all that no word has.
        self.size, self.alphabet = letters.shape[0], int(np.max(letters)) + 2
        if not MIN_LENGTH <= letters.shape[1] <= MAX_LENGTH or self.alphabet > MAX_ALPHABET:
            raise ValueError("the search is not built for this length or so many letters")
        if not memo_init(&self.memo, memo_bytes):
            raise MemoryError
        self.vector = &PORTABLE_VECTOR if portable else fastest_vector()
        words = np.empty((self.size, sizeof(Word)), np.uint8)
        features = np.empty((self.size, 2 * letters.shape[1]), np.uint16)
        self.held = words, features
        self.vocabulary.words = <Word *>address(words)
        self.vocabulary.features = <uint16_t *>address(features)
        self.vocabulary.length = <int>letters.shape[1]
        self.by_rank = np.argsort(np.negative(scores), kind="stable").astype(np.int32)
        kinds = np.where(offensive, OFFENSIVE, np.where(everyday, EVERYDAY, UNFAMILIAR))
        cdef const uint8_t[::1] standings = kinds.astype(np.uint8), plain = probes.view(np.uint8)
        cdef int index
        with nogil:
            vocabulary_fill(&self.vocabulary, &letters[0, 0], self.size, self.alphabet)
            for index in range(self.size):
                self.vocabulary.words[self.by_rank[index]].rank = index
                self.vocabulary.words[index].standing = standings[index]
                self.vocabulary.words[index].doubtful = not plain[index]

    def __dealloc__(self):
        memo_free(&self.memo)

    cdef Job job(self, Cancel cancel, int64_t work_limit=UNLIMITED):
        cdef Job job = BLANK_JOB
        job.vocabulary, job.vector, job.memo = &self.vocabulary, self.vector, &self.memo
        job.cancelled, job.work_limit = &cancel.flag, work_limit
        return job

    cdef object playable(self, const Job *job, legal, answers=()):
        """The legal words that may be played without fitting, and these, best known first."""
        cdef Guesses guesses = checked(legal, self.size)
        cdef uint8_t[::1] allowed = np.zeros(self.size, np.uint8)
        cdef int32_t[::1] words = np.empty(self.size + 1, np.int32)
        cdef Py_ssize_t index, count = 0
        for index in range(guesses.count):
            allowed[guesses.words[index]] = is_probe(job, guesses.words[index])
        for index in answers:
            allowed[index] = True
        for index in range(self.size):
            words[count] = self.by_rank[index]
            count += allowed[self.by_rank[index]]
        return np.asarray(words[:count])

    cdef object spelt(self, const uint8_t[:, ::1] letters):
        """An array with a Word for each row of letter codes, whether it is listed or not."""
        if letters.shape[1] != self.vocabulary.length or np.max(letters) >= self.alphabet:
            raise ValueError("the words must have the length and the letters of the kernel's")
        words = np.empty((letters.shape[0], sizeof(Word)), np.uint8)
        cdef Word *spelt = <Word *>address(words)
        for index in range(letters.shape[0]):
            word_init(&spelt[index], &letters[index, 0], self.vocabulary.length)
        return words

    def claim_memory(self):
        with nogil:
            memo_claim(&self.memo)

    def rank(self, sample, int depth, guesses, Cancel cancel not None):
        """A row of one-step measures for each guess; see rank.h."""
        cdef Answers answers = checked_answers(sample, self.size, depth)
        cdef Guesses ranked = checked(guesses, self.size)
        cdef Job job = self.job(cancel)
        cdef float[:, ::1] measures = np.zeros((ranked.count + LANES, MEASURES), np.float32)
        with nogil:
            rank_guesses(&job, answers, depth, ranked, &measures[0, 0])
        finished(&job)
        return np.asarray(measures[: ranked.count])


cdef Job BLANK_JOB  # As a global, it is all zeros.

include "single.pyx"
include "boards.pyx"
