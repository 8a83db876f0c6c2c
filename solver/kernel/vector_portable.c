/* The inner loops in plain C, for ARM and for x86 processors without AVX2. */
#include "vector_loops.h"

void pack_guesses(const Lexicon *lexicon, const int32_t *guesses, int count, GuessBlock *blocks) {
    for (int column = 0; column < blocks_for(count) * LANES; column++) {
        const Word *guess = &lexicon->words[guesses[column < count ? column : 0]];
        for (int position = 0; position < lexicon->length; position++)
            blocks[column / LANES].letters[position][column % LANES] = guess->letters[position];
    }
}

static void feedback(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *patterns) {
    feedback_blocks(guesses, blocks, answer, patterns);
}

static int scan_pairwise(Scan *scan, int block) {
    if (scan->wide) return scan_wide_pairs(scan, block);
    uint8_t seen[MAX_PAIRWISE][LANES];
    uint32_t collisions[LANES];
    for (; block < scan->block_count; block++) {
        bool alive = start_block(scan, block, collisions);
        for (int row = 0; alive && row < scan->row_count; row++) {
            uint8_t patterns[LANES], repeated[LANES] = {0};
            memcpy(patterns, scan->rows[row] + block * LANES, LANES);
            for (int earlier = 0; earlier < row; earlier++)
                for (int lane = 0; lane < LANES; lane++)
                    repeated[lane] |= (uint8_t)-(patterns[lane] == seen[earlier][lane]);
            memcpy(seen[row], patterns, LANES);
            for (int lane = 0; lane < LANES; lane++)
                collisions[lane] += (uint16_t)((int8_t)repeated[lane] & scan->weights[row]);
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

const Vector PORTABLE_VECTOR = {feedback, scan_pairwise, NULL};
