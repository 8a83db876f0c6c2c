/* Loops that are plain enough for any compiler to vectorise, so each instruction set includes them. */
#ifndef VECTOR_LOOPS_H
#define VECTOR_LOOPS_H

#include <string.h>

#include "vector.h"

static ALWAYS_INLINE void usual_feedback(const GuessBlock *RESTRICT guesses, int blocks,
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

/* A tile that is not green is yellow if the answer's tiles that are not green hold more copies of
 * its letter than the guess's earlier ones ask for. */
static ALWAYS_INLINE void block_feedback(const GuessBlock *RESTRICT guesses, const Word *answer,
                                         Pattern *RESTRICT patterns) {
    const int length = answer->length;
    uint8_t open[MAX_LENGTH][LANES];
    for (int at = 0; at < length; at++)
        for (int lane = 0; lane < LANES; lane++)
            open[at][lane] = guesses->letters[at][lane] != answer->letters[at];
    memset(patterns, 0, LANES * sizeof *patterns);
    for (int at = length; at--;) {
        const uint8_t *letters = guesses->letters[at];
        int8_t spare[LANES] = {0};
        for (int other = 0; other < length; other++)
            for (int lane = 0; lane < LANES; lane++)
                spare[lane] += open[other][lane] & (letters[lane] == answer->letters[other]);
        for (int other = 0; other < at; other++)
            for (int lane = 0; lane < LANES; lane++)
                spare[lane] -= open[other][lane] & (letters[lane] == guesses->letters[other][lane]);
        for (int lane = 0; lane < LANES; lane++)
            patterns[lane] = 3 * patterns[lane] + (uint8_t)(open[at][lane] ? spare[lane] > 0 : 2);
    }
}

static ALWAYS_INLINE void feedback_blocks(const GuessBlock *guesses, int blocks, const Word *answer,
                                          uint8_t *cells) {
    if (answer->length == USUAL_LENGTH) {
        usual_feedback(guesses, blocks, answer, cells);
        return;
    }
    for (int block = 0; block < blocks; block++) {
        Pattern patterns[LANES];
        block_feedback(&guesses[block], answer, patterns);
        if (is_wide(answer->length)) memcpy(cells + block * sizeof patterns, patterns, sizeof patterns);
        else for (int lane = 0; lane < LANES; lane++) cells[block * LANES + lane] = (uint8_t)patterns[lane];
    }
}

static ALWAYS_INLINE bool any_under(const uint32_t *collisions, uint32_t cap) {
    uint32_t under = 0;
    for (int lane = 0; lane < LANES; lane++) under |= collisions[lane] < cap;
    return under;
}

/* Illegal guesses start at the cap. Returns whether the block has a legal one. */
static ALWAYS_INLINE bool start_block(const Scan *scan, int block, uint32_t *collisions) {
    uint32_t legal = scan->legal ? scan->legal[block] : UINT32_MAX;
    if (!legal) return false;
    for (int lane = 0; lane < LANES; lane++) collisions[lane] = legal >> lane & 1 ? 0 : scan->cap;
    return true;
}

static ALWAYS_INLINE void report(Scan *scan, const uint32_t *collisions) {
    scan->found = 0;
    for (int lane = 0; lane < LANES; lane++) {
        scan->found |= (uint32_t)(collisions[lane] < scan->cap) << lane;
        scan->collisions[lane] = (uint16_t)collisions[lane];
    }
}

static ALWAYS_INLINE int scan_wide_pairs(Scan *scan, int block) {
    uint32_t collisions[LANES];
    for (; block < scan->block_count; block++) {
        bool alive = start_block(scan, block, collisions);
        for (int row = 0; alive && row < scan->row_count; row++) {
            const Pattern *patterns = (const Pattern *)scan->rows[row] + block * LANES;
            uint32_t repeated[LANES] = {0};
            for (int earlier = 0; earlier < row; earlier++) {
                const Pattern *seen = (const Pattern *)scan->rows[earlier] + block * LANES;
                for (int lane = 0; lane < LANES; lane++) repeated[lane] |= -(uint32_t)(patterns[lane] == seen[lane]);
            }
            for (int lane = 0; lane < LANES; lane++) collisions[lane] += repeated[lane] & scan->weights[row];
            if (row % ROW_STEP == ROW_STEP - 1) alive = any_under(collisions, scan->cap);
        }
        if (alive) return report(scan, collisions), block;
    }
    return block;
}

#endif
