/* Bounds from the most groups, M, that any guess makes of a node. No part of the node has more, so
 * two guesses find at most M answers of any group below it. */
#pragma once

#include "table/node.h"

/* Finds the node's own M where that is worth it, given all its moves under the cutoff. Then it
 * raises their bounds, and returns the number of them that stay under the cutoff. */
int bound_crowding(Searcher *searcher, Node *node, Move *moves, int count, Cost cutoff);
