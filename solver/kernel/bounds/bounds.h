/* Lower bounds on the cost of a node and of each guess at it. */
#pragma once

#include "bounds/plain.h"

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
