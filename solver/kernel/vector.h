/* The two inner loops, each working on a block of 32 guesses at a time. */
#ifndef VECTOR_H
#define VECTOR_H

#include "words.h"

enum {
    LANES = 32,
    ROW_STEP = 4,       /* a scan takes its rows four at a time */
    MAX_PAIRWISE = 224, /* past this many rows a linear count beats comparing pairs */
    MAX_WIDE_PAIRWISE = 48,
    BYTE_PATTERNS = 243,
    MAX_CAP = UINT16_MAX,
    STRIP = 2 * LANES, /* labels are stored a cache line at a time; see labels.h */
    RARE_LABEL = 0x0f,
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

typedef struct {
    void (*feedback)(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *cells);
    /* The first block from `block` on with a guess under the cap, or block_count. */
    int (*scan)(Scan *scan, int block);
    /* The guesses of a strip of labels that may get more than `most` patterns on these rows. Each
     * rare pattern counts as new, so none is missed. `next` is the distance to the next strip.
     * NULL where a scan is as fast without it. */
    uint64_t (*sieve)(const uint8_t *strip, const int32_t *rows, int count, int most, size_t next);
} Vector;

extern const Vector PORTABLE_VECTOR;
const Vector *fastest_vector(void);

static inline bool suits_pairs(const Scan *scan) {
    return scan->row_count <= (scan->wide ? MAX_WIDE_PAIRWISE : MAX_PAIRWISE);
}

/* Like Vector.scan, for any number of rows. */
int scan_linear(Scan *scan, int block);

static inline int blocks_for(int guesses) { return (guesses + LANES - 1) / LANES; }

/* Fills whole blocks: the last one is padded with the first guess. */
void pack_guesses(const Lexicon *lexicon, const int32_t *guesses, int count, GuessBlock *blocks);

#endif
