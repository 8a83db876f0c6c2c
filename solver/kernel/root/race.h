/* The root of the search: threads take guesses from one list until it is done. */
#pragma once

#include "tree/policy.h"

#define UNFINISHED ((Cost) - 1)
#define BEATEN ((Cost) - 2)

typedef struct {
    Frame *frame;
    Node node;
    Guesses guesses; /* the caller keeps these */
    Move *moves;     /* every guess that matters, most promising first */
    int count;
    Columns *turned; /* the table by column, if the guesses can be screened */
} Root;

/* A race either finds the cost of the first of the root's own guesses, or plays out any words.
 * Without room for their outcomes, it only finds which of the words need lose nothing. */
typedef struct {
    const Root *root;
    int count;
    int width;
    const Word *words;
    Outcome *outcomes;       /* one for each of those words */
    volatile int64_t *costs; /* one for each guess: its cost, UNFINISHED or BEATEN */
    /* The least cost so far beats every guess that costs `margin` more than it, or worse. */
    Cost margin;
    volatile int64_t least, next, next_share;
    int shares; /* in which the guesses are screened */
} Race;

/* A bare root has no table and no guesses of its own, and is for playing words out. A root is of
 * no use if the job was stopped. Free it either way. */
void root_init(Root *root, Job *job, Answers answers, Guesses guesses, int depth, bool bare);
void root_free(Root *root);
/* The policy's play, once a race of every guess has found the least cost. */
Outcome root_choose(const Root *root, Job *job, Cost least, const uint8_t *beaten);
/* Call between runs: the next one takes up the unfinished guesses. */
void race_rewind(Race *race, int threads);
void race_run(Race *race, Job *job);
