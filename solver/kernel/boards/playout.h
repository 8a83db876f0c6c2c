/* The look-ahead: a guess is played, and the game finished, against many sets of answers. */
#ifndef BOARDS_PLAYOUT_H
#define BOARDS_PLAYOUT_H

#include "boards/player.h"

/* The open boards, those that are shown first. Their `words` are rows of the table. */
typedef struct {
    const Parts *parts;
    const int32_t *words; /* the listed word of each row */
    Table table;
    Board boards[MAX_BOARDS];
    int open, shown, guesses_left;
    /* Rows with one mark got the same colours from the guesses so far, which is what a hidden
     * board will show of them when it appears. */
    const int32_t *marks;
} Outset;

/* Games are numbered, and a number has the same answers whatever is guessed. */
typedef struct {
    int first, count;
} Games;

/* For each guess, given as letters, adds up the guesses that the games take, and the games that
 * are lost. False if memory ran out. */
bool play_out(const Outset *outset, const uint8_t *guesses, int guess_count, Games games,
              double *taken, double *lost, CancelFlag cancel);

#endif
