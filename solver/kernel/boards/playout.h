/* The look-ahead: a guess is played, and the game finished, against many sets of answers. */
#pragma once

#include "boards/player.h"

/* The open boards, those that are shown first. Their `words` are rows of the table. */
typedef struct {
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

/* The guesses that some games take, and the games that are lost. */
typedef struct {
    double taken, lost;
} Sums;

void play_out(const Outset *outset, Job *job, const Word *guesses, int guess_count, Games games,
              Sums *sums);
