/* The two inner loops, each working on a block of 32 guesses at a time. */
#ifndef VECTOR_H
#define VECTOR_H

#include <stddef.h>

#include "words.h"

enum {
    LANES = 32,
    ROW_STEP = 4,        /* a scan takes its rows four at a time */
    MAX_PAIRWISE = 224,  /* past this many rows a linear count beats comparing pairs */
    MAX_CAP = UINT16_MAX,
    STRIP = 2 * LANES,   /* labels are stored a cache line at a time; see labels.h */
    RARE_LABEL = 0x0f,
};

/* The letters of 32 guesses, position by position. */
typedef struct {
    uint8_t letters[LENGTH][LANES];
} GuessBlock;

/* A pass over the feedback table that looks for guesses with few collisions. A row collides
 * when an earlier row has the same pattern, and adds its weight to that guess's count. */
typedef struct {
    const uint8_t *const *rows; /* padded to a multiple of ROW_STEP with rows of no weight */
    const uint16_t *weights;
    int row_count;
    int block_count;
    const uint32_t *legal; /* one bit a guess, or NULL for all */
    uint32_t cap;          /* guesses that reach this count are of no interest */

    uint32_t found; /* the lanes of the returned block that stayed under the cap */
    uint16_t collisions[LANES];
} Scan;

typedef struct {
    void (*feedback)(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *patterns);
    /* The first block from `block` on with a guess under the cap, or block_count. */
    int (*scan)(Scan *scan, int block);
    /* The guesses of a strip of labels that may get more than `most` patterns on these rows. Each
     * rare pattern counts as new, so none is missed. `next` is the distance to the next strip.
     * NULL where a scan is as fast without it. */
    uint64_t (*sieve)(const uint8_t *strip, const int32_t *rows, int count, int most, size_t next);
} Vector;

extern const Vector PORTABLE_VECTOR;
const Vector *fastest_vector(void);

/* Like Vector.scan, for any number of rows. */
int scan_linear(Scan *scan, int block);

static inline int blocks_for(int guesses) { return (guesses + LANES - 1) / LANES; }

/* Fills whole blocks: the last one is padded with the first guess. */
void pack_guesses(const Lexicon *lexicon, const int32_t *guesses, int count, GuessBlock *blocks);

/* Plain enough for any compiler to vectorise, so each instruction set just includes it. */
static ALWAYS_INLINE void feedback_blocks(const GuessBlock *RESTRICT guesses, int blocks,
                                          const Word *answer, uint8_t *RESTRICT patterns) {
    const uint8_t a0 = answer->letters[0], a1 = answer->letters[1], a2 = answer->letters[2],
                  a3 = answer->letters[3], a4 = answer->letters[4];
    for (int block = 0; block < blocks; block++, guesses++, patterns += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            const uint8_t g0 = guesses->letters[0][lane], g1 = guesses->letters[1][lane],
                          g2 = guesses->letters[2][lane], g3 = guesses->letters[3][lane],
                          g4 = guesses->letters[4][lane];
#define MASK(condition) ((int8_t)-(condition))
            const int8_t open0 = MASK(g0 != a0), open1 = MASK(g1 != a1), open2 = MASK(g2 != a2),
                         open3 = MASK(g3 != a3), open4 = MASK(g4 != a4);
            /* Masks are -1, so these sums are negated counts of copies that are not green. */
#define SAME(letter, other, open) (MASK(letter == other) & open)
#define UNUSED(g)                                                                                \
    (int8_t)(SAME(g, a0, open0) + SAME(g, a1, open1) + SAME(g, a2, open2) + SAME(g, a3, open3) + \
             SAME(g, a4, open4))
#define DIGIT(g, open, earlier, place) \
    ((~open & (2 * place)) | (open & MASK(UNUSED(g) < (int8_t)(earlier)) & place))
            patterns[lane] = (uint8_t)(
                DIGIT(g0, open0, 0, 1) + DIGIT(g1, open1, SAME(g1, g0, open0), 3) +
                DIGIT(g2, open2, SAME(g2, g0, open0) + SAME(g2, g1, open1), 9) +
                DIGIT(g3, open3, SAME(g3, g0, open0) + SAME(g3, g1, open1) + SAME(g3, g2, open2),
                      27) +
                DIGIT(g4, open4,
                      SAME(g4, g0, open0) + SAME(g4, g1, open1) + SAME(g4, g2, open2) +
                          SAME(g4, g3, open3),
                      81));
#undef DIGIT
#undef UNUSED
#undef SAME
#undef MASK
        }
    }
}

#endif
