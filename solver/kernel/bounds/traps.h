/* Hard mode's traps: families of look-alikes such as _A_ED, and the guesses that walk into one. */
#pragma once

#include "table/node.h"

/* Look-alikes differ in at most OPEN_LETTERS places. */
enum { OPEN_LETTERS = 2, MAX_TRAP = 256 };

/* A look-ahead's values need not grow with the set, so only the proof reasons from traps. */
static inline bool heeds_traps(const Searcher *searcher) {
    return searcher->job.terms.hard && searcher->width == EVERY_GUESS;
}

/* A strategy for a set serves any part of it, unless it plays a word that is only tolerated because
 * it fits. A part with at most two offensive words has no need of another such word. */
static inline bool bounds_its_supersets(const Node *part) {
    if (part->frame->terms.everyday || part->frame->has_doubtful) return false;
    return part->count < 3 || member_standing(part, part->count - 3) != OFFENSIVE;
}

/* The part of the node that shares the commonest letters in all places but the open ones.
 * Returns false if that part has fewer than `least` answers. `members` needs room for MAX_TRAP. */
bool find_trap(const Job *job, const Node *node, int open_letters, int least, int32_t *members,
               Node *trap);

/* Sets the bit of each column that leaves the group whole and binds later guesses at least as
 * much as the guess that made it. */
void mark_guesses_into(Searcher *searcher, const Node *group, uint32_t *columns);
