/* A frame is the feedback table of one set of answers against the guesses that matter on it. */
#ifndef FRAME_H
#define FRAME_H

#include "job.h"

typedef struct {
    int row_count;    /* answers, heaviest first; column i is answer i played as a guess */
    int column_count;
    int bound_blocks; /* the leading blocks, which hold every guess that no other dominates */
    size_t stride;
    uint8_t *table;
    int32_t *words;   /* the lexicon index of each column */
    uint32_t *weights;
    Key *keys;
    uint32_t *holders; /* hard mode: for each feature, one bit for each column that has it */
    void *allocation;
} Frame;

/* Returns NULL if the job was stopped. */
Frame *frame_build(Job *job, Answers answers, const int32_t *guesses, int guess_count);
void frame_free(Frame *frame);

static inline const uint8_t *frame_row(const Frame *frame, int row) {
    return frame->table + (size_t)row * frame->stride;
}

#endif
