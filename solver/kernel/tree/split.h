/* The groups into which a guess divides a node. */
#pragma once

#include "table/node.h"

typedef struct {
    Cost total; /* a lower bound on the guess's cost */
    int count;
    Group *groups; /* heaviest first; they last until the next split at the same depth */
} Split;

static inline bool tells_nothing(const Node *node, const Split *split) {
    return split->count == 1 && split->groups[0].node.count == node->count;
}

/* Both list the groups whose cost is still open, or if `fully` all but that of the guess itself. */
void split_by_column(Searcher *searcher, const Node *node, int column, Split *split);
void split_by_word(Searcher *searcher, const Node *node, const Word *guess, bool fully,
                   Split *split);

/* A light crowd has more than CROWD answers, all unlikely, and less than one part in LIGHTNESS of
 * its node's weight. */
enum { CROWD = 24, LIGHTNESS = 1000 };
/* Returns the first of them. */
Group *put_light_crowds_last(const Node *node, Split *split);
