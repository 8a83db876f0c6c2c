#include "crowding.h"

#include <string.h>

#include "bounds.h"
#include "scan.h"

/* Fewer moves than this are split for less than a scan costs. */
enum { MANY_MOVES = 12 };

/* The weight of the answers after the first few. Offensive ones are out of order, so it omits them. */
static Cost weight_after(const Node *node, Cost few) {
    if (node->frame->unweighted) return node->count - few;
    Cost weight = 0;
    for (Cost member = few; member < node->count && member_standing(node, (int)member) != OFFENSIVE; member++)
        weight += member_weight(node, (int)member);
    return weight;
}

/* One answer at most is found at once, and M by the second guess. The third guess finds M * M more
 * at most, the fourth M times that, and so on. At best the heaviest are found first. */
Value crowded_bound(const Node *node) {
    Cost cost = 2 * node->weight - member_weight(node, 0);
    Cost found = node->most_groups, by_next = found;
    for (int guess = 3; found < node->count; guess++) {
        if (guess > node->depth)
            return (Value){cost + node->frame->terms.price * weight_after(node, found), PARTIAL};
        cost += weight_after(node, found);
        found += by_next *= node->most_groups;
    }
    return (Value){cost, PARTIAL};
}

/* Each answer either collides or leads a group, so the fewest collisions make the most groups. */
static int most_groups_of_moves(const Node *node, const Move *moves, int count) {
    Cost least = NO_CUTOFF;
    for (int index = 0; index < count; index++)
        if (moves[index].bound < least) least = moves[index].bound + is_member(node, moves[index].column);
    return (int)(3 * node->weight - least);
}

/* It counts every answer as a guess, since a part of the node may tolerate what the node does not. */
static int scan_most_groups(Searcher *searcher, const Node *node) {
    uint32_t *legal = legal_columns(searcher, node);
    for (int member = 0; member < node->count; member++)
        legal[node->members[member] / LANES] |= 1u << node->members[member] % LANES;
    Pass pass = start_even_pass(searcher, node, node->frame->bound_blocks, legal);
    take_fewest(searcher, &pass, NO_COLUMN);
    return node->count - (int)pass.scan.cap;
}

/* The answers of a group after its M heaviest need a fourth guess, or are lost if there is none. */
static int drop_crowded_moves(Searcher *searcher, const Node *node, Move *moves, int count, Cost cutoff) {
    const int blocks = blocks_for(node->frame->column_count);
    const Cost each = node->depth == 3 ? node->frame->terms.price : 1;
    Cost least = cutoff;
    memset(searcher->legal, 0, blocks * sizeof *searcher->legal);
    for (int index = 0; index < count; index++) {
        searcher->legal[moves[index].column / LANES] |= 1u << moves[index].column % LANES;
        searcher->crowding[moves[index].column] = UINT16_MAX;
        if (moves[index].bound < least) least = moves[index].bound;
    }
    Pass pass = start_crowd_pass(searcher, node, (cutoff - least - 1) / each + 1, blocks, searcher->legal);
    for (int first; (first = advance(searcher, &pass)) >= 0;)
        for (uint32_t found = pass.scan.found; found; found &= found - 1)
            searcher->crowding[first + lowest_bit(found)] = pass.scan.collisions[lowest_bit(found)];
    int kept = 0;
    for (int index = 0; index < count; index++) {
        const Cost crowding = searcher->crowding[moves[index].column];
        moves[kept] = (Move){moves[index].bound + each * (crowding << pass.shift), moves[index].column};
        kept += crowding < pass.scan.cap && moves[kept].bound < cutoff;
    }
    return kept;
}

int bound_crowding(Searcher *searcher, Node *node, Move *moves, int count, Cost cutoff) {
    const Frame *frame = node->frame;
    if (!count || node->depth <= 2) return count;
    const bool scans = count >= MANY_MOVES && node->count <= MAX_PAIRWISE && !frame->wide;
    if (frame->unweighted && !frame->terms.everyday) node->most_groups = most_groups_of_moves(node, moves, count);
    else if (scans && (frame->terms.hard || node->depth == 3)) node->most_groups = scan_most_groups(searcher, node);
    /* A group can have more than M answers only if the node has at least two more. */
    if (!scans || !node->most_groups || node->count < node->most_groups + 2) return count;
    return drop_crowded_moves(searcher, node, moves, count, cutoff);
}
