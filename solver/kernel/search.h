/* Branch and bound. A result under the cutoff is exact; any other is a lower bound. With a
 * limited width, "exact" means the cost of a real strategy, which may not be the best one. */
#ifndef SEARCH_H
#define SEARCH_H

#include "node.h"

/* Returns false if memory ran out. Free the searcher either way. */
bool searcher_init(Searcher *searcher, const Job *job, const Frame *root, int width);
void searcher_free(Searcher *searcher);

/* The cost of playing any word at the node. It means nothing if the job was stopped. */
Cost cost_of_word(Searcher *searcher, const Node *node, const Word *guess, Cost cutoff);
/* The same, and faster, for a column of the node's frame. */
Cost cost_of_column(Searcher *searcher, const Node *node, int column, Cost cutoff);

#endif
