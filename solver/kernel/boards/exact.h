/* The exact search over all boards at once, for when few words are left. */
#ifndef BOARDS_EXACT_H
#define BOARDS_EXACT_H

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

typedef struct {
    Layout layout;
    Solved *solved;
    CancelFlag cancel;
    int64_t work_left; /* a nominal count of steps, the same on every machine */
} Endgame;

/* False if memory ran out. The layout is made apart, and freed with the rest. */
bool endgame_init(Endgame *endgame);
void endgame_free(Endgame *endgame);

/* The values mean nothing once this is true. */
static inline bool endgame_stopped(const Endgame *endgame) {
    return endgame->work_left < 0 || shared_load(endgame->cancel);
}

Worth endgame_best(Endgame *endgame, int guesses_left);
Worth endgame_value(Endgame *endgame, const uint8_t *letters, int guesses_left);

#endif
