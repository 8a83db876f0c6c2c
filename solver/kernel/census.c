#include "census.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_SETS = 1 << USUAL_LENGTH, MARKS = 256, AT_ONCE = 4 };

struct Census {
    uint8_t with_grey[TILE_SETS]; /* for each set of tiles, one bit a tile */
};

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
            for (int lane = 0; lane < LANES; lane++)
                marks[lane][frame_row(frame, row)[block * LANES + lane]] = 1;
        for (int lane = 0; lane < LANES; lane++)
            count_by_greys(marks[lane], &census[block * LANES + lane]);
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

static int most_patterns(const Searcher *searcher, const bool *absent, int column) {
    const uint8_t *letters = column_word(&searcher->job, searcher->root, column)->letters;
    int greys = 0;
    /* Past a word's end, every pattern is grey. */
    for (int tile = 0; tile < USUAL_LENGTH; tile++) greys |= absent[letters[tile]] << tile;
    return searcher->census[column].with_grey[greys];
}

int census_most_groups(const Searcher *searcher, const Node *node) {
    bool absent[MAX_ALPHABET];
    find_absent_letters(&searcher->job, node, absent);
    int most = 0;
    for (int column = 0; column < node->frame->column_count; column++) {
        if (searcher->census[column].with_grey[0] <= most) continue;
        const int patterns = most_patterns(searcher, absent, column);
        if (patterns > most) most = patterns;
    }
    return most;
}

/* Several columns at once, which share the work of finding each row. */
static void count_patterns(const Searcher *searcher, int rows, const int *columns,
                           uint8_t *counts) {
    uint8_t marks[AT_ONCE][MARKS] = {{0}};
    for (int row = 0; row < rows; row++) {
        const uint8_t *patterns = searcher->rows[row];
        for (int index = 0; index < AT_ONCE; index++) marks[index][patterns[columns[index]]] = 1;
    }
    for (int index = 0; index < AT_ONCE; index++) {
        uint8_t count = 0;
        for (int pattern = 0; pattern < MARKS; pattern++) count += marks[index][pattern];
        counts[index] = count;
    }
}

int find_most_groups(Searcher *searcher, const Node *node, const uint32_t *legal, int block_count,
                     int *groups) {
    bool absent[MAX_ALPHABET];
    find_absent_letters(&searcher->job, node, absent);
    for (int member = 0; member < node->count; member++)
        searcher->rows[member] = frame_row(node->frame, node->members[member]);
    int best = NO_COLUMN, waiting[LANES + AT_ONCE] = {0}, count = 0;
    for (int block = 0; block < block_count && !job_stopped(&searcher->job); block++) {
        for (uint32_t lanes = legal[block]; lanes; lanes &= lanes - 1) {
            waiting[count] = block * LANES + lowest_bit(lanes);
            count += most_patterns(searcher, absent, waiting[count]) > *groups;
        }
        while (count >= AT_ONCE || (count && block == block_count - 1)) {
            const int taken = count < AT_ONCE ? count : AT_ONCE;
            uint8_t counts[AT_ONCE];
            count -= taken;
            count_patterns(searcher, node->count, waiting + count, counts);
            for (int index = 0; index < taken; index++)
                if (counts[index] > *groups) *groups = counts[index], best = waiting[count + index];
        }
    }
    return best;
}
