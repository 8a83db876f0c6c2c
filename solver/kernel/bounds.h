/* Lower bounds on the cost of a node and of each guess at it. */
#ifndef BOUNDS_H
#define BOUNDS_H

#include "crowding.h"

/* From the weights alone. */
static inline Value plain_bound(const Node *node) {
    const Cost price = node->frame->terms.price;
    if (node->depth == 0) return (Value){price * node->weight, EXACT};
    const Cost others = node->weight - member_weight(node, 0);
    if (node->depth == 1) return (Value){node->weight + price * others, EXACT};
    if (node->count == 2 && member_standing(node, 0) > member_standing(node, 1))
        return (Value){node->weight + member_weight(node, 0), EXACT};
    if (node->most_groups && node->count > node->most_groups) return crowded_bound(node);
    /* One answer at most is found at once. Two answers need no more than that allows. */
    return (Value){node->weight + others, node->count <= 2 ? EXACT : PARTIAL};
}

/* The least bound of any guess. It stops short once it has shown the cutoff. */
Value scanned_bound(Searcher *searcher, const Node *node, Cost cutoff);
/* The guess with the least bound among the node's own answers, if one is under the cutoff. */
Move best_member(Searcher *searcher, const Node *node, Cost cutoff);
/* Every guess with a bound under the cutoff, roughly best first, for the caller to free. It may
 * learn the most groups of the node. */
Move *list_moves(Searcher *searcher, Node *node, Cost cutoff, int *count);
/* Order only affects speed, so it is by coarse steps, within which the moves keep their order. */
void sort_roughly(const Move *moves, int count, Move *sorted);
/* The same for the node's own answers alone, in no order. `moves` needs room for them all. */
int list_member_moves(Searcher *searcher, const Node *node, Cost cutoff, Move *moves);
/* One bit for each column that may be played at the node whether or not it fits. */
uint32_t *legal_columns(Searcher *searcher, const Node *node);

#endif
