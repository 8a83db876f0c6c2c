/* Lower bounds that take no scan. */
#pragma once

#include "table/node.h"

/* For a node of more answers than any guess makes groups of it, and with two guesses left or more.
 */
Value crowded_bound(const Node *node);

/* From the weights alone. */
static inline Value plain_bound(const Node *node) {
    const Cost price = node->frame->terms.price;
    if (node->depth <= 1)
        return (Value){node->depth * node->weight + price * stake_after(node, node->depth), EXACT};
    const Cost others = node->weight - member_weight(node, 0);
    if (node->count == 2 && member_standing(node, 0) > member_standing(node, 1))
        return (Value){node->weight + member_weight(node, 0), EXACT};
    if (node->most_groups && node->count > node->most_groups) return crowded_bound(node);
    /* One answer at most is found at once. Two answers need no more than that allows. */
    return (Value){node->weight + others, node->count <= 2 ? EXACT : PARTIAL};
}
