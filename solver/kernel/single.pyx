# The search of one board. _native.pyx includes this file.

cdef extern from "root/race.h" nogil:
    enum: UNLIKELY_DANGER, NO_DANGER
    int64_t C_PRICELESS "PRICELESS", C_NO_CUTOFF "NO_CUTOFF"
    int64_t C_UNFINISHED "UNFINISHED", C_BEATEN "BEATEN"
    ctypedef struct Frame:
        int column_count
        int32_t *words
    ctypedef struct Node:
        pass
    ctypedef struct Move:
        int32_t column
    ctypedef struct Fate:
        int64_t lost
        int32_t longest
    ctypedef struct Outcome:
        int64_t guesses
        Fate all, ordinary
        int32_t danger, word
    ctypedef struct CRoot "Root":
        Frame *frame
        Node node
        Move *moves
        int count
    ctypedef struct CRace "Race":
        const CRoot *root
        int count, width
        const Word *words
        Outcome *outcomes
        int64_t *costs
        int64_t margin, least

    int64_t within_tolerance(const Node *node, int64_t least)
    void root_init(CRoot *root, Job *job, Answers answers, Guesses guesses, int depth, bint bare)
    Outcome root_choose(const CRoot *root, Job *job, int64_t least, const uint8_t *beaten)
    void root_free(CRoot *root)
    void race_rewind(CRace *race, int threads)
    void race_run(CRace *race, Job *job)

cdef extern from "root/risk.h" nogil:
    void add_risks(Job *job, const Frame *frame, float *risks)

PRICELESS, NO_CUTOFF, UNFINISHED, BEATEN = C_PRICELESS, C_NO_CUTOFF, C_UNFINISHED, C_BEATEN


cdef class Root:
    """A position made ready for search; see race.h."""

    cdef CRoot root
    cdef Kernel kernel
    cdef Terms terms
    cdef Guesses any_guesses
    cdef object held, columns
    cdef readonly object guesses

    def __cinit__(self, Kernel kernel not None, sample, legal, int depth, terms, bint bare,
                  Cancel cancel not None):
        cdef Answers answers = checked_answers(sample, kernel.size, depth)
        weight = int(sample.weights.sum())
        priced = terms.price * weight if terms.price < terms.loss_step else 0
        if not (
            min(terms.price, terms.precedence) >= 1 and 0 <= terms.tolerance < 1
            and depth * weight + priced < terms.loss_step
            and weight * terms.precedence * terms.price < C_NO_CUTOFF * 0.7
        ):
            raise ValueError("the terms do not suit these weights")
        self.kernel, self.terms = kernel, terms._asdict() | {"loss_step": terms.loss_step}
        cdef Job job = self.job(cancel, UNLIMITED), with_any_word = job
        with_any_word.terms.everyday = False
        playable = kernel.playable(&job, legal)
        any_playable = kernel.playable(&with_any_word, legal) if terms.everyday else playable
        self.held, self.any_guesses = (playable, any_playable), checked(any_playable, kernel.size)
        cdef Guesses guesses = checked(playable, kernel.size)
        with nogil:
            root_init(&self.root, &job, answers, guesses, depth, bare)
        if not finished(&job):
            raise InterruptedError("the root was cancelled")
        cdef int32_t[:, ::1] listed = np.empty((2, self.root.count), np.int32)
        for index in range(self.root.count):
            listed[0, index] = self.root.moves[index].column
            listed[1, index] = self.root.frame.words[self.root.moves[index].column]
        self.columns, self.guesses = np.asarray(listed)

    def __dealloc__(self):
        root_free(&self.root)

    cdef Job job(self, Cancel cancel, int64_t work_limit):
        cdef Job job = self.kernel.job(cancel, work_limit)
        job.terms, job.any_guesses = self.terms, self.any_guesses
        return job

    cdef object as_tuple(self, Outcome outcome):
        named = outcome.danger != NO_DANGER
        danger = self.kernel.by_rank[outcome.danger % UNLIKELY_DANGER] if named else None
        every, ordinary = outcome.all, outcome.ordinary
        return outcome.guesses, every.lost, every.longest, ordinary.lost, ordinary.longest, danger

    def limit(self, int64_t least):
        """The most that a guess may cost and count as equal to the cheapest."""
        return within_tolerance(&self.root.node, least)

    def risks(self, Cancel cancel not None):
        """For each guess, how likely it is to walk into a trap; see risk.h."""
        if not self.root.count:
            raise ValueError("the root has no guesses")
        cdef float[::1] risks = np.zeros(self.root.frame.column_count + LANES, np.float32)
        cdef Job job = self.job(cancel, UNLIMITED)
        with nogil:
            add_risks(&job, self.root.frame, &risks[0])
        finished(&job)
        return np.asarray(risks)[self.columns]

    def reorder(self, costs):
        """Sort the leading guesses by these costs. No race of the root's own may be under way."""
        order = np.argsort(costs, kind="stable")
        moves = np.asarray(<uint8_t[:self.root.count, :sizeof(Move)]><uint8_t *>self.root.moves)
        for values in (self.guesses, self.columns, moves):
            values[: len(order)] = values[order]

    def choose(self, int64_t least, beaten, Cancel cancel not None, int64_t work_limit):
        """The work done, and the policy's word and outcome, which are None if it was stopped."""
        if not self.root.count:
            raise ValueError("the root has no guesses")
        cdef uint8_t[::1] flags = np.zeros(self.kernel.size, np.uint8)
        np.asarray(flags)[beaten] = True
        cdef Job job = self.job(cancel, work_limit)
        with nogil:
            outcome = root_choose(&self.root, &job, least, &flags[0])
        return job.work, (outcome.word, self.as_tuple(outcome)) if finished(&job) else None


cdef class Race:
    """That many of the root's most promising guesses, or words as letter codes to be played out."""

    cdef CRace race
    cdef Root root
    cdef object words, outcomes
    cdef readonly object costs

    def __cinit__(self, Root root not None, entrants, int width, int64_t least=C_NO_CUTOFF,
                  int64_t margin=0, bint losses_only=False):
        own = isinstance(entrants, int)
        self.race.count = min(entrants, root.root.count) if own else len(entrants)
        self.root, self.costs = root, np.full(self.race.count, UNFINISHED, np.int64)
        if not own:
            self.words = root.kernel.spelt(entrants)
            self.race.words = <Word *>address(self.words)
        if not (own or losses_only):
            self.outcomes = np.empty((self.race.count, sizeof(Outcome)), np.uint8)
            self.race.outcomes = <Outcome *>address(self.outcomes)
        self.race.root, self.race.width = &root.root, width
        self.race.costs = <int64_t *>address(self.costs)
        self.race.least, self.race.margin = min(least, C_NO_CUTOFF), min(margin, C_NO_CUTOFF)
        self.rewind(1)

    def outcome(self, size_t index):
        """What came of a word that was played; see outcome.h."""
        if self.outcomes is None or self.costs[index] < 0:
            raise ValueError("that word was not played out")
        return self.root.as_tuple(self.race.outcomes[index])

    def rewind(self, int threads):
        """Let that many runs take up what stopped runs left. No run may be under way."""
        race_rewind(&self.race, threads)

    def run(self, Cancel cancel not None, int64_t work_limit):
        """Search until no guess is left to take, and return the work done. Threads may share."""
        cdef Job job = self.root.job(cancel, work_limit)
        with nogil:
            race_run(&self.race, &job)
        finished(&job)
        return job.work
