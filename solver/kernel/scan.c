#include "scan.h"

/* The sieve serves nodes of this many answers, after this much work for each cell of the table. */
enum { SIEVE_FROM = 20, LABELS_AFTER = 20, MAX_LABELLED_CELLS = 6 << 20 };
/* On a long node, the lightest answers are left out up to this part of its weight. */
enum { LONG_NODE = 48, NEGLIGIBLE_PART = 256 };
/* Uneven weights rule out most guesses by the heaviest rows, which are compared in pairs. */
enum { HEAD_ROWS = 96 };

static uint32_t scan_cap(Cost cap, int shift) {
    const Cost units = cap ? ((cap - 1) >> shift) + 1 : 0;
    return units > MAX_CAP ? MAX_CAP : (uint32_t)units;
}

/* With two guesses left a collision is a loss, so then every answer counts. */
static int rows_that_count(const Node *node) {
    if (node->frame->unweighted || node->depth <= 2) return node->count;
    int count = node->count;
    for (Cost spare = node->weight / NEGLIGIBLE_PART; count > LONG_NODE; count--)
        if ((spare -= member_weight(node, count - 1)) < 0) break;
    return count;
}

Pass start_pass(Searcher *searcher, const Node *node, Cost cap, int block_count, const uint32_t *legal) {
    if (cap > node->weight) cap = node->weight;
    int shift = 0;
    while ((cap - 1) >> shift >= MAX_CAP) shift++;
    const int count = rows_that_count(node), padded = (count + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
    Cost head_weight = 0;
    for (int member = 0; member < padded; member++) {
        const bool real = member < count;
        const Cost weight = real ? member_weight(node, member) >> shift : 0;
        searcher->rows[member] = frame_row(node->frame, node->members[real ? member : 0]);
        searcher->scan_weights[member] = (uint16_t)(weight > MAX_CAP ? MAX_CAP : weight);
        if (member < HEAD_ROWS) head_weight += weight << shift;
    }
    const bool has_head = padded > HEAD_ROWS && !node->frame->wide && !node->frame->unweighted &&
                          3 * cap < 2 * head_weight;
    const int scanned = has_head ? HEAD_ROWS : padded;
    const int64_t steps = scanned > MAX_PAIRWISE ? 2 * LANES : 4 + scanned / 4;
    searcher->job.work += steps * scanned * block_count;
    const Scan scan = {
        .rows = searcher->rows,
        .weights = searcher->scan_weights,
        .row_count = scanned,
        .wide = node->frame->wide,
        .seen = searcher->seen,
        .block_count = block_count,
        .legal = legal,
        .cap = scan_cap(cap, shift),
    };
    return (Pass){scan, shift, 0, padded, !shift && count == node->count};
}

void lower_cap(Pass *pass, Cost cap) {
    const uint32_t units = scan_cap(cap, pass->shift);
    if (units < pass->scan.cap) pass->scan.cap = units;
}

/* Counts all the rows for the guesses that the head left, and says whether any is still found. */
static bool count_tail(Searcher *searcher, Pass *pass, int block) {
    Scan *scan = &pass->scan;
    for (uint32_t found = scan->found; found; found &= found - 1) {
        const int lane = lowest_bit(found), column = block * LANES + lane;
        int8_t seen[BYTE_PATTERNS] = {0};
        uint32_t collisions = scan->collisions[lane];
        int row = 0;
        for (; row < scan->row_count; row++) seen[scan->rows[row][column]] = -1;
        for (; row < pass->row_count && collisions < scan->cap; row++) {
            int8_t *before = &seen[scan->rows[row][column]];
            collisions += (uint32_t)(*before & scan->weights[row]);
            *before = -1;
        }
        searcher->job.work += 2 * row;
        scan->collisions[lane] = (uint16_t)collisions;
        if (collisions >= scan->cap) scan->found &= ~(1u << lane);
    }
    return scan->found;
}

int advance(Searcher *searcher, Pass *pass) {
    Scan *scan = &pass->scan;
    const int end = scan->block_count;
    int block = pass->next_block;
    if (scan->cap == 0) return -1;
    if (suits_pairs(scan)) {
        while ((block = searcher->job.vector->scan(scan, block)) < end) {
            if (scan->row_count == pass->row_count || count_tail(searcher, pass, block)) break;
            block++;
        }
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

static int take_fewest(Searcher *searcher, Pass *pass, int best) {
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

/* Labels count patterns, not weight, and repay their cost only in a long search. */
static bool wants_sieve(Searcher *searcher, const Node *node) {
    const Frame *root = searcher->root;
    if (node->frame != root || node->count < SIEVE_FROM || node->count > MAX_PAIRWISE) return false;
    const int64_t cells = (int64_t)root->row_count * root->column_count;
    const bool suits = searcher->job.vector->sieve && root->unweighted && !root->wide;
    if (!searcher->labels && suits && cells <= MAX_LABELLED_CELLS &&
        searcher->job.work > LABELS_AFTER * cells)
        searcher->labels = label_patterns(root);
    return searcher->labels;
}

int find_fewest(Searcher *searcher, const Node *node, Pass *pass) {
    if (!wants_sieve(searcher, node)) return take_fewest(searcher, pass, -1);
    const Labels *labels = searcher->labels;
    const int block_count = pass->scan.block_count;
    uint32_t *legal = searcher->legal;
    int best = -1;
    for (int block = 0; block < block_count && pass->scan.cap; block += 2) {
        const int strip = block / 2, most = node->count - (int)pass->scan.cap;
        const bool pair = block + 1 < block_count;
        if (labels->most_patterns[strip] <= most || !(legal[block] | legal[block + pair])) continue;
        const uint64_t passed = searcher->job.vector->sieve(
            labels->strips + strip * labels->strip_bytes, node->members, node->count, most,
            labels->strip_bytes);
        if (!passed) continue;
        legal[block] &= (uint32_t)passed;
        if (pair) legal[block + 1] &= (uint32_t)(passed >> LANES);
        pass->next_block = block;
        pass->scan.block_count = block + 1 + pair;
        best = take_fewest(searcher, pass, best);
    }
    return best;
}
