#include "table/frame.h"

#include <string.h>

#include "table/dominance.h"

void frame_free(Frame *frame) {
    if (frame) room_free(frame->room);
}

static void fill_table(Job *job, Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    /* An odd number of cache lines keeps the rows from competing for the same cache sets. */
    const size_t row_bytes = blocks * LANES * cell_bytes(job->vocabulary->length);
    frame->stride = ((row_bytes + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    frame->table = reserve(job, &frame->room, frame->row_count, frame->stride);
    GuessBlock *guesses = reserve(job, &frame->room, blocks, sizeof *guesses);
    const Guesses columns = {frame->words, frame->column_count};
    for (int block = 0; guesses && block < blocks; block++)
        pack_guesses(job->vocabulary, columns, block * LANES, &guesses[block]);
    for (int row = 0; row < frame->row_count && !job_stopped(job); row++)
        job->vector->feedback(guesses, blocks, &job->vocabulary->words[frame->words[row]],
                              frame->table + row * frame->stride);
}

static void index_holders(Job *job, Frame *frame) {
    const Vocabulary *vocabulary = job->vocabulary;
    const size_t blocks = blocks_for(frame->column_count), count = vocabulary->feature_count;
    frame->holders = reserve_zeros(job, &frame->room, count * blocks, sizeof *frame->holders);
    for (int column = 0; frame->holders && column < frame->column_count; column++) {
        const uint16_t *features = features_of(vocabulary, frame->words[column]);
        for (int index = 0; index < vocabulary->word_features; index++)
            frame->holders[features[index] * blocks + column / LANES] |= 1u << column % LANES;
    }
}

static void mark_playable(Job *job, Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    frame->playable = reserve(job, &frame->room, blocks, sizeof *frame->playable);
    if (!frame->playable) return;
    memset(frame->playable, 0xff, blocks * sizeof *frame->playable);
    frame->playable[blocks - 1] >>= blocks * LANES - frame->column_count;
    for (int row = 0; row < frame->row_count; row++)
        if (!is_probe(job, frame->words[row])) frame->playable[row / LANES] &= ~(1u << row % LANES);
}

static void fill_rows(Job *job, Frame *frame, Answers answers, const int32_t *members,
                      int guess_count) {
    Room *room = &frame->room;
    frame->terms = job->terms;
    frame->wide = is_wide(job->vocabulary->length);
    frame->row_count = frame->column_count = answers.count;
    frame->words = reserve(job, room, answers.count + guess_count, sizeof *frame->words);
    frame->rows = reserve(job, room, answers.count, sizeof *frame->rows);
    frame->weights = reserve(job, room, answers.count, sizeof *frame->weights);
    frame->ordinary = reserve(job, room, answers.count, sizeof *frame->ordinary);
    frame->stakes = reserve(job, room, answers.count, sizeof *frame->stakes);
    frame->standings = reserve(job, room, answers.count, sizeof *frame->standings);
    frame->keys = reserve(job, room, answers.count, sizeof *frame->keys);
    if (job->out_of_memory) return;
    frame->unweighted = true;
    for (int row = 0; row < answers.count; row++) {
        const int from = members ? members[row] : row;
        const int32_t word = frame->words[row] = answers.words[from];
        const uint32_t weight = frame->weights[row] = answers.weights[from];
        const uint8_t ordinary = frame->ordinary[row] = answers.ordinary[from];
        frame->rows[row] = row;
        frame->stakes[row] = weight * (ordinary ? job->terms.precedence : 1);
        frame->unweighted &= frame->stakes[row] == 1;
        frame->two_classes |= ordinary != frame->ordinary[0];
        frame->has_doubtful |= job->vocabulary->words[word].doubtful;
        frame->standings[row] = (uint8_t)standing_of(job, word);
        frame->keys[row] = key_of(KEY_ANSWER, ((uint64_t)word << 1 | ordinary) << 32 | weight);
    }
}

static void fill_columns(Job *job, Frame *frame, Guesses guesses) {
    const Answers answers = {frame->words, frame->weights, frame->ordinary, frame->row_count};
    frame->stand_ins = reserve(job, &frame->room, guesses.count, sizeof *frame->stand_ins);
    Selection selection = {.words = frame->words, .stand_ins = frame->stand_ins};
    select_guesses(job, answers, guesses, &selection);
    if (job_stopped(job)) return;
    frame->column_count = selection.count;
    frame->bound_blocks = blocks_for(selection.undominated_count);
    job->work += 50 * (int64_t)guesses.count + (int64_t)answers.count * selection.count;
    fill_table(job, frame);
    mark_playable(job, frame);
    if (job->terms.hard) index_holders(job, frame);
}

Frame *frame_build(Job *job, Answers answers, const int32_t *members, const Guesses *guesses) {
    Room room = NULL;
    Frame *frame = reserve_zeros(job, &room, 1, sizeof *frame);
    if (!frame) return NULL;
    frame->room = room;
    fill_rows(job, frame, answers, members, guesses ? guesses->count : 0);
    if (guesses && !job_stopped(job)) fill_columns(job, frame, *guesses);
    return job_stopped(job) ? frame_free(frame), NULL : frame;
}
