/* The inner loops, each working on a block of 32 guesses at a time. */
#pragma once

#include "base/words.h"

enum {
    LANES = 32,
    ROW_STEP = 4,       /* a scan takes its rows four at a time */
    MAX_PAIRWISE = 224, /* past this many rows a linear count beats comparing pairs */
    BYTE_PATTERNS = 243,
    PATTERN_ROOM = 256,
    MAX_CAP = UINT16_MAX,
    BATCH_SETS = 8 * LANES,
    SCORE_BITS = 8,
    DEMAND_BITS = 4,
    COLUMNS_AT_ONCE = 4,
    MARK_ROOM = PATTERN_ROOM + 10, /* the extra keeps the columns off the same cache sets */
    NO_GUESS = -1,
};

/* A table's cell is a byte if the patterns fit one. Otherwise it is wide, a whole Pattern. */
static inline bool is_wide(int length) { return length > USUAL_LENGTH; }
static inline size_t cell_bytes(int length) { return is_wide(length) ? sizeof(Pattern) : 1; }

static ALWAYS_INLINE Pattern pattern_at(const uint8_t *row, size_t column, bool wide) {
    return wide ? ((const Pattern *)row)[column] : row[column];
}

/* The letters of 32 guesses, position by position. */
typedef struct {
    uint8_t letters[MAX_LENGTH][LANES];
} GuessBlock;

/* A pass over the feedback table that looks for guesses with few collisions. A row collides
 * when `crowd` earlier rows have the same pattern, and adds its weight to that guess's count. */
typedef struct {
    const uint8_t *const *rows; /* padded to a multiple of ROW_STEP with rows of no weight */
    const uint16_t *weights;
    int row_count;
    int crowd; /* more than 1 only for bytes that are compared in pairs */
    bool wide;
    uint8_t *seen; /* a zero for each pattern, which a scan leaves as it found it */
    int block_count;
    const uint32_t *legal; /* one bit a guess, or NULL for all */
    uint32_t cap;          /* guesses that reach this count are of no interest */

    uint32_t found; /* the lanes of the returned block that stayed under the cap */
    uint16_t collisions[LANES];
} Scan;

/* A table of bytes, turned so that each guess's patterns lie together. */
typedef struct {
    int row_count;
    uint8_t *cells;
    uint8_t *patterns; /* those that each column has, one column after the other */
    int32_t *starts;   /* where each column's patterns start, and where the last ones end */
} Columns;

static inline const uint8_t *column_cells(const Columns *columns, int column) {
    return columns->cells + (size_t)column * columns->row_count;
}

static inline int group_count(const Columns *columns, int column) {
    return columns->starts[column + 1] - columns->starts[column];
}

/* A register's worth of bits. */
typedef struct {
    uint8_t bytes[LANES];
} Bits;

static inline void set_bit(Bits *bits, unsigned bit) { bits->bytes[bit / 8] |= 1 << bit % 8; }

/* Many sets of a frame's answers, to be scanned together. A guess scores on a set the number of
 * groups that it makes of it, and one more if it is in the set. Each Bits has a bit for each
 * set, and an array of them, lowest first, holds a number for each. */
typedef struct {
    const Vocabulary *vocabulary;
    const Columns *columns;
    const int32_t *words; /* of each column */
    int set_count;
    Bits *holding;   /* for each row, the sets that hold it */
    Bits *demanding; /* for each feature, the sets where hard mode demands it; otherwise NULL */
    Bits demand_count[DEMAND_BITS];
    Bits best[SCORE_BITS];
    Bits *marks; /* MARK_ROOM for each of COLUMNS_AT_ONCE, clear between passes */
} Batch;

typedef struct {
    void (*feedback)(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *cells);
    /* The first block from `block` on with a guess under the cap, or block_count. It compares pairs
     * of rows, of bytes. */
    int (*scan)(Scan *scan, int block);
    /* The first bit that all the listed entries of a chunk have, counting through the chunks. It is
     * NO_GUESS if there is none. */
    int (*first_in_all)(const Bits *chunks, int chunk_size, int chunk_count, const uint16_t *listed,
                        int count);
    /* Raises each set's best score by the legal guesses among these, a multiple of COLUMNS_AT_ONCE.
     * This and the next are NULL where scans of one set are as fast as a batch. */
    void (*best_scores)(Batch *batch, const int32_t *columns, int count);
    /* Lists and counts the places of a value among these bytes. It reads up to 2 * LANES more. */
    int (*find_all)(const uint8_t *bytes, int count, uint8_t value, int32_t *places);
} Vector;

extern const Vector PORTABLE_VECTOR;
const Vector *fastest_vector(void);

/* Like Vector.scan, for any number of rows and for wide cells. */
int scan_linear(Scan *scan, int block);

static inline int blocks_for(int guesses) { return (guesses + LANES - 1) / LANES; }

/* The block of guesses from `first` on. Past the last guess it repeats the list's first. */
void pack_guesses(const Vocabulary *vocabulary, Guesses guesses, int first, GuessBlock *block);
