/* Branch and bound. A result under the cutoff is exact; any other is a lower bound. With a
 * limited width, "exact" means the cost of a real strategy, which may not be the best one.
 * No result means anything if the job was stopped. */
#pragma once

#include "tree/split.h"

/* The cost of the guess that made the split. One that tells nothing is never played, so it gets
 * the cutoff. */
Cost cost_of_split(Searcher *searcher, const Node *node, Split *split, Cost cutoff);
Cost cost_of_column(Searcher *searcher, const Node *node, int column, Cost cutoff);
/* The least cost of a node that has its key, given what is already known of it. A guess that has
 * this cost is left in searcher->best_word. */
Cost solve(Searcher *searcher, const Node *node, Value known, Cost cutoff);

/* Whether the cutoff rules out little but losses, and no number of guesses makes up for one. */
bool losses_decide(const Searcher *searcher, const Node *node, Cost cutoff);
/* The cost of the node's losses alone. That is far quicker to find than its whole cost, since
 * the first strategy that loses nothing settles it. */
Cost cost_of_losses(Searcher *searcher, const Node *node, Value known, Cost cutoff);
/* A lower bound from the look-alikes among the node's answers. */
Cost trap_bound(Searcher *searcher, const Node *node, Cost cutoff);
/* Whether every play after the guess has such losses. */
bool must_lose(Searcher *searcher, const Node *node, const Word *guess);
