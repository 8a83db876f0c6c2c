/* What each guess does to a set of answers in one step. */
#pragma once

#include "table/job.h"

/* The columns of a row of measures. The first two count the ordinary answers alone, and the last
 * two are estimates. A miss is that neither the guess nor the likeliest word after it is right. */
enum { WORDS_LEFT, WORST_CASE, LARGEST_GROUP, BITS, NEXT_MISS, GUESSES, WIN_CHANCE, MEASURES };
enum { MAX_RANKED_ANSWERS = (1 << 18) - 1 };

/* `depth` is the number of guesses left, this one included. `measures` holds whole blocks. */
void rank_guesses(Job *job, Answers answers, int depth, Guesses guesses, float *measures);
