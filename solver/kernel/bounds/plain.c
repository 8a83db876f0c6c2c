#include "bounds/plain.h"

static Cost weight_after(const Node *node, Cost few) {
    if (node->frame->unweighted) return node->count - few;
    Cost weight = 0;
    for (int member = (int)few; member < node->count; member++)
        weight += member_weight(node, member);
    return weight;
}

/* One answer at most is found at once, and M, the most groups, by the second guess. The third guess
 * finds M * M more at most, the fourth M times that, and so on. At best the heaviest are found
 * first. */
Value crowded_bound(const Node *node) {
    Cost cost = 2 * node->weight - member_weight(node, 0);
    Cost found = node->most_groups, by_next = found;
    const Node ordered = in_order(node);
    for (int guess = 3; found < ordered.count; guess++) {
        if (guess > node->depth)
            return (Value){cost + node->frame->terms.price * stake_after(&ordered, found), PARTIAL};
        cost += weight_after(&ordered, found);
        found += by_next *= node->most_groups;
    }
    return (Value){cost, PARTIAL};
}
