/* The inner loops in plain C, for processors that have neither AVX2 nor NEON. */
#include "simd/vector_loops.h"

void pack_guesses(const Vocabulary *vocabulary, const int32_t *guesses, int count,
                  GuessBlock *blocks) {
    for (int column = 0; column < blocks_for(count) * LANES; column++) {
        const Word *guess = &vocabulary->words[guesses[column < count ? column : 0]];
        for (int position = 0; position < vocabulary->length; position++)
            blocks[column / LANES].letters[position][column % LANES] = guess->letters[position];
    }
}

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
#define UNUSED(g)                                                                                  \
    (int8_t)(SAME(g, a0, open0) + SAME(g, a1, open1) + SAME(g, a2, open2) + SAME(g, a3, open3) +   \
             SAME(g, a4, open4))
#define DIGIT(g, open, earlier, place)                                                             \
    ((~open & (2 * place)) | (open & MASK(UNUSED(g) < (int8_t)(earlier)) & place))
            patterns[lane] =
                (uint8_t)(DIGIT(g0, open0, 0, 1) + DIGIT(g1, open1, SAME(g1, g0, open0), 3) +
                          DIGIT(g2, open2, SAME(g2, g0, open0) + SAME(g2, g1, open1), 9) +
                          DIGIT(g3, open3,
                                SAME(g3, g0, open0) + SAME(g3, g1, open1) + SAME(g3, g2, open2),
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

static void feedback(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *cells) {
    if (answer->length == USUAL_LENGTH) {
        usual_feedback(guesses, blocks, answer, cells);
        return;
    }
    for (int block = 0; block < blocks; block++) {
        Pattern patterns[LANES];
        block_feedback(&guesses[block], answer, patterns);
        if (is_wide(answer->length))
            memcpy(cells + block * sizeof patterns, patterns, sizeof patterns);
        else
            for (int lane = 0; lane < LANES; lane++)
                cells[block * LANES + lane] = (uint8_t)patterns[lane];
    }
}

static int scan_pairwise(Scan *scan, int block) {
    if (scan->wide) return scan_wide_pairs(scan, block);
    uint8_t seen[MAX_PAIRWISE][LANES];
    uint32_t collisions[LANES];
    for (; block < scan->block_count; block++) {
        bool alive = start_block(scan, block, collisions);
        for (int row = 0; alive && row < scan->row_count; row++) {
            uint8_t patterns[LANES], copies[LANES] = {0};
            memcpy(patterns, scan->rows[row] + block * LANES, LANES);
            for (int earlier = 0; earlier < row; earlier++)
                for (int lane = 0; lane < LANES; lane++)
                    copies[lane] += patterns[lane] == seen[earlier][lane];
            memcpy(seen[row], patterns, LANES);
            for (int lane = 0; lane < LANES; lane++)
                collisions[lane] += copies[lane] >= scan->crowd ? scan->weights[row] : 0;
            if (row % ROW_STEP == ROW_STEP - 1) alive = any_under(collisions, scan->cap);
        }
        if (alive) return report(scan, collisions), block;
    }
    return block;
}

/* Wide patterns are too many for each lane to have its own marks, so the lanes take turns. */
static int scan_wide_linear(Scan *scan, int block) {
    uint32_t collisions[LANES];
    for (; block < scan->block_count; block++) {
        if (!start_block(scan, block, collisions)) continue;
        for (int lane = 0; lane < LANES; lane++) {
            const size_t column = (size_t)block * LANES + lane;
            int row = 0;
            for (; row < scan->row_count && collisions[lane] < scan->cap; row++) {
                uint8_t *before = &scan->seen[pattern_at(scan->rows[row], column, true)];
                collisions[lane] += *before * scan->weights[row];
                *before = 1;
            }
            while (row--) scan->seen[pattern_at(scan->rows[row], column, true)] = 0;
        }
        if (any_under(collisions, scan->cap)) return report(scan, collisions), block;
    }
    return block;
}

int scan_linear(Scan *scan, int block) {
    if (scan->wide) return scan_wide_linear(scan, block);
    uint32_t collisions[LANES];
    for (; block < scan->block_count; block++) {
        bool alive = start_block(scan, block, collisions);
        int8_t seen[LANES][256] = {{0}};
        for (int row = 0; alive && row < scan->row_count; row++) {
            const uint8_t *patterns = scan->rows[row] + block * LANES;
            const int weight = scan->weights[row];
            prefetch(patterns + 2 * LANES);
            for (int lane = 0; lane < LANES; lane++) {
                int8_t *before = &seen[lane][patterns[lane]];
                collisions[lane] += (uint32_t)(*before & weight);
                *before = -1;
            }
            if (row % ROW_STEP == ROW_STEP - 1) alive = any_under(collisions, scan->cap);
        }
        if (alive) return report(scan, collisions), block;
    }
    return block;
}

static int first_in_all(const Bits *chunks, int chunk_size, int chunk_count, const uint16_t *listed,
                        int count) {
    for (int chunk = 0; chunk < chunk_count; chunk++, chunks += chunk_size) {
        Bits common = chunks[listed[0]];
        for (int index = 1; index < count; index++)
            for (int lane = 0; lane < LANES; lane++)
                common.bytes[lane] &= chunks[listed[index]].bytes[lane];
        uint8_t any = 0;
        for (int lane = 0; lane < LANES; lane++) any |= common.bytes[lane];
        for (int lane = 0; any && lane < LANES; lane++)
            if (common.bytes[lane])
                return 8 * (chunk * LANES + lane) + lowest_bit(common.bytes[lane]);
    }
    return NO_GUESS;
}

const Vector PORTABLE_VECTOR = {feedback, scan_pairwise, first_in_all, NULL, NULL};
