/* A pass over a frame's table for the guesses with few collisions on a node; see bounds.c. */
#pragma once

#include "table/node.h"

/* It counts in 16 bits, in units of 2^shift, and may leave out the lightest answers. Either only
 * lowers a count, so a count is always a lower bound. */
typedef struct {
    Scan scan;
    int shift, next_block;
    bool exact;
} Pass;

/* Looks for the legal guesses whose collisions are under the cap. */
Pass start_pass(Searcher *searcher, const Node *node, Cost cap, int block_count,
                const uint32_t *legal);
/* The same with every answer weighing 1, and with every guess under the cap. */
Pass start_even_pass(Searcher *searcher, const Node *node, int block_count, const uint32_t *legal);
/* An answer collides only if node->most_groups earlier ones have its pattern. This pass and the
 * even one need a table of bytes, and at most MAX_PAIRWISE answers. */
Pass start_crowd_pass(Searcher *searcher, const Node *node, Cost cap, int block_count,
                      const uint32_t *legal);
/* Moves on to the next block with such a guess, and returns its first column or -1. */
int advance(Searcher *searcher, Pass *pass);
void lower_cap(Pass *pass, Cost cap);
/* Takes the pass to its end. Returns the column with the fewest collisions, if one is under the
 * cap, and leaves their number as the cap. Otherwise it returns `best`. */
int take_fewest(Searcher *searcher, Pass *pass, int best);

static inline Cost lane_collisions(const Pass *pass, int lane) {
    return (Cost)pass->scan.collisions[lane] << pass->shift;
}
