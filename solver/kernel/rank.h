/* What each guess does to a set of answers in one step. */
#ifndef RANK_H
#define RANK_H

#include "job.h"

/* The columns of a row of measures. The last two are estimates. */
enum { WORDS_LEFT, WORST_CASE, BITS, GUESSES, WIN_CHANCE, MEASURES };

/* `depth` is the number of guesses left, this one included. */
void rank_guesses(Job *job, Answers answers, int depth, const int32_t *guesses, int guess_count,
                  float *measures);

#endif
