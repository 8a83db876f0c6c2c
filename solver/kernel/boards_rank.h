/* The one-step measures of guesses on one board. */
#ifndef BOARDS_RANK_H
#define BOARDS_RANK_H

#include "boards_words.h"

enum {
    MEAN_LEFT, /* this and the next count the likely words */
    MOST_LEFT,
    LARGEST_LEFT, /* of all the words */
    BITS_LEFT,
    NEXT_MISS, /* the chance that neither this guess nor the likeliest word after it is right */
    BOARD_MEASURES
};

/* Writes BOARD_MEASURES rows, each with an entry for every guess. The board has fewer than 2^16
 * words, and the first `likely` are likely. False if memory ran out. */
bool measure_guesses(const Spelling *spelling, Board board, int likely, const int32_t *guesses,
                     int count, float *measures, StopFlag stop);

#endif
