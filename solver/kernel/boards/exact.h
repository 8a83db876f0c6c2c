/* The exact search over all boards at once, for when few words are left. */
#pragma once

#include "boards/slots.h"

enum { NEVER = 100 };

/* Compared in this order. A lost game counts all the guesses that it had. */
typedef struct {
    double loss, guesses;
    int longest; /* NEVER or more if the game can be lost */
    int option;  /* lower for a better known word */
} Worth;

typedef struct {
    Slots slots;
    int guesses_left;
    Worth value;
} Solved;

/* It starts as zeros, and the caller fills in its layout. */
typedef struct {
    Layout layout;
    Solved *solved;
    Job *job;
} Endgame;

/* Of this guess, or of the best if it is NULL. It means nothing if the job was stopped. */
Worth endgame_value(Endgame *endgame, Job *job, const Word *guess, int guesses_left);
