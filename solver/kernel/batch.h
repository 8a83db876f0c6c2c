/* Scans up to BATCH_SETS parts of a frame in one pass over its table; see Batch in vector.h. */
#ifndef BATCH_H
#define BATCH_H

#include "columns.h"
#include "node.h"

/* Returns false if memory ran out. Free the batch either way. */
bool batch_init(Batch *batch, const Job *job, const Frame *frame, const Columns *columns);
void batch_free(Batch *batch);
void batch_add(Batch *batch, const Searcher *searcher, const Node *part);
/* `scores` starts with the score of each set that is low enough to need no closer look. It ends with
 * a score that no guess beats, which is one that a guess has if it is above the result. The batch is
 * then empty again. The scores mean nothing if the job was stopped. */
int batch_run(Batch *batch, Job *job, const Frame *frame, int *scores);

#endif
