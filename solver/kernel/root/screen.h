/* Rules out first guesses in bulk. Nearly all of them fall once their largest groups have been
 * scanned, and one pass over the table can scan a whole batch of groups. */
#pragma once

#include "table/columns.h"
#include "table/node.h"

/* Whether a node of a whole frame can be screened. */
bool suits_screen(const Job *job, const Node *node);
/* Like list_moves with no cutoff, for a node that can be screened. */
Move *list_turned_moves(Searcher *searcher, Node *node, const Columns *columns, int *count);
/* Raises the bounds that list_turned_moves gave, as far as the cutoff. What it learns of the groups
 * is left in the memo. The bounds hold even if the job is stopped. */
void screen_moves(Searcher *searcher, const Node *node, const Columns *columns, Move *moves,
                  int count, Cost cutoff);
