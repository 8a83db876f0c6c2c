/* Drops the guesses that cannot matter on a set of answers. */
#ifndef DOMINANCE_H
#define DOMINANCE_H

#include "table/job.h"

/* The answers themselves, then the other undominated guesses, most promising first. Where
 * a dominated guess could still be the best, those follow. No scan for a bound needs them. */
typedef struct {
    int32_t *words; /* room for the answers and all the guesses */
    /* For each guess, the place among the words of one that is at least as good. */
    int32_t *stand_ins;
    int undominated_count, count;
} Selection;

/* Returns false if memory ran out. */
bool select_guesses(const Job *job, Answers answers, Guesses guesses, Selection *selection);

#endif
