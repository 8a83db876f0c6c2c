#include "census.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_SETS = 1 << USUAL_LENGTH, MARKS = 256 };

struct Census {
    uint8_t with_grey[TILE_SETS]; /* for each set of tiles, one bit a tile */
};

static void mark_patterns(const uint8_t *const *rows, int count, int column, uint8_t *RESTRICT marks) {
    memset(marks, 0, MARKS);
    for (int row = 0; row < count; row += ROW_STEP)
        for (int next = row; next < row + ROW_STEP; next++) marks[rows[next][column]] = 1;
}

static void count_by_greys(const uint8_t *marks, Census *census) {
    for (int pattern = 0; pattern < BYTE_PATTERNS; pattern++) {
        int greys = 0;
        for (int tile = 0, digits = pattern; tile < USUAL_LENGTH; tile++, digits /= 3)
            greys |= (digits % 3 == 0) << tile;
        census->with_grey[greys] += marks[pattern];
    }
    /* A pattern counts for every part of its grey tiles too. */
    for (int tile = 1; tile < TILE_SETS; tile *= 2)
        for (int tiles = 0; tiles < TILE_SETS; tiles++)
            if (!(tiles & tile)) census->with_grey[tiles] += census->with_grey[tiles | tile];
}

Census *take_census(const Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    Census *census = calloc((size_t)blocks * LANES, sizeof *census);
    for (int block = 0; census && block < blocks; block++) {
        uint8_t marks[LANES][MARKS] = {{0}};
        for (int row = 0; row < frame->row_count; row++)
            for (int lane = 0; lane < LANES; lane++) marks[lane][frame_row(frame, row)[block * LANES + lane]] = 1;
        for (int lane = 0; lane < LANES; lane++) count_by_greys(marks[lane], &census[block * LANES + lane]);
    }
    return census;
}

static void find_absent_letters(const Job *job, const Node *node, bool *absent) {
    memset(absent, true, MAX_ALPHABET);
    for (int member = 0; member < node->count; member++) {
        const Word *answer = column_word(job, node->frame, node->members[member]);
        for (int tile = 0; tile < answer->length; tile++) absent[answer->letters[tile]] = false;
    }
}

int find_most_groups(Searcher *searcher, const Node *node, const uint32_t *legal, int block_count, int *groups) {
    bool absent[MAX_ALPHABET];
    find_absent_letters(&searcher->job, node, absent);
    int best = NO_COLUMN;
    for (int block = 0; block < block_count && !job_stopped(&searcher->job); block++) {
        for (uint32_t lanes = legal[block]; lanes; lanes &= lanes - 1) {
            const int column = block * LANES + lowest_bit(lanes);
            const uint8_t *with_grey = searcher->census[column].with_grey;
            if (with_grey[0] <= *groups) continue;
            const Word *guess = column_word(&searcher->job, node->frame, column);
            int greys = 0;
            for (int tile = 0; tile < guess->length; tile++) greys |= absent[guess->letters[tile]] << tile;
            if (with_grey[greys] <= *groups) continue;
            uint8_t marks[MARKS], count = 0;
            mark_patterns(searcher->rows, node->count, column, marks);
            for (int pattern = 0; pattern < MARKS; pattern++) count += marks[pattern];
            if (count > *groups) *groups = count, best = column;
        }
    }
    return best;
}
