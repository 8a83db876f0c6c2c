/* The one-step measures of guesses on one board. */
#ifndef BOARDS_MEASURES_H
#define BOARDS_MEASURES_H

#include "boards/parts.h"

enum {
    MEAN_LEFT, /* this and the next are of the counted words */
    MOST_LEFT,
    LARGEST_LEFT, /* of all the words */
    BITS_LEFT,
    NEXT_MISS, /* the chance that neither this guess nor the likeliest word after it is right */
    BOARD_MEASURES
};

/* Writes BOARD_MEASURES rows, each with an entry for every guess. The board has fewer than 2^16
 * words, and `counted` marks some. False if memory ran out. */
bool measure_guesses(const Parts *parts, Board board, const uint8_t *counted,
                     const int32_t *guesses, int count, float *measures, CancelFlag cancel);

#endif
