/* Lower bounds on the cost of a node and of each guess at it. */
#ifndef BOUNDS_H
#define BOUNDS_H

#include "node.h"

typedef struct {
    Cost bound;
    int32_t column;
} Move;

/* From the weights alone. */
Value plain_bound(const Node *node);
/* The least bound of any guess. It stops short once it has shown the cutoff. */
Value scanned_bound(Searcher *searcher, const Node *node, Cost cutoff);
/* The guess with the least bound among the node's own answers, if one is under the cutoff. */
Move best_member(Searcher *searcher, const Node *node, Cost cutoff);
/* Every guess with a bound under the cutoff, roughly best first, for the caller to free. */
Move *list_moves(Searcher *searcher, const Node *node, Cost cutoff, int *count);
/* One bit for each column that may be played at the node, or NULL if all may. */
uint32_t *legal_columns(Searcher *searcher, const Node *node);

#endif
