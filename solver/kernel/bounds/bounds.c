/* After a guess, only one answer of each group can be found by the next guess, at best the
 * heaviest. The others are the guess's collisions. They take a third guess at least, or are lost
 * if only two are left. With total weight W, collisions C and its own weight w as an answer, a
 * guess therefore costs at least 2W - w + C. With two guesses left the answer with the highest
 * stake is the one that is found, C counts stakes, and the cost is exactly 2W - w + price * C. */
#include "bounds/bounds.h"

#include <string.h>

#include "bounds/crowding.h"
#include "bounds/scan.h"

enum { SORT_BUCKETS = 256 };
/* A node's answers are counted one by one if they are few, or thinly spread over the blocks. */
enum { FEW_MEMBERS = 8, SPARSE_MEMBERS = 16 };
enum { MOST_ATTAINED = 48 };

static Cost collision_cost(const Node *node) {
    return node->depth == 2 ? node->frame->terms.price : 1;
}

/* What collides under one guess, counted until it reaches `enough`. */
static Cost collisions_of(Searcher *searcher, const Node *node, const int32_t *members, int column,
                          Cost enough) {
    const Frame frame = *node->frame;
    uint8_t narrow[BYTE_PATTERNS] = {0}, *seen = frame.wide ? searcher->seen : narrow;
    Cost collisions = 0;
    int member = 0;
    for (; member < node->count && collisions < enough; member++) {
        const int row = members[member];
        uint8_t *before = &seen[pattern_at(frame_row(&frame, row), column, frame.wide)];
        collisions += *before * (node->depth == 2 ? frame.stakes[row] : frame.weights[row]);
        *before = 1;
    }
    while (frame.wide && member--)
        seen[pattern_at(frame_row(&frame, members[member]), column, true)] = 0;
    return collisions;
}

/* The fewest collisions that make a guess of no weight of its own reach a cost. */
static Cost collisions_to_reach(const Node *node, Cost cost) {
    const Cost excess = cost - 2 * node->weight;
    if (excess <= 0) return 0;
    return node->depth == 2 ? (excess - 1) / node->frame->terms.price + 1 : excess;
}

static Move member_move(Searcher *searcher, const Node *node, const int32_t *members, int column,
                        Cost cutoff) {
    const Cost own = node->frame->weights[column];
    const Cost collisions =
        collisions_of(searcher, node, members, column, collisions_to_reach(node, cutoff + own));
    return (Move){2 * node->weight - own + collisions * collision_cost(node), column};
}

/* Groups of one or two take just the guesses that the bound allows them, if the heavier word may
 * be played first. */
static bool attains_bound(Searcher *searcher, const Node *node, int column) {
    const Frame *frame = node->frame;
    int member = 0;
    for (; member < node->count; member++) {
        const Pattern pattern =
            pattern_at(frame_row(frame, node->members[member]), column, frame->wide);
        uint8_t *size = &searcher->seen[searcher->patterns[member] = pattern];
        if (*size == 2) break;
        *size += member_standing(node, member) == UNFAMILIAR && *size == 0 ? 2 : 1;
    }
    const bool attained = member == node->count;
    while (member--) searcher->seen[searcher->patterns[member]] = 0;
    return attained;
}

static Cost lane_bound(const Node *node, const Pass *pass, int lane) {
    return 2 * node->weight + lane_collisions(pass, lane) * collision_cost(node);
}

/* Narrows a scan to the node's own answers, which hard mode always allows. */
static Pass start_member_pass(Searcher *searcher, const Node *node, Cost cap) {
    const int block_count = node->members[node->count - 1] / LANES + 1;
    memset(searcher->legal, 0, block_count * sizeof *searcher->legal);
    const Standing worst = tolerated(node);
    for (int member = 0; member < node->count; member++) {
        const uint32_t playable = member_standing(node, member) <= worst;
        searcher->legal[node->members[member] / LANES] |= playable << node->members[member] % LANES;
    }
    return start_pass(searcher, node, cap, block_count, searcher->legal);
}

/* Only then is it worth recounting what a pass has rounded. */
static bool may_be_attained(const Node *node) {
    return node->depth == 2 || node->count <= MOST_ATTAINED;
}

/* Lists the answers whose bound as a guess is under the cutoff, or just the best of them. */
static int member_moves(Searcher *searcher, const Node *node, Cost cutoff, bool best_only,
                        Move *moves) {
    const Frame *frame = node->frame;
    const Cost heaviest = member_weight(node, 0);
    const int32_t *members = node->depth == 2 ? members_by_stake(searcher, node) : node->members;
    int count = 0;
    if (node->count < FEW_MEMBERS || node->count * SPARSE_MEMBERS < frame->row_count) {
        const Standing worst = tolerated(node);
        for (int member = 0; member < node->count; member++) {
            if (member_standing(node, member) > worst) continue;
            if (2 * node->weight - member_weight(node, member) >= cutoff) break;
            const Move move = member_move(searcher, node, members, node->members[member], cutoff);
            if (move.bound >= cutoff) continue;
            if (best_only) cutoff = move.bound, count = 0;
            moves[count++] = move;
        }
        return count;
    }
    const Cost cap = collisions_to_reach(node, cutoff + heaviest);
    if (cap == 0) return 0;
    Pass pass = start_member_pass(searcher, node, cap);
    if (best_only && frame->unweighted) {
        const int column = take_fewest(searcher, &pass, NO_COLUMN);
        if (column == NO_COLUMN) return 0;
        *moves = (Move){2 * node->weight - 1 + pass.scan.cap * collision_cost(node), column};
        return 1;
    }
    for (int first; (first = advance(searcher, &pass)) >= 0;) {
        for (uint32_t found = pass.scan.found; found; found &= found - 1) {
            const int lane = lowest_bit(found), column = first + lane;
            Move move = {lane_bound(node, &pass, lane) - frame->weights[column], column};
            if (!pass.exact && best_only && may_be_attained(node) && move.bound < cutoff)
                move = member_move(searcher, node, members, column, cutoff);
            if (move.bound >= cutoff) continue;
            if (best_only) cutoff = move.bound, count = 0;
            moves[count++] = move;
        }
        if (best_only) lower_cap(&pass, collisions_to_reach(node, cutoff + heaviest));
    }
    return count;
}

int list_member_moves(Searcher *searcher, const Node *node, Cost cutoff, Move *moves) {
    return member_moves(searcher, node, cutoff, false, moves);
}

Move best_member(Searcher *searcher, const Node *node, Cost cutoff) {
    Move best = {cutoff, NO_COLUMN};
    member_moves(searcher, node, cutoff, true, &best);
    return best;
}

Value scanned_bound(Searcher *searcher, const Node *node, Cost cutoff) {
    Move best = best_member(searcher, node, cutoff);
    bool exact = may_be_attained(node);
    const Cost cap = collisions_to_reach(node, best.bound);
    if (cap > 0) {
        Pass pass = start_pass(searcher, node, cap, node->frame->bound_blocks,
                               legal_columns(searcher, node));
        const int column = take_fewest(searcher, &pass, NO_COLUMN);
        if (column != NO_COLUMN) {
            best = (Move){
                2 * node->weight + ((Cost)pass.scan.cap << pass.shift) * collision_cost(node),
                column};
            exact &= pass.exact;
        }
    }
    if (best.column == NO_COLUMN) {
        /* With two guesses left, what keeps a guess from the cutoff is often a whole loss. */
        const Cost fewest = collisions_to_reach(node, cutoff);
        const Cost shown =
            2 * node->weight - member_weight(node, 0) + fewest * collision_cost(node);
        return (Value){shown > cutoff ? shown : cutoff, PARTIAL};
    }
    const bool attained = exact && (node->depth == 2 || attains_bound(searcher, node, best.column));
    return (Value){best.bound, attained ? EXACT : SCANNED};
}

void sort_roughly(const Move *moves, int count, Move *sorted) {
    Cost least = NO_CUTOFF, most = 0;
    for (int index = 0; index < count; index++) {
        if (moves[index].bound < least) least = moves[index].bound;
        if (moves[index].bound > most) most = moves[index].bound;
    }
    int shift = 0, starts[SORT_BUCKETS + 1] = {0};
    while ((most - least) >> shift >= SORT_BUCKETS) shift++;
    for (int index = 0; index < count; index++)
        starts[((moves[index].bound - least) >> shift) + 1]++;
    for (int bucket = 0; bucket < SORT_BUCKETS; bucket++) starts[bucket + 1] += starts[bucket];
    for (int index = 0; index < count; index++)
        sorted[starts[(moves[index].bound - least) >> shift]++] = moves[index];
}

Move *list_moves(Searcher *searcher, Node *node, Cost cutoff, int *count) {
    const int column_count = node->frame->column_count;
    Move *sorted = malloc(2 * (size_t)column_count * sizeof *sorted);
    *count = 0;
    if (!sorted) return searcher->job.out_of_memory = true, NULL;
    Move *moves = sorted + column_count;
    int listed = member_moves(searcher, node, cutoff, false, moves);
    const Cost cap = collisions_to_reach(node, cutoff);
    if (cap > 0) {
        Pass pass = start_pass(searcher, node, cap, blocks_for(column_count),
                               legal_columns(searcher, node));
        for (int first; (first = advance(searcher, &pass)) >= 0;) {
            for (uint32_t found = pass.scan.found; found; found &= found - 1) {
                const int lane = lowest_bit(found), column = first + lane;
                if (!is_member(node, column))
                    moves[listed++] = (Move){lane_bound(node, &pass, lane), column};
            }
        }
    }
    listed = bound_crowding(searcher, node, moves, listed, cutoff);
    sort_roughly(moves, listed, sorted);
    *count = listed;
    return sorted;
}
