/* Scans up to BATCH_SETS parts of a frame in one pass over its table; see Batch in vector.h. */
#pragma once

#include "table/columns.h"
#include "table/node.h"

void batch_init(Batch *batch, Job *job, Room *room, const Frame *frame, const Columns *columns);
void batch_add(Batch *batch, const Searcher *searcher, const Node *part);
/* For each set, `scores` first holds a score that is low enough to need no closer look, and then
 * one that no guess beats. Those above the returned floor are exact. It empties the batch. The
 * scores mean nothing if the job was stopped. */
int batch_run(Batch *batch, Job *job, const Frame *frame, int *scores);
