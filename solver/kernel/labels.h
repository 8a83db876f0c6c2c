/* A copy of a frame's table in which each guess's 31 commonest patterns have short labels, so
 * that patterns can be counted in one pass with a bit for each. */
#ifndef LABELS_H
#define LABELS_H

#include "frame.h"

/* Labels are 0x00 to 0x0e and 0x80 to 0x8f; other patterns get RARE_LABEL. */
typedef struct {
    size_t strip_bytes;
    uint8_t *strips;         /* for each strip of columns, all the rows */
    uint8_t most_patterns[]; /* for each strip, the most that one of its guesses gets */
} Labels;

/* The caller frees the result. NULL, if memory is short, only makes scans slower. */
Labels *label_patterns(const Frame *frame);

#endif
