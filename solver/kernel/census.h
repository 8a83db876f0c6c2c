/* For each guess of a frame of five letters or fewer, how many patterns it gets with any given
 * tiles grey. A letter that no answer of a node has is always grey there, and a node has no pattern
 * that its frame lacks. So the census caps each guess's groups without a look at the table. */
#ifndef CENSUS_H
#define CENSUS_H

#include "node.h"

/* The caller frees the result. NULL, if memory is short, only makes scans slower. */
Census *take_census(const Frame *frame);

/* No guess makes more groups of the node than this. It is far quicker to find than the true most.
 */
int census_most_groups(const Searcher *searcher, const Node *node);
/* The legal column of the first blocks with the most groups, if it has more than `*groups`, which
 * it then raises. Otherwise NO_COLUMN. */
int find_most_groups(Searcher *searcher, const Node *node, const uint32_t *legal, int block_count,
                     int *groups);

#endif
