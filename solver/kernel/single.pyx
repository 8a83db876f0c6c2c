# The search of one board. _native.pyx includes this file.

cdef extern from "root/race.h" nogil:
    enum: LANES, UNLIKELY_DANGER, NO_DANGER
    int64_t C_PRICELESS "PRICELESS", MAX_WEIGHT, C_NO_CUTOFF "NO_CUTOFF"
    int64_t C_UNFINISHED "UNFINISHED", C_BEATEN "BEATEN"

    ctypedef struct Word:
        uint8_t standing
        bint doubtful
        int32_t rank
    ctypedef struct Vocabulary:
        Word *words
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
        const int64_t *least
        int64_t least_at_start
    ctypedef struct Frame:
        int column_count
    ctypedef struct Node:
        pass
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
    bint vocabulary_init(Vocabulary *vocabulary, const uint8_t *letters, size_t count, int length,
                      int alphabet)
    void vocabulary_free(Vocabulary *vocabulary)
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

cdef extern from "root/risk.h" nogil:
    void add_risks(Job *job, const Frame *frame, float *risks)

cdef extern from "table/rank.h" nogil:
    enum: MEASURES, MAX_RANKED_ANSWERS
    void rank_guesses(Job *job, Answers answers, int depth, Guesses guesses, float *measures)

PRICELESS, NO_CUTOFF = C_PRICELESS, C_NO_CUTOFF
UNFINISHED, BEATEN = C_UNFINISHED, C_BEATEN
UNLIMITED = 2**62
cdef Terms PLAIN_TERMS = Terms(False, False, False, C_PRICELESS, 1, C_PRICELESS, 0, 0)


cdef class Kernel:
    """A list of words as letter codes, with how well each is known, and the memo of searches."""

    cdef Vocabulary vocabulary
    cdef Py_ssize_t size
    cdef const Vector *vector
    cdef Memo memo
    cdef int alphabet
    cdef const int32_t[::1] by_rank

    def __cinit__(self, const uint8_t[:, ::1] letters, scores, everyday, offensive, probes,
                  size_t memo_bytes, bint portable=False):
        cdef int length = <int>letters.shape[1]
        check_letters(letters)
        self.size, self.alphabet = letters.shape[0], int(np.max(letters)) + 2
        self.vector = &PORTABLE_VECTOR if portable else fastest_vector()
        cdef bint ready
        with nogil:
            ready = vocabulary_init(
                &self.vocabulary, &letters[0, 0], self.size, length, self.alphabet
            )
            ready = ready and memo_init(&self.memo, memo_bytes)
        if not ready:
            raise MemoryError
        self.by_rank = np.argsort(np.negative(scores), kind="stable").astype(np.int32)
        cdef const uint8_t[::1] standings = standings_of(everyday, offensive)
        cdef const uint8_t[::1] doubtful = np.logical_not(probes).astype(np.uint8)
        cdef int index
        for index in range(self.size):
            self.vocabulary.words[self.by_rank[index]].rank = index
            self.vocabulary.words[index].standing = standings[index]
            self.vocabulary.words[index].doubtful = doubtful[index]

    def __dealloc__(self):
        vocabulary_free(&self.vocabulary)
        memo_free(&self.memo)

    cdef Job job(self, Cancel cancel, Terms terms, int64_t work_limit):
        return Job(
            &self.vocabulary, self.vector, &self.memo, terms, Guesses(NULL, 0), False,
            &cancel.flag, 0, work_limit, NULL, 0,
        )

    cdef Answers answers(self, sample, int depth) except *:
        cdef const int32_t[::1] words = sample.words
        cdef const uint32_t[::1] weights = sample.weights
        cdef const uint8_t[::1] ordinary = sample.ordinary.view(np.uint8)
        cdef const int32_t *first = checked(words, self.size)
        cdef int64_t total = 0, place, last_place = 0
        cdef Py_ssize_t index
        if not words.shape[0] == weights.shape[0] == ordinary.shape[0]:
            raise ValueError("each answer needs a weight and a class")
        for index in range(weights.shape[0]):
            total += weights[index]
            place = MAX_WEIGHT - weights[index]
            if self.vocabulary.words[words[index]].standing == OFFENSIVE:
                place += MAX_WEIGHT
            if total > MAX_WEIGHT or weights[index] == 0 or place < last_place:
                raise ValueError("weights must be positive, limited in sum, and in their order")
            last_place = place
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"there must be 1 to {MAX_DEPTH} guesses left")
        return Answers(first, &weights[0], &ordinary[0], <int>words.shape[0])

    cdef object playable(self, const int32_t[::1] legal, Terms terms):
        """Those of the legal words that may be played without fitting, best known first."""
        cdef const int32_t *first = checked(legal, self.size)
        cdef Job job = self.job(Cancel(), terms, UNLIMITED)
        cdef uint8_t[::1] allowed = np.zeros(self.size, np.uint8)
        result = np.empty(legal.shape[0] + 1, np.int32)
        cdef int32_t[::1] words = result
        cdef Py_ssize_t index, count = 0
        for index in range(legal.shape[0]):
            allowed[first[index]] = is_probe(&job, first[index])
        for index in range(self.size):
            words[count] = self.by_rank[index]
            count += allowed[self.by_rank[index]]
        return result[:count]

    cdef object as_tuple(self, Outcome outcome):
        named = outcome.danger != NO_DANGER
        danger = self.by_rank[outcome.danger % UNLIKELY_DANGER] if named else None
        return (
            outcome.guesses, outcome.all.lost, outcome.all.longest, outcome.ordinary.lost,
            outcome.ordinary.longest, danger,
        )

    def claim_memory(self):
        with nogil:
            memo_claim(&self.memo)

    def rank(self, sample, int depth, guesses, Cancel cancel not None):
        """A row of one-step measures for each guess; see rank.h."""
        cdef Answers answers = self.answers(sample, depth)
        if answers.count > MAX_RANKED_ANSWERS:
            raise ValueError("there are too many answers")
        cdef Guesses ranked = Guesses(checked(guesses, self.size), len(guesses))
        cdef Job job = self.job(cancel, PLAIN_TERMS, UNLIMITED)
        result = np.zeros((ranked.count, MEASURES), np.float32)
        cdef float[:, ::1] measures = result
        with nogil:
            rank_guesses(&job, answers, depth, ranked, &measures[0, 0])
        if job.out_of_memory:
            raise MemoryError
        return result


cdef class Root:
    """A position made ready for search, unless that was cancelled. See race.h."""

    cdef CRoot root
    cdef Kernel kernel
    cdef Terms terms
    cdef Guesses any_guesses
    cdef object playable, any_playable
    cdef readonly object guesses

    def __cinit__(self, Kernel kernel not None, sample, legal, int depth, terms, bint bare,
                  Cancel cancel not None):
        cdef Answers answers = kernel.answers(sample, depth)
        weight = int(sample.weights.sum())
        priced = terms.price * weight if terms.price < terms.loss_step else 0
        if not (
            min(terms.price, terms.precedence) >= 1 and 0 <= terms.tolerance < 1
            and depth * weight + priced < terms.loss_step
            and weight * terms.precedence * terms.price < C_NO_CUTOFF * 0.7
        ):
            raise ValueError("the terms do not suit these weights")
        self.kernel = kernel
        self.terms = Terms(
            terms.hard, False, terms.unfiltered, terms.price, terms.precedence, terms.loss_step,
            terms.tolerance, terms.safe_loss,
        )
        self.playable = self.any_playable = kernel.playable(legal, self.terms)
        self.any_guesses = Guesses(checked(self.any_playable, kernel.size), len(self.any_playable))
        if terms.everyday:
            self.terms.everyday = True
            self.playable = kernel.playable(legal, self.terms)
        cdef Guesses guesses = Guesses(checked(self.playable, kernel.size), len(self.playable))
        cdef Job job = kernel.job(cancel, self.terms, UNLIMITED)
        with nogil:
            root_init(&self.root, &job, answers, guesses, depth, bare)
        if job.out_of_memory:
            raise MemoryError
        self.guesses = np.empty(self.root.count, np.int32)
        cdef int32_t[::1] words = self.guesses
        for index in range(self.root.count):
            words[index] = self.root.words[index]

    def __dealloc__(self):
        root_free(&self.root)

    cdef Job job(self, Cancel cancel, int64_t work_limit):
        cdef Job job = self.kernel.job(cancel, self.terms, work_limit)
        job.any_guesses = self.any_guesses
        return job

    @property
    def ready(self):
        return self.root.frame != NULL

    def limit(self, int64_t least):
        """The most that a guess may cost and count as equal to the cheapest."""
        if not self.ready:
            raise ValueError("the root was cancelled")
        return within_tolerance(&self.root.node, least)

    def risks(self, Cancel cancel not None):
        """For each guess, how likely it is to walk into a trap; see risk.h."""
        if not (self.ready and self.root.count):
            raise ValueError("the root has no guesses")
        by_column = np.zeros(self.root.frame.column_count + LANES, np.float32)
        cdef float[::1] risks = by_column
        cdef float *first = &risks[0]
        cdef Job job = self.job(cancel, UNLIMITED)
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
        cdef Job job = self.job(cancel, work_limit)
        cdef Outcome outcome
        with nogil:
            outcome = root_choose(&self.root, &job, least, first_flag)
        if job.out_of_memory:
            raise MemoryError
        if job_stopped(&job):
            return job.work, None
        return job.work, (outcome.word, self.kernel.as_tuple(outcome))


cdef class Race:
    """That many of the root's most promising guesses, or words as letter codes to be played out."""

    cdef CRace race
    cdef Root root
    cdef readonly object costs

    def __cinit__(self, Root root not None, entrants, int width, int64_t least=C_NO_CUTOFF,
                  int64_t margin=0, bint losses_only=False):
        if not root.ready:
            raise ValueError("the root was cancelled")
        self.root = root
        own = isinstance(entrants, int)
        count = min(entrants, root.root.count) if own else self.enter(entrants)
        if self.race.words != NULL and not losses_only:
            self.race.outcomes = <Outcome *>malloc(count * sizeof(Outcome))
            if self.race.outcomes == NULL:
                raise MemoryError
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
        if letters.shape[1] != kernel.vocabulary.length or np.max(letters) >= kernel.alphabet:
            raise ValueError("the words must have the length and the letters of the kernel's")
        cdef Word *words = <Word *>malloc(letters.shape[0] * sizeof(Word))
        self.race.words = words
        if words == NULL:
            raise MemoryError
        for index in range(letters.shape[0]):
            word_init(&words[index], &letters[index, 0], kernel.vocabulary.length)
        return letters.shape[0]

    def outcome(self, size_t index):
        """What came of a word that was played; see outcome.h."""
        if self.race.outcomes == NULL or self.costs[index] < 0:
            raise ValueError("that word was not played out")
        return self.root.kernel.as_tuple(self.race.outcomes[index])

    def rewind(self, int threads):
        """Let that many runs take up what stopped runs left. No run may be under way."""
        race_rewind(&self.race, threads)

    def run(self, Cancel cancel not None, int64_t work_limit):
        """Search until no guess is left to take, and return the work done. Threads may share."""
        cdef Job job = self.root.job(cancel, work_limit)
        with nogil:
            race_run(&self.race, &job)
        if job.out_of_memory:
            raise MemoryError
        return job.work
