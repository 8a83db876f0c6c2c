#include "table/columns.h"

#include <stdlib.h>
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

Columns *turn_table(Job *job, const Frame *frame) {
    const size_t count = (size_t)blocks_for(frame->column_count) * LANES, rows = frame->row_count;
    const size_t start_bytes = (count + 1) * sizeof(int32_t), cell_room = count * rows + 2 * LANES;
    Columns *columns = malloc(sizeof *columns + start_bytes + cell_room + count * PATTERN_ROOM);
    if (!columns) return job->out_of_memory = true, NULL;
    columns->row_count = frame->row_count;
    columns->cells = (uint8_t *)columns->starts + start_bytes;
    columns->patterns = columns->cells + cell_room;
    columns->starts[0] = 0;
    for (size_t first = 0; first < count && !job_stopped(job); first += AT_ONCE)
        turn_columns(job, frame, first, columns);
    job->work += 2 * (int64_t)(count * rows);
    memset(columns->patterns + columns->starts[count], 0, LANES);
    if (!job_stopped(job)) return columns;
    free(columns);
    return NULL;
}
