#include "bounds/batch.h"

#include <string.h>

/* The best guesses follow the answers, so after this many the scores are near their final ones. */
enum { LEADING_COLUMNS = 8 * LANES };

static int best_score(const Batch *batch, int set) {
    int score = 0;
    for (int bit = SCORE_BITS; bit--;)
        score = 2 * score + (batch->best[bit].bytes[set / 8] >> set % 8 & 1);
    return score;
}

static void clear(Batch *batch) {
    batch->set_count = 0;
    memset(batch->best, 0, sizeof batch->best);
    memset(batch->demand_count, 0, sizeof batch->demand_count);
    memset(batch->holding, 0,
           (batch->columns->row_count + batch->vocabulary->feature_count) * sizeof(Bits));
}

void batch_init(Batch *batch, Job *job, Room *room, const Frame *frame, const Columns *columns) {
    const size_t holders = frame->row_count + job->vocabulary->feature_count;
    *batch = (Batch){.vocabulary = job->vocabulary, .columns = columns, .words = frame->words};
    batch->marks = reserve_zeros(job, room, COLUMNS_AT_ONCE * MARK_ROOM, sizeof(Bits));
    batch->holding = reserve_zeros(job, room, holders, sizeof(Bits));
    if (job->terms.hard && batch->holding) batch->demanding = batch->holding + frame->row_count;
}

void batch_add(Batch *batch, const Searcher *searcher, const Node *part) {
    const int set = batch->set_count++;
    for (int member = 0; member < part->count; member++)
        set_bit(&batch->holding[part->members[member]], set);
    uint16_t required[MAX_WORD_FEATURES];
    const int count = demands_of(searcher, part, required);
    for (int index = 0; index < count; index++) set_bit(&batch->demanding[required[index]], set);
    for (int bit = 0; bit < DEMAND_BITS; bit++)
        if (count >> bit & 1) set_bit(&batch->demand_count[bit], set);
}

/* A guess makes no more groups of a part than of the whole, so many cannot pass the floor. */
static void score_columns(Batch *batch, Job *job, int first, int end, int floor) {
    const int rows = batch->columns->row_count;
    int32_t columns[LANES + COLUMNS_AT_ONCE];
    while (first < end && !job_stopped(job)) {
        int count = 0;
        for (; first < end && count < LANES; first++) {
            columns[count] = first;
            count += group_count(batch->columns, first) + (first < rows) > floor;
        }
        for (; count % COLUMNS_AT_ONCE; count++) columns[count] = columns[0];
        job->vector->best_scores(batch, columns, count);
        job->work += (int64_t)count * rows;
    }
}

/* The lowest score that any set still has to pass. */
static int lowest_bar(const Batch *batch, const int *enough) {
    int lowest = BYTE_PATTERNS;
    for (int set = 0; set < batch->set_count; set++) {
        const int found = best_score(batch, set), bar = found > enough[set] ? found : enough[set];
        if (bar < lowest) lowest = bar;
    }
    return lowest;
}

int batch_run(Batch *batch, Job *job, const Frame *frame, int *scores) {
    int end = frame->bound_blocks * LANES, leading = frame->row_count + LEADING_COLUMNS;
    if (end > frame->column_count) end = frame->column_count;
    if (leading > end) leading = end;
    score_columns(batch, job, frame->row_count, leading, lowest_bar(batch, scores));
    const int floor = lowest_bar(batch, scores);
    score_columns(batch, job, 0, frame->row_count, floor);
    score_columns(batch, job, leading, end, floor);
    for (int set = 0; set < batch->set_count; set++) {
        const int found = best_score(batch, set);
        scores[set] = found > floor ? found : floor;
    }
    clear(batch);
    return floor;
}
