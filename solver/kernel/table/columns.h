/* A frame's table turned by column, with a list of each guess's groups; see Columns in vector.h. */
#pragma once

#include "table/frame.h"

/* For a table of bytes. The result lasts as long as the frame, or is NULL if the job stopped. */
Columns *turn_table(Job *job, Frame *frame);
