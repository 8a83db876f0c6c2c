/* A position in the search, and one thread's room to work on it. */
#ifndef NODE_H
#define NODE_H

#include "labels.h"

enum { MAX_DEPTH = 6, EVERY_GUESS = 0 };

typedef struct {
    const Frame *frame;
    const int32_t *members; /* rows of the frame, ascending and so heaviest first */
    int count;
    Cost weight;
    int depth; /* guesses left */
    /* The guess that led here, if the frame's columns do not already obey it. In hard mode a
     * legal guess reveals again all that earlier ones did, so the last one is enough. */
    const Word *last_guess;
    Key key;
} Node;

typedef struct {
    Job job;
    int width; /* how many guesses to try at each node, or EVERY_GUESS */
    const Frame *root;
    Labels *labels; /* of the root's table, once they are worth making */
    /* Scratch space, sized for the root. */
    const uint8_t **rows;
    uint16_t *scan_weights;
    uint32_t *legal;
    uint32_t *refuted[MAX_DEPTH + 1]; /* of the open node at each depth, one bit a column */
    uint8_t *patterns;
    int32_t *members[MAX_DEPTH + 1];
} Searcher;

static inline Cost member_weight(const Node *node, int member) {
    return node->frame->weights[node->members[member]];
}

static inline const Word *column_word(const Job *job, const Frame *frame, int column) {
    return &job->lexicon->words[frame->words[column]];
}

#endif
