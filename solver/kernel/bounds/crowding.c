#include "bounds/crowding.h"

#include <string.h>

#include "bounds/scan.h"
#include "bounds/traps.h"

/* Fewer moves than this are split for less than a scan costs. */
enum { MANY_MOVES = 12, SMALLEST_FAMILY = 8 };

/* Each answer either collides or leads a group, so the fewest collisions make the most groups. */
static int most_groups_of_moves(const Node *node, const Move *moves, int count) {
    Cost least = NO_CUTOFF;
    for (int index = 0; index < count; index++)
        if (moves[index].bound < least)
            least = moves[index].bound + is_member(node, moves[index].column);
    return (int)(3 * node->weight - least);
}

/* Of any part of the node. It counts each of the node's answers as a guess, since a later position
 * may tolerate what the node does not. */
static int scan_most_groups(Searcher *searcher, const Node *node, const Node *part) {
    uint32_t *legal = legal_columns(searcher, node);
    for (int member = 0; member < node->count; member++)
        legal[node->members[member] / LANES] |= 1u << node->members[member] % LANES;
    Pass pass = start_even_pass(searcher, part, node->frame->bound_blocks, legal);
    take_fewest(searcher, &pass, NO_COLUMN);
    return part->count - (int)pass.scan.cap;
}

/* The answers of a group after its M heaviest need a fourth guess, or are lost if there is none. */
static int drop_crowded_moves(Searcher *searcher, const Node *node, Move *moves, int count,
                              Cost cutoff) {
    const int blocks = blocks_for(node->frame->column_count);
    const Cost each = node->depth == 3 ? node->frame->terms.price : 1;
    Cost least = cutoff;
    memset(searcher->legal, 0, blocks * sizeof *searcher->legal);
    for (int index = 0; index < count; index++) {
        searcher->legal[moves[index].column / LANES] |= 1u << moves[index].column % LANES;
        searcher->crowding[moves[index].column] = UINT16_MAX;
        if (moves[index].bound < least) least = moves[index].bound;
    }
    Pass pass =
        start_crowd_pass(searcher, node, (cutoff - least - 1) / each + 1, blocks, searcher->legal);
    for (int first; (first = advance(searcher, &pass)) >= 0;)
        for (uint32_t found = pass.scan.found; found; found &= found - 1)
            searcher->crowding[first + lowest_bit(found)] = pass.scan.collisions[lowest_bit(found)];
    int kept = 0;
    for (int index = 0; index < count; index++) {
        const Cost crowding = searcher->crowding[moves[index].column];
        moves[kept] =
            (Move){moves[index].bound + each * (crowding << pass.shift), moves[index].column};
        kept += crowding < pass.scan.cap && moves[kept].bound < cutoff;
    }
    return kept;
}

/* A family of look-alikes has a far lower M than the node. Families that share no answer lose
 * different words, so their bounds add up. */
static int drop_moves_into_families(Searcher *searcher, const Node *node, Move *moves, int count,
                                    Cost cutoff) {
    int32_t others[MAX_TRAP], members[MAX_TRAP];
    memcpy(others, node->members, node->count * sizeof *others);
    Node rest = *node, family;
    rest.members = others;
    while (count >= MANY_MOVES &&
           find_trap(&searcher->job, &rest, OPEN_LETTERS, SMALLEST_FAMILY, members, &family)) {
        family.most_groups = scan_most_groups(searcher, node, &family);
        if (family.count > family.most_groups)
            count = drop_crowded_moves(searcher, &family, moves, count, cutoff);
        int kept = 0;
        for (int member = 0; member < rest.count; member++)
            if (!is_member(&family, others[member])) others[kept++] = others[member];
        rest.count = kept;
    }
    return count;
}

int bound_crowding(Searcher *searcher, Node *node, Move *moves, int count, Cost cutoff) {
    const Frame *frame = node->frame;
    if (!count || node->depth <= 2) return count;
    if (frame->unweighted && !frame->terms.everyday)
        node->most_groups = most_groups_of_moves(node, moves, count);
    /* With no cutoff the bounds only give an order, which crowding changes where it loses games. */
    if (cutoff == NO_CUTOFF && node->depth > 3) return count;
    if (count < MANY_MOVES || node->count > MAX_PAIRWISE || frame->wide) return count;
    if (node->depth == 3 && node->count >= 2 * SMALLEST_FAMILY)
        return drop_moves_into_families(searcher, node, moves, count, cutoff);
    if (!frame->unweighted && node->depth == 3)
        node->most_groups = scan_most_groups(searcher, node, node);
    if (!node->most_groups || node->count <= node->most_groups) return count;
    return drop_crowded_moves(searcher, node, moves, count, cutoff);
}
