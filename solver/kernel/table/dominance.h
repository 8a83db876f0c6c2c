/* Drops the guesses that cannot matter on a set of answers. */
#pragma once

#include "table/job.h"

/* The answers themselves, then the other undominated guesses, most promising first. Where
 * a dominated guess could still be the best, those follow. No scan for a bound needs them. */
typedef struct {
    int32_t *words; /* room for the answers and all the guesses */
    /* For each guess, the place among the words of one that is at least as good. */
    int32_t *stand_ins;
    int undominated_count, count;
} Selection;

/* The selection means nothing if the job was stopped. */
void select_guesses(Job *job, Answers answers, Guesses guesses, Selection *selection);
