/* The loops in plain C: all of them for processors without AVX2 or NEON, and the linear scans. */
#include "simd/lanes_plain.h"
#include "simd/loops.h"

void pack_guesses(const Vocabulary *vocabulary, Guesses guesses, int first, GuessBlock *block) {
    for (int lane = 0; lane < LANES; lane++) {
        const int word = guesses.words[first + lane < guesses.count ? first + lane : 0];
        for (int position = 0; position < vocabulary->length; position++)
            block->letters[position][lane] = vocabulary->words[word].letters[position];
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

const Vector PORTABLE_VECTOR = {feedback, scan_pairwise, first_in_all, NULL, NULL};
