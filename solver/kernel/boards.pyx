# The search of several boards. _native.pyx includes this file.

cdef extern from "boards/playout.h" nogil:
    ctypedef struct Table:
        Room room
    ctypedef struct Outset:
        const int32_t *words
        Table table
        Answers boards[MAX_BOARDS]
        int open, shown, guesses_left
        const int32_t *marks
    ctypedef struct Games:
        int first, count
    ctypedef struct Sums:
        pass

    void table_init(Table *table, Job *job, Guesses words, int answer_count)
    void play_out(const Outset *outset, Job *job, const Word *guesses, int guess_count, Games games,
                  Sums *sums)

cdef extern from "boards/exact.h" nogil:
    enum: MOST_SLOTS, NEVER
    ctypedef struct Option:
        int32_t word
    ctypedef struct Layout:
        Option *options
        Room room
    ctypedef struct Worth:
        double loss, guesses
        int longest, option
    ctypedef struct CEndgame "Endgame":
        Layout layout

    void layout_init(Layout *layout, Job *job, const Answers *boards, int count, Guesses guesses)
    Worth endgame_value(CEndgame *endgame, Job *job, const Word *guess, int guesses_left)

MOST_ENDGAME_WORDS = MOST_SLOTS


cdef int fill_boards(Answers *filled, samples, int limit, int guesses_left) except -1:
    if not 0 < len(samples) <= MAX_BOARDS:
        raise ValueError("the game needs an open board")
    for index, sample in enumerate(samples):
        filled[index] = checked_answers(sample, limit, guesses_left)
    return <int>len(samples)


cdef class Playouts:
    """Games from one position. `words` may be guessed in them. The first of those, as many as
    there are `marks`, are the answers, and the boards give their places."""

    cdef Outset outset
    cdef Kernel kernel
    cdef object held

    def __cinit__(self, Kernel kernel not None, words, marks, boards, int shown, int guesses_left):
        cdef Guesses guesses = checked(words, kernel.size)
        cdef int answers = len(marks)
        if not answers <= guesses.count < 2**16:
            raise ValueError("too many words for a table")
        self.kernel, self.held = kernel, (words, marks, tuple(boards))
        self.outset.words, self.outset.marks = guesses.words, checked(marks, answers).words
        self.outset.open = fill_boards(self.outset.boards, boards, answers, guesses_left)
        self.outset.shown, self.outset.guesses_left = shown, guesses_left
        cdef Job job = kernel.job(NEVER_CANCELLED)
        with nogil:
            table_init(&self.outset.table, &job, guesses, answers)
        finished(&job)

    def __dealloc__(self):
        room_free(self.outset.table.room)

    def play(self, letters, int first, int count, Cancel cancel not None):
        """For each guess, two sums over these games: the guesses taken, and the games lost."""
        words, result = self.kernel.spelt(letters), np.zeros((len(letters), 2))
        cdef Job job = self.kernel.job(cancel)
        cdef Games games = Games(first, count)
        cdef const Word *guesses = <Word *>address(words)
        cdef Sums *sums = <Sums *>address(result)
        cdef int guess_count = len(words)
        with nogil:
            play_out(&self.outset, &job, guesses, guess_count, games, sums)
        finished(&job)
        return result


cdef class Endgame:
    """The exact search of one position, for one thread at a time."""

    cdef CEndgame endgame
    cdef Kernel kernel
    cdef int guesses_left

    def __cinit__(self, Kernel kernel not None, boards, int guesses_left, bint everyday):
        cdef Answers filled[MAX_BOARDS]
        cdef int count = fill_boards(filled, boards, kernel.size, guesses_left)
        answers = np.concatenate([board.words for board in boards])
        if len(answers) > MOST_SLOTS:
            raise ValueError("too many words for an exact search")
        self.kernel, self.guesses_left = kernel, guesses_left
        cdef Job job = kernel.job(NEVER_CANCELLED)
        job.terms.everyday = everyday
        playable = kernel.playable(&job, kernel.by_rank, answers)
        cdef Guesses guesses = checked(playable, kernel.size)
        with nogil:
            layout_init(&self.endgame.layout, &job, filled, count, guesses)
        finished(&job)

    def __dealloc__(self):
        room_free(self.endgame.layout.room)

    def value(self, letters, int64_t work_limit, Cancel cancel not None):
        """Of a guess, or else of the best: its word, the chance to lose, the mean guesses, and the
        most guesses unless it can lose. None if the search was cut short."""
        words = None if letters is None else self.kernel.spelt(letters[None])
        cdef const Word *guess = NULL if letters is None else <Word *>address(words)
        cdef Job job = self.kernel.job(cancel, work_limit)
        with nogil:
            worth = endgame_value(&self.endgame, &job, guess, self.guesses_left)
        if not finished(&job):
            return None
        word = self.endgame.layout.options[worth.option].word
        return word, worth.loss, worth.guesses, worth.longest if worth.longest < NEVER else None


cdef Cancel NEVER_CANCELLED = Cancel()
