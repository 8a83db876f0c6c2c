# The search of several boards. _native.pyx includes this file.

cdef extern from "boards/parts.h" nogil:
    ctypedef struct Parts:
        int word_count, length
    ctypedef struct Board:
        const int32_t *words
        const uint32_t *weights
        int count
    bint parts_init(Parts *parts, const uint8_t *letters, int word_count, int length)
    void parts_free(Parts *parts)

cdef extern from "boards/measures.h" nogil:
    enum: BOARD_MEASURES
    bint measure_guesses(const Parts *parts, Board board, const uint8_t *counted,
                         const int32_t *guesses, int count, float *measures, const int64_t *cancel)

cdef extern from "boards/playout.h" nogil:
    ctypedef struct Table:
        int answer_count
    ctypedef struct Outset:
        const Parts *parts
        const int32_t *words
        Table table
        Board boards[MAX_BOARDS]
        int open, shown, guesses_left
        const int32_t *marks
    ctypedef struct Games:
        int first, count
    bint table_init(Table *table, const Parts *parts, const int32_t *words, int answer_count,
                    int word_count)
    void table_free(Table *table)
    bint play_out(const Outset *outset, const uint8_t *guesses, int guess_count, Games games,
                  double *taken, double *lost, const int64_t *cancel)

cdef extern from "boards/exact.h" nogil:
    enum: MOST_SLOTS, NEVER
    ctypedef struct Manners:
        const int32_t *by_fame
        const uint8_t *standings
        const uint8_t *probes
    ctypedef struct Option:
        int32_t word
    ctypedef struct Layout:
        Option *options
    ctypedef struct Worth:
        double loss, guesses
        int longest, option
    ctypedef struct CEndgame "Endgame":
        Layout layout
        const int64_t *cancel
        int64_t work_left
    bint layout_init(Layout *layout, const Parts *parts, const Board *boards, int board_count,
                     Manners manners)
    bint endgame_init(CEndgame *endgame)
    void endgame_free(CEndgame *endgame)
    bint endgame_stopped(const CEndgame *endgame)
    Worth endgame_best(CEndgame *endgame, int guesses_left)
    Worth endgame_value(CEndgame *endgame, const uint8_t *letters, int guesses_left)

MOST_ENDGAME_WORDS = MOST_SLOTS


cdef Board checked_board(const int32_t[::1] words, const uint32_t[::1] weights, int limit) except *:
    cdef int64_t total = 0
    cdef Py_ssize_t place
    if words.shape[0] != weights.shape[0] or words.shape[0] > min(limit, 0xFFFF):
        raise ValueError("a board has up to 65,535 distinct words, each with a weight")
    for place in range(weights.shape[0]):
        total += weights[place]
        if not weights[place] or (place and weights[place] > weights[place - 1]):
            raise ValueError("weights are above zero, and the heaviest comes first")
    if total >> 32:
        raise ValueError("the weights are too large")
    return Board(checked(words, limit), &weights[0], <int>words.shape[0])


cdef int fill_boards(Board *filled, boards, int limit, int guesses_left) except -1:
    if not (0 < len(boards) <= MAX_BOARDS and 0 < guesses_left < NEVER):
        raise ValueError("the game needs an open board and a guess")
    for index, board in enumerate(boards):
        filled[index] = checked_board(board[0], board[1], limit)
    return <int>len(boards)


cdef int allocated(bint ready) except -1 nogil:
    if not ready:
        with gil:
            raise MemoryError
    return 0


cdef class Words:
    """A list of words as letter codes."""

    cdef Parts parts
    cdef const uint8_t[:, ::1] letters

    def __cinit__(self, const uint8_t[:, ::1] letters):
        check_letters(letters)
        self.letters = letters
        cdef const uint8_t *first = &letters[0, 0]
        with nogil:
            allocated(
                parts_init(&self.parts, first, <int>letters.shape[0], <int>letters.shape[1])
            )

    def __dealloc__(self):
        parts_free(&self.parts)

    def measure(self, board, const uint8_t[::1] counted, const int32_t[::1] guesses,
                Cancel cancel not None):
        """A row for each of the measures in boards/measures.h."""
        cdef Board answers = checked_board(board[0], board[1], self.parts.word_count)
        cdef const int32_t *words = checked(guesses, self.parts.word_count)
        cdef const uint8_t *marks = &counted[answers.count - 1] - (answers.count - 1)
        cdef int count = <int>guesses.shape[0]
        result = np.zeros((BOARD_MEASURES, count), np.float32)
        cdef float[:, ::1] measures = result
        cdef float *first = &measures[0, 0]
        with nogil:
            allocated(
                measure_guesses(&self.parts, answers, marks, words, count, first, &cancel.flag)
            )
        return result


cdef class Playouts:
    """Games from one position. `words` may be guessed in them. The first of those, as many as
    there are `marks`, are the answers, and the boards give their places."""

    cdef Outset outset
    cdef object held

    def __cinit__(self, Words listed not None, const int32_t[::1] words, const int32_t[::1] marks,
                  boards, int shown, int guesses_left):
        cdef int answers = <int>marks.shape[0], count = <int>words.shape[0]
        cdef Outset *outset = &self.outset
        if not answers <= count < 2**16:
            raise ValueError("too many words for a table")
        self.held = listed, words, marks, tuple(boards)
        outset.parts = &listed.parts
        outset.words = checked(words, listed.parts.word_count)
        outset.marks = checked(marks, answers)
        outset.open = fill_boards(outset.boards, boards, answers, guesses_left)
        outset.shown, outset.guesses_left = shown, guesses_left
        with nogil:
            allocated(table_init(&outset.table, outset.parts, outset.words, answers, count))

    def __dealloc__(self):
        table_free(&self.outset.table)

    def play(self, const uint8_t[:, ::1] guesses, int first, int count, Cancel cancel not None):
        """Two rows of sums over these games: the guesses taken, and the games lost."""
        if guesses.shape[1] != self.outset.parts.length:
            raise ValueError("a guess has the wrong length")
        cdef int guess_count = <int>guesses.shape[0]
        result = np.zeros((2, guess_count))
        cdef double[:, ::1] sums = result
        cdef const uint8_t *letters = &guesses[0, 0]
        cdef double *taken = &sums[0, 0]
        cdef double *lost = &sums[1, 0]
        cdef Games games = Games(first, count)
        with nogil:
            allocated(
                play_out(&self.outset, letters, guess_count, games, taken, lost, &cancel.flag)
            )
        return result


cdef class Endgame:
    """The exact search of one position, for one thread at a time.

    A value is the chance to lose, the mean guesses, and the most guesses unless it can lose.
    """

    cdef CEndgame endgame
    cdef Words listed
    cdef int guesses_left

    def __cinit__(self, Words listed not None, boards, int guesses_left,
                  const int32_t[::1] by_fame, everyday, offensive, const uint8_t[::1] probes):
        cdef const uint8_t[::1] standings = standings_of(everyday, offensive)
        cdef int size = listed.parts.word_count
        cdef Board filled[MAX_BOARDS]
        cdef int count = fill_boards(filled, boards, size, guesses_left)
        if sum(len(board[0]) for board in boards) > MOST_SLOTS:
            raise ValueError("too many words for an exact search")
        if not by_fame.shape[0] == standings.shape[0] == probes.shape[0] == size:
            raise ValueError("each word needs its manners")
        cdef Manners manners = Manners(checked(by_fame, size), &standings[0], &probes[0])
        cdef Layout *layout = &self.endgame.layout
        self.listed, self.guesses_left = listed, guesses_left
        with nogil:
            allocated(endgame_init(&self.endgame))
            allocated(layout_init(layout, &listed.parts, filled, count, manners))

    def __dealloc__(self):
        endgame_free(&self.endgame)

    def best(self, int64_t work, Cancel cancel not None):
        """The best word and its value, or None if the search was cut short."""
        cdef Worth value
        self.endgame.cancel, self.endgame.work_left = &cancel.flag, work
        with nogil:
            value = endgame_best(&self.endgame, self.guesses_left)
        if endgame_stopped(&self.endgame):
            return None
        return self.endgame.layout.options[value.option].word, unpacked(value)

    def value(self, const uint8_t[::1] guess, int64_t work, Cancel cancel not None):
        """None if the search was cut short."""
        if guess.shape[0] != self.listed.parts.length:
            raise ValueError("the guess has the wrong length")
        cdef const uint8_t *letters = &guess[0]
        cdef Worth value
        self.endgame.cancel, self.endgame.work_left = &cancel.flag, work
        with nogil:
            value = endgame_value(&self.endgame, letters, self.guesses_left)
        return None if endgame_stopped(&self.endgame) else unpacked(value)


cdef tuple unpacked(Worth value):
    return value.loss, value.guesses, value.longest if value.longest < NEVER else None
