/* An endgame's words as the bits of one number, and the distinct splits that guesses make. */
#pragma once

#include "table/job.h"

enum { MOST_SLOTS = 64, SOLVES = MOST_SLOTS };

/* A slot is a possible answer of one board. Within a board the heaviest come first. */
typedef uint64_t Slots;

typedef struct {
    int32_t word;
    /* For each slot, the first slot of its board that gets the same pattern, or SOLVES. */
    uint8_t labels[MOST_SLOTS];
} Option;

typedef struct {
    const Vocabulary *vocabulary;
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
    Room room;
} Layout;

/* What an option leaves of one board. */
typedef struct {
    int count;
    Slots slots[MOST_SLOTS]; /* none where it is solved */
    double chances[MOST_SLOTS];
    double misses[MOST_SLOTS]; /* the chance that the likeliest word left is wrong */
} Remains;

static inline Slots slot_bit(int slot) { return (Slots)1 << slot; }

/* The guesses are the probes and the answers, best known first. */
void layout_init(Layout *layout, Job *job, const Answers *boards, int count, Guesses guesses);

Option option_of_word(const Layout *layout, const Word *guess);
void find_groups(const Layout *layout, const Option *option, Slots board, Remains *groups);
