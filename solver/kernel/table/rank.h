/* What each guess does to a set of answers in one step. */
#ifndef RANK_H
#define RANK_H

#include "table/job.h"

/* The columns of a row of measures. The first two count the ordinary answers alone, and the last
 * two are estimates. */
enum { WORDS_LEFT, WORST_CASE, LARGEST_GROUP, BITS, GUESSES, WIN_CHANCE, MEASURES };
enum { MAX_RANKED_ANSWERS = (1 << 18) - 1 };

/* `depth` is the number of guesses left, this one included. */
void rank_guesses(Job *job, Answers answers, int depth, Guesses guesses, float *measures);

#endif
