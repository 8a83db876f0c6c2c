/* A frame is the feedback table of one set of answers against the guesses that matter on it. */
#pragma once

#include "table/job.h"

typedef struct {
    Terms terms;
    int row_count; /* the answers, in their order; column i is answer i played as a guess */
    int column_count;
    int bound_blocks; /* the leading blocks, which hold every guess that no other dominates */
    bool wide;
    size_t stride;
    uint8_t *table; /* NULL in a bare frame, which only lists its answers */
    int32_t *words; /* the vocabulary index of each column */
    int32_t *stand_ins; /* for each of the guesses that it was given, a column as good or better */
    int32_t *rows;  /* 0, 1, 2 and so on: the members of the node of all the answers */
    uint32_t *weights;
    uint8_t *ordinary;
    Cost *stakes;
    bool unweighted, has_doubtful;
    bool two_classes; /* ordinary and unlikely answers, so stakes are not in the weights' order */
    uint8_t *standings;
    Key *keys;
    uint32_t *playable; /* one bit for each column that may be played even if it does not fit */
    uint32_t *holders;  /* hard mode: for each feature, one bit for each column that has it */
    Room room;          /* of all this, and of the frame itself */
} Frame;

/* Of the answers at these places, or of all. Without guesses it is bare. It is NULL if the job was
 * stopped. */
Frame *frame_build(Job *job, Answers answers, const int32_t *members, const Guesses *guesses);
void frame_free(Frame *frame);

static inline const uint8_t *frame_row(const Frame *frame, int row) {
    return frame->table + (size_t)row * frame->stride;
}
