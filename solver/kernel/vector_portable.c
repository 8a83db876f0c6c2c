/* The inner loops in plain C, for ARM and for x86 processors without AVX2. */
#include <string.h>

#include "vector.h"

void pack_guesses(const Lexicon *lexicon, const int32_t *guesses, int count, GuessBlock *blocks) {
    for (int column = 0; column < blocks_for(count) * LANES; column++) {
        const Word *guess = &lexicon->words[guesses[column < count ? column : 0]];
        for (int position = 0; position < LENGTH; position++)
            blocks[column / LANES].letters[position][column % LANES] = guess->letters[position];
    }
}

static void feedback(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *patterns) {
    feedback_blocks(guesses, blocks, answer, patterns);
}

static bool any_under(const uint32_t *collisions, uint32_t cap) {
    uint32_t under = 0;
    for (int lane = 0; lane < LANES; lane++) under |= collisions[lane] < cap;
    return under;
}

/* Illegal guesses start at the cap. Returns whether the block has a legal one. */
static bool start_block(const Scan *scan, int block, uint32_t *collisions) {
    uint32_t legal = scan->legal ? scan->legal[block] : UINT32_MAX;
    if (!legal) return false;
    for (int lane = 0; lane < LANES; lane++) collisions[lane] = legal >> lane & 1 ? 0 : scan->cap;
    return true;
}

static void report(Scan *scan, const uint32_t *collisions) {
    scan->found = 0;
    for (int lane = 0; lane < LANES; lane++) {
        scan->found |= (uint32_t)(collisions[lane] < scan->cap) << lane;
        scan->collisions[lane] = (uint16_t)collisions[lane];
    }
}

static int scan_pairwise(Scan *scan, int block) {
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

int scan_linear(Scan *scan, int block) {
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
