#include "frame.h"

#include <stdlib.h>

#include "dominance.h"

enum { CACHE_LINE = 64 };

void frame_free(Frame *frame) {
    if (!frame) return;
    free(frame->allocation);
    free(frame->words);
    free(frame->weights);
    free(frame->keys);
    free(frame->holders);
    free(frame);
}

static bool fill_table(Job *job, Frame *frame) {
    const int blocks = blocks_for(frame->column_count);
    /* An odd number of cache lines keeps the rows from competing for the same cache sets. */
    frame->stride = (size_t)((blocks * LANES + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    frame->allocation = malloc(frame->row_count * frame->stride + CACHE_LINE);
    GuessBlock *guesses = malloc(blocks * sizeof *guesses);
    bool allocated = frame->allocation && guesses;
    if (allocated) {
        frame->table = (uint8_t *)(((uintptr_t)frame->allocation / CACHE_LINE + 1) * CACHE_LINE);
        pack_guesses(job->lexicon, frame->words, frame->column_count, guesses);
        for (int row = 0; row < frame->row_count && !job_stopped(job); row++)
            job->vector->feedback(guesses, blocks, &job->lexicon->words[frame->words[row]],
                                  frame->table + row * frame->stride);
    }
    free(guesses);
    return allocated;
}

static bool index_holders(const Lexicon *lexicon, Frame *frame) {
    const size_t blocks = blocks_for(frame->column_count);
    frame->holders = calloc(lexicon->feature_count * blocks, sizeof *frame->holders);
    if (!frame->holders) return false;
    for (int column = 0; column < frame->column_count; column++) {
        const uint16_t *features = lexicon->words[frame->words[column]].features;
        for (int index = 0; index < FEATURES; index++)
            frame->holders[features[index] * blocks + column / LANES] |= 1u << column % LANES;
    }
    return true;
}

static bool fill(Job *job, Frame *frame, Answers answers, const int32_t *guesses, int count) {
    frame->row_count = answers.count;
    frame->words = malloc((answers.count + count) * sizeof *frame->words);
    frame->weights = malloc(answers.count * sizeof *frame->weights);
    frame->keys = malloc(answers.count * sizeof *frame->keys);
    if (!frame->words || !frame->weights || !frame->keys) return false;
    for (int row = 0; row < answers.count; row++) {
        frame->weights[row] = answers.weights[row];
        frame->keys[row] =
            key_of(KEY_ANSWER, (uint64_t)answers.words[row] << 32 | answers.weights[row]);
    }
    Selection selection = {.words = frame->words};
    if (!select_guesses(job, answers, guesses, count, &selection)) return false;
    frame->column_count = selection.count;
    frame->bound_blocks = blocks_for(selection.undominated_count);
    job->work += 50 * (int64_t)count + (int64_t)answers.count * selection.count;
    return fill_table(job, frame) && (!job->hard || index_holders(job->lexicon, frame));
}

Frame *frame_build(Job *job, Answers answers, const int32_t *guesses, int guess_count) {
    Frame *frame = calloc(1, sizeof *frame);
    if (!frame || !fill(job, frame, answers, guesses, guess_count)) job->out_of_memory = true;
    if (!job_stopped(job)) return frame;
    frame_free(frame);
    return NULL;
}
