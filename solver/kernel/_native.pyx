# cython: language_level=3, show_performance_hints=False
"""Python's view of the C kernel. Every long call releases the GIL."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free, malloc

import numpy as np


cdef extern from "race.h" nogil:
    enum: MIN_LENGTH, MAX_LENGTH, MAX_DEPTH, LANES
    int MAX_ALPHABET
    int64_t C_PRICELESS "PRICELESS", MAX_WEIGHT, C_NO_CUTOFF "NO_CUTOFF"
    int64_t C_UNFINISHED "UNFINISHED", C_BEATEN "BEATEN"

    ctypedef enum Standing:
        EVERYDAY, UNFAMILIAR, OFFENSIVE
    ctypedef struct Word:
        uint8_t standing
        bint doubtful
        int32_t rank
    ctypedef struct Lexicon:
        Word *words
        int length
    ctypedef struct Answers:
        const int32_t *words
        const uint32_t *weights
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
        int64_t price
        double tolerance
    ctypedef struct Job:
        const Lexicon *lexicon
        const Vector *vector
        Memo *memo
        Terms terms
        bint out_of_memory
        const int64_t *cancelled
        int64_t work, work_limit
        const int64_t *least
        int64_t least_at_start
    ctypedef struct Frame:
        int column_count
    ctypedef struct Node:
        pass
    ctypedef struct Outcome:
        int64_t lost, guesses
        int32_t longest, word
    ctypedef struct CRoot "Root":
        Frame *frame
        Node node
        int32_t *words
        int32_t *columns
        int64_t *bounds
        int count
    ctypedef struct CRace "Race":
        const CRoot *root
        int count, width
        const Word *words
        Outcome *outcomes
        int64_t *costs
        int64_t margin, least

    const Vector PORTABLE_VECTOR
    const Vector *fastest_vector()
    void shared_store(int64_t *cell, int64_t value)
    bint lexicon_init(Lexicon *lexicon, const uint8_t *letters, size_t count, int length,
                      int alphabet)
    void lexicon_free(Lexicon *lexicon)
    void word_init(Word *word, const uint8_t *letters, int length)
    bint is_probe(const Job *job, int word)
    bint job_stopped(const Job *job)
    int64_t within_tolerance(const Node *node, int64_t least)
    bint memo_init(Memo *memo, size_t size)
    void memo_claim(Memo *memo)
    void memo_free(Memo *memo)
    void root_init(CRoot *root, Job *job, Answers answers, Guesses guesses, int depth, bint bare)
    Outcome root_choose(const CRoot *root, Job *job, int64_t least, const uint8_t *beaten)
    void root_free(CRoot *root)
    void race_rewind(CRace *race, int threads)
    void race_run(CRace *race, Job *job)

cdef extern from "risk.h" nogil:
    void add_risks(Job *job, const Frame *frame, float *risks)

cdef extern from "rank.h" nogil:
    enum: MEASURES, MAX_RANKED_ANSWERS
    void rank_guesses(Job *job, Answers answers, int likely_count, int depth, Guesses guesses,
                      float *measures)

PRICELESS, NO_CUTOFF = C_PRICELESS, C_NO_CUTOFF
UNFINISHED, BEATEN = C_UNFINISHED, C_BEATEN
UNLIMITED = 2**62


cdef class Cancel:
    """A flag that any thread may set and that the kernel polls."""

    cdef int64_t flag

    def set(self):
        shared_store(&self.flag, 1)


cdef class Kernel:
    """A list of words as letter codes, with how well each is known, and the memo of searches."""

    cdef Lexicon lexicon
    cdef Py_ssize_t size
    cdef const Vector *vector
    cdef Memo memo
    cdef int alphabet
    cdef const int32_t[::1] by_rank

    def __cinit__(self, const uint8_t[:, ::1] letters, scores, everyday, offensive, probes,
                  size_t memo_bytes, bint portable=False):
        cdef int length = <int>letters.shape[1]
        if not MIN_LENGTH <= length <= MAX_LENGTH:
            raise ValueError(f"the search is built for words of {MIN_LENGTH} to {MAX_LENGTH} letters")
        # One more letter stands for all that no word has.
        self.size, self.alphabet = letters.shape[0], int(np.max(letters)) + 2
        if self.alphabet > MAX_ALPHABET:
            raise ValueError("the words have too many different letters")
        self.vector = &PORTABLE_VECTOR if portable else fastest_vector()
        cdef bint ready
        with nogil:
            ready = lexicon_init(&self.lexicon, &letters[0, 0], self.size, length, self.alphabet)
            ready = ready and memo_init(&self.memo, memo_bytes)
        if not ready:
            raise MemoryError
        self.by_rank = np.argsort(np.negative(scores), kind="stable").astype(np.int32)
        standing_of = np.where(offensive, OFFENSIVE, np.where(everyday, EVERYDAY, UNFAMILIAR))
        cdef const uint8_t[::1] standings = standing_of.astype(np.uint8)
        cdef const uint8_t[::1] doubtful = np.logical_not(probes).astype(np.uint8)
        cdef int index
        for index in range(self.size):
            self.lexicon.words[self.by_rank[index]].rank = index
            self.lexicon.words[index].standing = standings[index]
            self.lexicon.words[index].doubtful = doubtful[index]

    def __dealloc__(self):
        lexicon_free(&self.lexicon)
        memo_free(&self.memo)

    cdef Job job(self, Cancel cancel, Terms terms, int64_t work_limit):
        return Job(
            &self.lexicon, self.vector, &self.memo, terms, False, &cancel.flag, 0, work_limit,
            NULL, 0,
        )

    cdef const int32_t *indexes(self, const int32_t[::1] words) except? NULL:
        # The C code trusts its arguments, so they are checked on the way in.
        cdef Py_ssize_t index
        for index in range(words.shape[0]):
            if not 0 <= words[index] < self.size:
                raise IndexError("no such word")
        return &words[0] if words.shape[0] else NULL

    cdef Answers answers(
        self, const int32_t[::1] words, const uint32_t[::1] weights, int depth
    ) except *:
        cdef const int32_t *checked = self.indexes(words)
        cdef int64_t total = 0, place, last_place = 0
        cdef Py_ssize_t index
        if words.shape[0] != weights.shape[0]:
            raise ValueError("each answer needs a weight")
        for index in range(weights.shape[0]):
            total += weights[index]
            place = MAX_WEIGHT - weights[index]
            if self.lexicon.words[words[index]].standing == OFFENSIVE:
                place += MAX_WEIGHT
            if total > MAX_WEIGHT or weights[index] == 0 or place < last_place:
                raise ValueError("weights must be positive, limited in sum, and in their order")
            last_place = place
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"there must be 1 to {MAX_DEPTH} guesses left")
        return Answers(checked, &weights[0], <int>words.shape[0])

    cdef object playable(self, const int32_t[::1] legal, Terms terms):
        """Those of the legal words that may be played without fitting, best known first."""
        cdef const int32_t *checked = self.indexes(legal)
        cdef Job job = self.job(Cancel(), terms, UNLIMITED)
        cdef uint8_t[::1] allowed = np.zeros(self.size, np.uint8)
        result = np.empty(legal.shape[0] + 1, np.int32)
        cdef int32_t[::1] words = result
        cdef Py_ssize_t index, count = 0
        for index in range(legal.shape[0]):
            allowed[checked[index]] = is_probe(&job, checked[index])
        for index in range(self.size):
            words[count] = self.by_rank[index]
            count += allowed[self.by_rank[index]]
        return result[:count]

    def claim_memory(self):
        with nogil:
            memo_claim(&self.memo)

    def rank(self, answers, weights, int likely_count, int depth, guesses, Cancel cancel not None):
        """A row of one-step measures for each guess; see rank.h."""
        cdef Answers checked = self.answers(answers, weights, depth)
        if checked.count > MAX_RANKED_ANSWERS:
            raise ValueError("there are too many answers")
        cdef Guesses ranked = Guesses(self.indexes(guesses), len(guesses))
        cdef Job job = self.job(cancel, Terms(False, False, False, C_PRICELESS, 0), UNLIMITED)
        result = np.zeros((ranked.count, MEASURES), np.float32)
        cdef float[:, ::1] measures = result
        with nogil:
            rank_guesses(&job, checked, likely_count, depth, ranked, &measures[0, 0])
        if job.out_of_memory:
            raise MemoryError
        return result


cdef class Root:
    """A position made ready for search, unless that was cancelled. See race.h."""

    cdef CRoot root
    cdef Kernel kernel
    cdef Terms terms
    cdef object playable
    cdef readonly object guesses

    def __cinit__(self, Kernel kernel not None, answers, weights, legal, int depth, terms, bint bare,
                  Cancel cancel not None):
        if not (1 <= terms.price <= C_PRICELESS and 0 <= terms.tolerance < 1):
            raise ValueError("the price or the tolerance is out of range")
        self.kernel = kernel
        self.terms = Terms(terms.hard, terms.everyday, terms.unfiltered, terms.price, terms.tolerance)
        self.playable = kernel.playable(legal, self.terms)
        cdef Answers checked = kernel.answers(answers, weights, depth)
        cdef Guesses guesses = Guesses(kernel.indexes(self.playable), len(self.playable))
        cdef Job job = kernel.job(cancel, self.terms, UNLIMITED)
        with nogil:
            root_init(&self.root, &job, checked, guesses, depth, bare)
        if job.out_of_memory:
            raise MemoryError
        self.guesses = np.empty(self.root.count, np.int32)
        cdef int32_t[::1] words = self.guesses
        for index in range(self.root.count):
            words[index] = self.root.words[index]

    def __dealloc__(self):
        root_free(&self.root)

    @property
    def ready(self):
        return self.root.frame != NULL

    def limit(self, int64_t least):
        """The most that a guess may cost and count as equal to the cheapest."""
        if not self.ready:
            raise ValueError("the root was cancelled")
        return within_tolerance(&self.root.node, least)

    def risks(self, Cancel cancel not None):
        """For each guess, how likely it is to walk into a hard-mode trap; see risk.h."""
        if not (self.ready and self.root.count):
            raise ValueError("the root has no guesses")
        by_column = np.zeros(self.root.frame.column_count + LANES, np.float32)
        cdef float[::1] risks = by_column
        cdef float *first = &risks[0]
        cdef Job job = self.kernel.job(cancel, self.terms, UNLIMITED)
        with nogil:
            add_risks(&job, self.root.frame, first)
        if job.out_of_memory:
            raise MemoryError
        return by_column[np.asarray(<int32_t[:self.root.count]>self.root.columns)]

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

    def choose(self, int64_t least, beaten, Cancel cancel not None, int64_t work_limit):
        """The work done, and the policy's word and outcome, which are None if it was stopped."""
        if not (self.ready and self.root.count):
            raise ValueError("the root has no guesses")
        flagged = np.zeros(self.kernel.size, np.uint8)
        flagged[beaten] = True
        cdef const uint8_t[::1] flags = flagged
        cdef const uint8_t *first_flag = &flags[0]
        cdef Job job = self.kernel.job(cancel, self.terms, work_limit)
        cdef Outcome outcome
        with nogil:
            outcome = root_choose(&self.root, &job, least, first_flag)
        if job.out_of_memory:
            raise MemoryError
        if job_stopped(&job):
            return job.work, None
        return job.work, (outcome.word, (outcome.lost, outcome.guesses, outcome.longest))


cdef class Race:
    """That many of the root's most promising guesses, or words as letter codes to be played out."""

    cdef CRace race
    cdef Root root
    cdef readonly object costs

    def __cinit__(self, Root root not None, entrants, int width, int64_t least=C_NO_CUTOFF,
                  int64_t margin=0):
        if not root.ready:
            raise ValueError("the root was cancelled")
        self.root = root
        count = min(entrants, root.root.count) if isinstance(entrants, int) else self.enter(entrants)
        self.costs = np.full(count, UNFINISHED, np.int64)
        cdef int64_t[::1] costs = self.costs
        self.race.root = &root.root
        self.race.count = count
        self.race.width = width
        self.race.costs = &costs[0]
        self.race.least = min(least, C_NO_CUTOFF)
        self.race.margin = min(margin, C_NO_CUTOFF)
        self.rewind(1)

    def __dealloc__(self):
        free(<void *>self.race.words)
        free(self.race.outcomes)

    cdef Py_ssize_t enter(self, const uint8_t[:, ::1] letters) except -1:
        cdef Kernel kernel = self.root.kernel
        if letters.shape[1] != kernel.lexicon.length or np.max(letters) >= kernel.alphabet:
            raise ValueError("the words must have the length and the letters of the kernel's")
        cdef Word *words = <Word *>malloc(letters.shape[0] * sizeof(Word))
        self.race.words = words
        self.race.outcomes = <Outcome *>malloc(letters.shape[0] * sizeof(Outcome))
        if words == NULL or self.race.outcomes == NULL:
            raise MemoryError
        for index in range(letters.shape[0]):
            word_init(&words[index], &letters[index, 0], kernel.lexicon.length)
        return letters.shape[0]

    def outcome(self, size_t index):
        """The weight lost, the weighted guesses and the most guesses of a word that was played."""
        if self.race.outcomes == NULL or self.costs[index] < 0:
            raise ValueError("that word was not played out")
        cdef Outcome outcome = self.race.outcomes[index]
        return outcome.lost, outcome.guesses, outcome.longest

    def rewind(self, int threads):
        """Let that many runs take up what stopped runs left. No run may be under way."""
        race_rewind(&self.race, threads)

    def run(self, Cancel cancel not None, int64_t work_limit):
        """Search until no guess is left to take, and return the work done. Threads may share."""
        cdef Job job = self.root.kernel.job(cancel, self.root.terms, work_limit)
        with nogil:
            race_run(&self.race, &job)
        if job.out_of_memory:
            raise MemoryError
        return job.work
