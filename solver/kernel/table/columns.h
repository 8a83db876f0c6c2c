/* A frame's table turned by column, with a list of each guess's groups; see Columns in vector.h. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "table/frame.h"

/* For a table of bytes. The caller frees the result, which is NULL if the job was stopped. */
Columns *turn_table(Job *job, const Frame *frame);

#endif
