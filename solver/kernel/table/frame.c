#include "table/frame.h"

#include <stdlib.h>
#include <string.h>

#include "table/dominance.h"

enum { CACHE_LINE = 64 };

void frame_free(Frame *frame) {
    if (!frame) return;
    free(frame->allocation);
    free(frame->words);
    free(frame->stand_ins);
    free(frame->rows);
    free(frame->weights);
    free(frame->ordinary);
    free(frame->stakes);
    free(frame->standings);
    free(frame->keys);
    free(frame->playable);
    free(frame->holders);
    free(frame);
}

static bool fill_table(Job *job, Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    /* An odd number of cache lines keeps the rows from competing for the same cache sets. */
    const size_t row_bytes = blocks * LANES * cell_bytes(job->vocabulary->length);
    frame->stride = ((row_bytes + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    frame->allocation = malloc(frame->row_count * frame->stride + CACHE_LINE);
    GuessBlock *guesses = malloc(blocks * sizeof *guesses);
    bool allocated = frame->allocation && guesses;
    if (allocated) {
        frame->table = (uint8_t *)(((uintptr_t)frame->allocation / CACHE_LINE + 1) * CACHE_LINE);
        pack_guesses(job->vocabulary, frame->words, frame->column_count, guesses);
        for (int row = 0; row < frame->row_count && !job_stopped(job); row++)
            job->vector->feedback(guesses, blocks, &job->vocabulary->words[frame->words[row]],
                                  frame->table + row * frame->stride);
    }
    free(guesses);
    return allocated;
}

static bool index_holders(const Vocabulary *vocabulary, Frame *frame) {
    const size_t blocks = blocks_for(frame->column_count);
    frame->holders = calloc(vocabulary->feature_count * blocks, sizeof *frame->holders);
    if (!frame->holders) return false;
    for (int column = 0; column < frame->column_count; column++) {
        const uint16_t *features = features_of(vocabulary, frame->words[column]);
        for (int index = 0; index < vocabulary->word_features; index++)
            frame->holders[features[index] * blocks + column / LANES] |= 1u << column % LANES;
    }
    return true;
}

static bool mark_playable(const Job *job, Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    frame->playable = malloc(blocks * sizeof *frame->playable);
    if (!frame->playable) return false;
    memset(frame->playable, 0xff, blocks * sizeof *frame->playable);
    frame->playable[blocks - 1] >>= blocks * LANES - frame->column_count;
    for (int row = 0; row < frame->row_count; row++)
        if (!is_probe(job, frame->words[row])) frame->playable[row / LANES] &= ~(1u << row % LANES);
    return true;
}

static bool fill_rows(const Job *job, Frame *frame, Answers answers, int guess_count) {
    frame->terms = job->terms;
    frame->wide = is_wide(job->vocabulary->length);
    frame->row_count = frame->column_count = answers.count;
    frame->words = malloc((answers.count + guess_count) * sizeof *frame->words);
    frame->rows = malloc(answers.count * sizeof *frame->rows);
    frame->weights = malloc(answers.count * sizeof *frame->weights);
    frame->ordinary = malloc(answers.count);
    frame->stakes = malloc(answers.count * sizeof *frame->stakes);
    frame->standings = malloc(answers.count);
    frame->keys = malloc(answers.count * sizeof *frame->keys);
    if (!frame->words || !frame->rows || !frame->weights || !frame->ordinary || !frame->stakes ||
        !frame->standings || !frame->keys)
        return false;
    frame->unweighted = true;
    for (int row = 0; row < answers.count; row++) {
        frame->rows[row] = row;
        frame->words[row] = answers.words[row];
        frame->weights[row] = answers.weights[row];
        frame->ordinary[row] = answers.ordinary[row];
        frame->stakes[row] =
            answers.weights[row] * (answers.ordinary[row] ? job->terms.precedence : 1);
        frame->unweighted &= frame->stakes[row] == 1;
        frame->two_classes |= answers.ordinary[row] != answers.ordinary[0];
        frame->has_doubtful |= job->vocabulary->words[answers.words[row]].doubtful;
        frame->standings[row] = (uint8_t)standing_of(job, answers.words[row]);
        const uint64_t answer = (uint64_t)answers.words[row] << 1 | answers.ordinary[row];
        frame->keys[row] = key_of(KEY_ANSWER, answer << 32 | answers.weights[row]);
    }
    return true;
}

static bool fill_columns(Job *job, Frame *frame, Answers answers, Guesses guesses) {
    frame->stand_ins = malloc((guesses.count + 1) * sizeof *frame->stand_ins);
    Selection selection = {.words = frame->words, .stand_ins = frame->stand_ins};
    if (!frame->stand_ins || !select_guesses(job, answers, guesses, &selection)) return false;
    frame->column_count = selection.count;
    frame->bound_blocks = blocks_for(selection.undominated_count);
    job->work += 50 * (int64_t)guesses.count + (int64_t)answers.count * selection.count;
    return fill_table(job, frame) && mark_playable(job, frame) &&
           (!job->terms.hard || index_holders(job->vocabulary, frame));
}

static Frame *unless_stopped(Job *job, Frame *frame, bool filled) {
    if (!filled) job->out_of_memory = true;
    if (!job_stopped(job)) return frame;
    frame_free(frame);
    return NULL;
}

Frame *frame_build(Job *job, Answers answers, Guesses guesses) {
    Frame *frame = calloc(1, sizeof *frame);
    const bool filled = frame && fill_rows(job, frame, answers, guesses.count) &&
                        fill_columns(job, frame, answers, guesses);
    return unless_stopped(job, frame, filled);
}

Frame *frame_bare(Job *job, Answers answers) {
    Frame *frame = calloc(1, sizeof *frame);
    return unless_stopped(job, frame, frame && fill_rows(job, frame, answers, 0));
}
