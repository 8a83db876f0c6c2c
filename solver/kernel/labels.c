#include "labels.h"

#include <stdlib.h>
#include <string.h>

enum { LABELS = 31, BIG_GROUP = 15 };

/* Replaces each pattern's count by its label, and returns the number of patterns. */
static int choose_labels(uint16_t *counts) {
    uint8_t present[BYTE_PATTERNS + 1];
    int present_count = 0, ranks[BIG_GROUP + 2] = {0};
    for (int pattern = 0; pattern < BYTE_PATTERNS; pattern++) {
        present[present_count] = (uint8_t)pattern;
        present_count += counts[pattern] != 0;
    }
    for (int index = 0; index < present_count; index++) {
        uint16_t *count = &counts[present[index]];
        *count = *count < BIG_GROUP ? BIG_GROUP - *count : 0;
        ranks[*count + 1]++;
    }
    for (int rarity = 0; rarity < BIG_GROUP; rarity++) ranks[rarity + 1] += ranks[rarity];
    for (int index = 0; index < present_count; index++) {
        uint16_t *count = &counts[present[index]];
        const int rank = ranks[*count]++;
        *count = (uint16_t)(rank >= LABELS ? RARE_LABEL : rank < 16 ? 0x80 + rank : rank - 16);
    }
    return present_count;
}

static int label_block(const Frame *frame, int block, uint8_t *RESTRICT labels) {
    uint16_t of_pattern[LANES][BYTE_PATTERNS] = {{0}};
    for (int row = 0; row < frame->row_count; row++) {
        const uint8_t *patterns = frame_row(frame, row) + block * LANES;
        for (int lane = 0; lane < LANES; lane++) of_pattern[lane][patterns[lane]]++;
    }
    int most = 0;
    for (int lane = 0; lane < LANES; lane++) {
        const int count = choose_labels(of_pattern[lane]);
        if (count > most) most = count;
    }
    for (int row = 0; row < frame->row_count; row++, labels += STRIP) {
        const uint8_t *patterns = frame_row(frame, row) + block * LANES;
        for (int lane = 0; lane < LANES; lane++)
            labels[lane] = (uint8_t)of_pattern[lane][patterns[lane]];
    }
    return most;
}

Labels *label_patterns(const Frame *frame) {
    const int block_count = blocks_for(frame->column_count);
    const size_t strip_count = (block_count + 1) / 2,
                 strip_bytes = (size_t)frame->row_count * STRIP;
    Labels *labels = calloc(sizeof *labels + strip_count * (strip_bytes + 1) + STRIP, 1);
    if (!labels) return NULL;
    labels->strip_bytes = strip_bytes;
    const uintptr_t after_header = (uintptr_t)(labels->most_patterns + strip_count);
    labels->strips = (uint8_t *)((after_header + STRIP) / STRIP * STRIP);
    for (int block = 0; block < block_count; block++) {
        const int strip = block / 2;
        uint8_t *start = labels->strips + strip * strip_bytes + block % 2 * LANES;
        const int most = label_block(frame, block, start);
        if (most > labels->most_patterns[strip]) labels->most_patterns[strip] = (uint8_t)most;
    }
    return labels;
}
