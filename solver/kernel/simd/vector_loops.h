/* Loops that are plain enough for any compiler to vectorise, so each instruction set includes them.
 */
#ifndef VECTOR_LOOPS_H
#define VECTOR_LOOPS_H

#include <string.h>

#include "simd/vector.h"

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
                for (int lane = 0; lane < LANES; lane++)
                    repeated[lane] |= -(uint32_t)(patterns[lane] == seen[lane]);
            }
            for (int lane = 0; lane < LANES; lane++)
                collisions[lane] += repeated[lane] & scan->weights[row];
            if (row % ROW_STEP == ROW_STEP - 1) alive = any_under(collisions, scan->cap);
        }
        if (alive) return report(scan, collisions), block;
    }
    return block;
}

#endif
