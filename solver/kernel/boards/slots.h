/* An endgame's words as the bits of one number, and the distinct splits that guesses make. */
#ifndef BOARDS_SLOTS_H
#define BOARDS_SLOTS_H

#include "boards/parts.h"

enum { MOST_SLOTS = 64, SOLVES = MOST_SLOTS };

/* A slot is a possible answer of one board. Within a board the heaviest come first. */
typedef uint64_t Slots;

/* Which words may be played, and which are preferred. Each array has an entry for every word. */
typedef struct {
    const int32_t *by_fame; /* the words, best known first */
    const uint8_t *standings;
    const uint8_t *probes; /* whether the word may be played where it cannot be an answer */
} Manners;

typedef struct {
    int32_t word;
    /* For each slot, the first slot of its board that gets the same pattern, or SOLVES. */
    uint8_t labels[MOST_SLOTS];
} Option;

typedef struct {
    const Parts *parts;
    int board_count, slot_count;
    Slots boards[MAX_BOARDS];
    int32_t words[MOST_SLOTS];
    double weights[MOST_SLOTS];
    Slots twins[MOST_SLOTS]; /* the slots with the same word, itself included */
    Slots shared;            /* those whose word is on another board too */
    Slots must_fit;          /* those whose word is no probe */
    Slots of_standing[OFFENSIVE + 1];
    /* One for each distinct split, best known word first. */
    Option *options;
    int option_count;
    int option_of[MOST_SLOTS];
} Layout;

/* What an option leaves of one board. */
typedef struct {
    int count;
    Slots slots[MOST_SLOTS]; /* none where it is solved */
    double chances[MOST_SLOTS];
    double misses[MOST_SLOTS]; /* the chance that the likeliest word left is wrong */
} Remains;

static inline int first_slot(Slots slots) {
    const uint32_t low = (uint32_t)slots;
    return low ? lowest_bit(low) : 32 + lowest_bit((uint32_t)(slots >> 32));
}

static inline Slots slot_bit(int slot) { return (Slots)1 << slot; }

/* False if memory ran out. */
bool layout_init(Layout *layout, const Parts *parts, const Board *boards, int board_count,
                 Manners manners);
void layout_free(Layout *layout);
Option option_of_letters(const Layout *layout, const uint8_t *letters);
void find_groups(const Layout *layout, const Option *option, Slots board, Remains *groups);

#endif
