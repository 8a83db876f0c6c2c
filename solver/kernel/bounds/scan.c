#include "bounds/scan.h"

/* On a long node, the lightest answers are left out up to this part of its weight. */
enum { LONG_NODE = 16, NEGLIGIBLE_PART = 64 };

static uint32_t scan_cap(Cost cap, int shift) {
    const Cost units = cap ? ((cap - 1) >> shift) + 1 : 0;
    return units > MAX_CAP ? MAX_CAP : (uint32_t)units;
}

/* With two guesses left a collision is a loss, so then every answer counts. */
static int rows_that_count(const Node *node) {
    if (node->frame->unweighted || node->depth <= 2) return node->count;
    return count_without_lightest(node, NEGLIGIBLE_PART, LONG_NODE);
}

/* Where a collision is a loss, it counts by its stake. */
static Pass start_on_rows(Searcher *searcher, const Node *node, int count, bool losing, Cost cap,
                          int block_count, const uint32_t *legal) {
    const Frame *frame = node->frame;
    const int32_t *members = losing ? members_by_stake(searcher, node) : node->members;
    const Cost whole = losing ? stake_after(node, 0) : node->weight;
    if (cap > whole) cap = whole;
    int shift = 0;
    while ((cap - 1) >> shift >= MAX_CAP) shift++;
    const int padded = (count + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
    for (int member = 0; member < padded; member++) {
        const bool real = member < count;
        const int row = members[real ? member : 0];
        const Cost weight = real * (losing ? frame->stakes[row] : frame->weights[row]) >> shift;
        searcher->rows[member] = frame_row(frame, row);
        searcher->scan_weights[member] = (uint16_t)(weight > MAX_CAP ? MAX_CAP : weight);
    }
    const Scan scan = {
        .rows = searcher->rows,
        .weights = searcher->scan_weights,
        .row_count = padded,
        .crowd = 1,
        .wide = frame->wide,
        .seen = searcher->seen,
        .block_count = block_count,
        .legal = legal,
        .cap = scan_cap(cap, shift),
    };
    return (Pass){scan, shift, 0, !shift && count == node->count};
}

static Pass counted(Searcher *searcher, Pass pass) {
    const int64_t rows = pass.scan.row_count,
                  steps = rows > MAX_PAIRWISE ? 2 * LANES : 4 + rows / 4;
    searcher->job.work += steps * rows * pass.scan.block_count;
    return pass;
}

Pass start_pass(Searcher *searcher, const Node *node, Cost cap, int block_count,
                const uint32_t *legal) {
    const int count = rows_that_count(node);
    Pass pass = start_on_rows(searcher, node, count, node->depth == 2, cap, block_count, legal);
    return counted(searcher, pass);
}

Pass start_even_pass(Searcher *searcher, const Node *node, int block_count, const uint32_t *legal) {
    Pass pass = start_on_rows(searcher, node, node->count, false, node->count, block_count, legal);
    for (int row = 0; row < node->count; row++) searcher->scan_weights[row] = 1;
    return counted(searcher, pass);
}

Pass start_crowd_pass(Searcher *searcher, const Node *node, Cost cap, int block_count,
                      const uint32_t *legal) {
    const int count = in_order(node).count;
    Pass pass = start_on_rows(searcher, node, count, node->depth == 3, cap, block_count, legal);
    pass.scan.crowd = node->most_groups;
    return counted(searcher, pass);
}

void lower_cap(Pass *pass, Cost cap) {
    const uint32_t units = scan_cap(cap, pass->shift);
    if (units < pass->scan.cap) pass->scan.cap = units;
}

int advance(Searcher *searcher, Pass *pass) {
    Scan *scan = &pass->scan;
    const int end = scan->block_count;
    int block = pass->next_block;
    if (scan->cap == 0) return -1;
    if (!scan->wide && scan->row_count <= MAX_PAIRWISE) {
        block = searcher->job.vector->scan(scan, block);
    } else {
        /* A block at a time, since with so many rows a whole pass could delay a cancel. */
        for (; block < end; block++) {
            scan->block_count = block + 1;
            if (job_stopped(&searcher->job)) return -1;
            if (scan_linear(scan, block) == block) break;
        }
        scan->block_count = end;
    }
    pass->next_block = block + 1;
    return block < end ? block * LANES : -1;
}

int take_fewest(Searcher *searcher, Pass *pass, int best) {
    for (int first; (first = advance(searcher, pass)) >= 0;) {
        for (uint32_t found = pass->scan.found; found; found &= found - 1) {
            const int lane = lowest_bit(found);
            if (pass->scan.collisions[lane] >= pass->scan.cap) continue;
            pass->scan.cap = pass->scan.collisions[lane];
            best = first + lane;
        }
    }
    return best;
}
