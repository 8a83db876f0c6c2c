#include "root/risk.h"

#include <string.h>

#include "bounds/traps.h"

/* In hard mode only the heaviest answers count. A byte holds the look-alikes of each. */
enum { MOST_ROWS = 640, LIGHTEST_PART = 16, MOST_ALIKE = UINT8_MAX };

/* On real traps, these factors put the best guess among the first few dozen. */
static const float TILE_FACTORS[] = {1, 1.6f, 2};

static int list_look_alikes(const Job *job, const Frame *frame, int row, const uint8_t **alike) {
    const Word *word = column_word(job, frame, row);
    int count = 0;
    for (int earlier = 0; earlier < row && count < MOST_ALIKE; earlier++) {
        const uint8_t *letters = column_word(job, frame, earlier)->letters;
        int differences = 0;
        for (int at = 0; at < word->length; at++) differences += letters[at] != word->letters[at];
        alike[count] = frame_row(frame, earlier);
        count += differences <= (job->terms.hard ? OPEN_LETTERS : 1);
    }
    return count;
}

static ALWAYS_INLINE void add_row(const Job *job, const Frame *frame, int row, const float *factors,
                                  bool wide, float *RESTRICT risks) {
    const uint8_t *alike[MOST_ALIKE];
    const int count = list_look_alikes(job, frame, row, alike);
    const size_t block_bytes = LANES * (wide ? sizeof(Pattern) : 1);
    const float weight = job->terms.hard ? (float)frame->weights[row] : 1;
    for (int block = 0; count && block < blocks_for(frame->column_count); block++) {
        /* With the cells in arrays of their own, compilers keep the loops below in registers. */
        Pattern own[LANES], others[LANES];
        uint8_t together[LANES] = {0};
        memcpy(own, frame_row(frame, row) + block * block_bytes, block_bytes);
        for (int other = 0; other < count; other++) {
            memcpy(others, alike[other] + block * block_bytes, block_bytes);
            for (int lane = 0; lane < LANES; lane++)
                together[lane] += pattern_at((const uint8_t *)others, lane, wide) ==
                                  pattern_at((const uint8_t *)own, lane, wide);
        }
        for (int lane = 0; lane < LANES; lane++)
            risks[block * LANES + lane] +=
                weight * together[lane] * factors[pattern_at((const uint8_t *)own, lane, wide)];
    }
}

void add_risks(Job *job, const Frame *frame, float *risks) {
    const Pattern patterns = job->vocabulary->all_green + 1;
    Room room = NULL;
    float *factors = reserve(job, &room, patterns, sizeof *factors);
    if (!factors) return;
    const bool hard = job->terms.hard;
    factors[0] = 1;
    for (Pattern pattern = 1; pattern < patterns; pattern++)
        factors[pattern] = factors[pattern / 3] * (hard ? TILE_FACTORS[pattern % 3] : 1);
    for (int row = 0; row < frame->row_count && !job_stopped(job); row++) {
        const bool light = frame->weights[row] < frame->weights[0] / LIGHTEST_PART;
        if (hard && (row == MOST_ROWS || light)) break;
        if (frame->wide) add_row(job, frame, row, factors, true, risks);
        else add_row(job, frame, row, factors, false, risks);
    }
    room_free(room);
}
