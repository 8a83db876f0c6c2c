#include "table/columns.h"

#include <string.h>

enum { AT_ONCE = 8 };

/* Several columns at once, which share the work of finding each row. */
static void turn_columns(const Job *job, const Frame *frame, size_t first, Columns *columns) {
    const size_t rows = frame->row_count, stride = frame->stride;
    const uint8_t *RESTRICT table = frame->table + first;
    uint8_t *RESTRICT cells = columns->cells + first * rows;
    uint8_t present[AT_ONCE][PATTERN_ROOM] = {{0}};
    for (size_t row = 0; row < rows; row++) {
        for (int lane = 0; lane < AT_ONCE; lane++) {
            const uint8_t pattern = table[row * stride + lane];
            cells[lane * rows + row] = pattern;
            present[lane][pattern] = 1;
        }
    }
    for (int lane = 0; lane < AT_ONCE; lane++) {
        int32_t patterns[PATTERN_ROOM];
        const int count = job->vector->find_all(present[lane], PATTERN_ROOM, 1, patterns);
        uint8_t *listed = columns->patterns + columns->starts[first + lane];
        for (int index = 0; index < count; index++) listed[index] = (uint8_t)patterns[index];
        columns->starts[first + lane + 1] = columns->starts[first + lane] + count;
    }
}

Columns *turn_table(Job *job, Frame *frame) {
    const size_t count = (size_t)blocks_for(frame->column_count) * LANES, rows = frame->row_count;
    Columns *columns = reserve(job, &frame->room, 1, sizeof *columns);
    if (!columns) return NULL;
    columns->row_count = frame->row_count;
    columns->cells = reserve(job, &frame->room, count * rows + 2 * LANES, 1);
    columns->patterns = reserve(job, &frame->room, count, PATTERN_ROOM);
    columns->starts = reserve_zeros(job, &frame->room, count + 1, sizeof *columns->starts);
    for (size_t first = 0; first < count && !job_stopped(job); first += AT_ONCE)
        turn_columns(job, frame, first, columns);
    job->work += 2 * (int64_t)(count * rows);
    if (job_stopped(job)) return NULL;
    memset(columns->patterns + columns->starts[count], 0, LANES);
    return columns;
}
