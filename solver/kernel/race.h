/* The root of the search: threads take guesses from one list until it is done. */
#ifndef RACE_H
#define RACE_H

#include "node.h"

#define UNFINISHED ((Cost)-1)
#define BEATEN ((Cost)-2)

typedef struct {
    Frame *frame;
    int32_t *members;
    Node node;
    int32_t *words, *columns; /* every guess that matters, most promising first */
    Cost *bounds;
    int count;
} Root;

typedef struct {
    const Root *root;
    const Word *words; /* any words, or NULL for the first of the root's own guesses */
    int count;
    int width;
    bool competitive; /* only the winner's cost is wanted, so each result cuts off the rest */
    volatile int64_t *costs; /* one for each guess: its cost, UNFINISHED or BEATEN */
    volatile int64_t cutoff, next;
} Race;

/* Leaves root->count at 0 if the job was stopped. Free the root either way. */
void root_init(Root *root, Job *job, Answers answers, const int32_t *guesses, int guess_count,
               int depth);
void root_free(Root *root);
/* Call between runs: the next one takes up the unfinished guesses. */
static inline void race_rewind(Race *race) { race->next = 0; }
void race_run(Race *race, Job *job);

#endif
