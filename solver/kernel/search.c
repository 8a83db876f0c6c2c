#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "bounds.h"
#include "policy.h"
#include "split.h"
#include "traps.h"

/* A node gets a frame of its own if it has this many answers and guesses to try. */
enum { OWN_FRAME_ANSWERS = 16, OWN_FRAME_MOVES = 100, MAX_OWN_FRAME_CELLS = 8 << 20 };
/* A cutoff of this many tenths of a guess for each answer rules out little but losses. */
enum { LOOSE_CUTOFF_TENTHS = 33 };

/* Returns how much the memo raises the group's bound. */
static Cost recall(Searcher *searcher, Group *group) {
    const Cost before = group->value.cost;
    group->node.key = node_key(searcher, &group->node);
    memo_improve(searcher->job.memo, group->node.key, &group->value);
    return group->value.cost - before;
}

/* A look-ahead's values need not grow with the set, so only the proof reasons from traps. */
static bool heeds_traps(const Searcher *searcher) {
    return searcher->job.terms.hard && searcher->width == EVERY_GUESS;
}

/* If one group is enough to sink a guess, it sinks every guess that leads into it or into more.
 * Such a guess costs W, the group, and a further guess for each other answer but itself. */
static void refute_alike(Searcher *searcher, const Node *node, const Group *group, Cost cutoff) {
    const Cost others = node->weight - group->node.weight - member_weight(node, 0);
    if (node->weight + group->value.cost + others >= cutoff && bounds_its_supersets(&group->node))
        mark_guesses_into(searcher, &group->node, searcher->refuted[node->depth]);
}

static void forget_refuted(Searcher *searcher, const Node *node) {
    const size_t bytes = blocks_for(node->frame->column_count) * sizeof(uint32_t);
    if (heeds_traps(searcher)) memset(searcher->refuted[node->depth], 0, bytes);
}

/* The total is a lower bound throughout, so the guess is dropped as soon as it reaches the
 * cutoff. Every group gets the cheap ways of raising it before any gets a dear one. */
static Cost cost_of_split(Searcher *searcher, const Node *node, Split *split, Cost cutoff) {
    if (split->count == 1 && split->groups[0].node.count == node->count) return cutoff;
    Cost total = split->total;
    Group *const groups = split->groups, *const all = groups + split->count;
    Group *const end = node->estimates ? put_rare_crowds_last(node, split) : all;

    /* With two guesses left for the groups, the first scan is so likely to find a loss that
     * looking the other groups up beforehand would be wasted. */
    const bool recall_first = node->depth > 3;
    for (Group *group = groups; recall_first && group < end && total < cutoff; group++)
        total += recall(searcher, group);
    for (Group *group = groups; group < end && total < cutoff; group++) {
        if (!recall_first) total += recall(searcher, group);
        if (total >= cutoff || group->value.certainty != PARTIAL) continue;
        total -= group->value.cost;
        const Value scanned = scanned_bound(searcher, &group->node, cutoff - total);
        if (job_stopped(&searcher->job)) return NO_CUTOFF;
        group->value = better_known(group->value, scanned);
        memo_store(searcher->job.memo, group->node.key, group->value, group->node.count);
        total += group->value.cost;
    }
    for (Group *group = groups; group < end && total < cutoff; group++) {
        if (group->value.certainty == EXACT) continue;
        total -= group->value.cost;
        group->value.cost = solve(searcher, &group->node, group->value, cutoff - total);
        total += group->value.cost;
    }
    for (Group *group = end; group < all && total < cutoff; group++)
        total += estimated_cost(searcher, &group->node) - group->value.cost;
    if (total >= cutoff && heeds_traps(searcher) && !job_stopped(&searcher->job))
        for (Group *group = groups; group < end; group++) refute_alike(searcher, node, group, cutoff);
    return total;
}

Cost cost_of_word(Searcher *searcher, const Node *node, const Word *guess, Cost cutoff) {
    Split split;
    split_by_word(searcher, node, guess, &split);
    return cost_of_split(searcher, node, &split, cutoff);
}

Cost cost_of_column(Searcher *searcher, const Node *node, int column, Cost cutoff) {
    if (searcher->refuted[node->depth][column / LANES] >> column % LANES & 1) return cutoff;
    Split split;
    split_by_column(searcher, node, column, &split);
    return cost_of_split(searcher, node, &split, cutoff);
}

/* Returns the least cost of the moves, or `best` if none beats it. */
static Cost try_moves(Searcher *searcher, const Node *node, const Move *moves, int count, Cost floor,
                      Cost best) {
    if (searcher->width != EVERY_GUESS && count > searcher->width) count = searcher->width;
    for (int index = 0; index < count && best > floor && !job_stopped(&searcher->job); index++) {
        if (moves[index].bound >= best) continue;
        const Cost cost = cost_of_column(searcher, node, moves[index].column, best);
        if (cost >= best) continue;
        best = cost;
        searcher->best_word[node->depth] = node->frame->words[moves[index].column];
    }
    return best;
}

/* On fewer answers far fewer guesses matter, which shortens the move list and every scan below. */
static Cost try_moves_in_own_frame(Searcher *searcher, const Node *node, Cost floor, Cost best) {
    const Frame *parent = node->frame;
    int32_t *guesses = malloc(parent->column_count * sizeof *guesses);
    if (!guesses) return searcher->job.out_of_memory = true, best;
    const uint32_t *legal = legal_columns(searcher, node);
    int guess_count = 0;
    for (int block = 0; block < blocks_for(parent->column_count); block++)
        for (uint32_t lanes = legal[block]; lanes; lanes &= lanes - 1)
            guesses[guess_count++] = parent->words[block * LANES + lowest_bit(lanes)];
    Frame *frame = own_frame(&searcher->job, node, (Guesses){guesses, guess_count});
    free(guesses);
    if (!frame) return best;
    Node own = whole_frame(frame, node->depth);
    own.most_groups = node->most_groups;
    forget_refuted(searcher, &own);
    int move_count;
    Move *moves = list_moves(searcher, &own, best, &move_count);
    best = try_moves(searcher, &own, moves, move_count, floor, best);
    free(moves);
    frame_free(frame);
    return best;
}

/* A strategy for a node also serves any part of it, so the node costs at least what its trap
 * does, and a guess for each other answer. In hard mode a loss is far quicker to show that way:
 * the trap is smaller, and many nodes share it. A tight cutoff is quicker still. */
static Cost trap_bound(Searcher *searcher, const Node *node, Cost cutoff) {
    const bool loose = 10 * cutoff >= LOOSE_CUTOFF_TENTHS * node->weight && cutoff < NO_CUTOFF / 2;
    if (!heeds_traps(searcher) || !loose || searcher->job.terms.price != PRICELESS) return 0;
    int32_t members[MAX_TRAP];
    Group trap;
    if (!find_trap(&searcher->job, node, members, &trap.node)) return 0;
    trap.value = plain_bound(&trap.node);
    recall(searcher, &trap);
    const Cost losses = (cutoff + PRICELESS - 1) / PRICELESS * PRICELESS;
    if (trap.value.certainty != EXACT && trap.value.cost < losses)
        trap.value.cost = solve(searcher, &trap.node, trap.value, losses);
    return trap.value.cost + node->weight - trap.node.weight;
}

/* No strategy plays more than all its guesses on every answer, so a bound past that means one more
 * loss. Saying so spares a new search each time the cutoff moves a little. */
static Cost round_up_to_loss(const Node *node, Cost bound) {
    const Cost price = node->frame->terms.price, guesses = bound % price;
    return guesses > node->depth * node->weight ? bound - guesses + price : bound;
}

static bool wants_own_frame(const Searcher *searcher, const Node *node, int move_count) {
    if (searcher->width != EVERY_GUESS || node->count == node->frame->row_count) return false;
    /* So near the end, refutations thin the moves for less. */
    if (searcher->job.terms.hard && node->depth <= 3) return false;
    return node->count >= OWN_FRAME_ANSWERS && move_count >= OWN_FRAME_MOVES &&
           (int64_t)node->count * node->frame->column_count <= MAX_OWN_FRAME_CELLS;
}

Cost solve(Searcher *searcher, const Node *node, Value known, Cost cutoff) {
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    const Cost trapped = trap_bound(searcher, node, cutoff);
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    if (trapped >= cutoff) {
        memo_store(searcher->job.memo, node->key, (Value){trapped, SCANNED}, node->count);
        return trapped;
    }
    Cost best = cutoff;
    forget_refuted(searcher, node);
    /* A first result tightens the cutoff, so that the scan lists few moves. */
    const Move opening = best_member(searcher, node, cutoff);
    best = try_moves(searcher, node, &opening, 1, known.cost, best);
    if (best > known.cost) {
        int count;
        Move *moves = list_moves(searcher, node, best, &count);
        Node scanned = *node;
        scanned.most_groups = most_groups(node, moves, count);
        best = wants_own_frame(searcher, node, count)
                   ? try_moves_in_own_frame(searcher, &scanned, known.cost, best)
                   : try_moves(searcher, &scanned, moves, count, known.cost, best);
        free(moves);
    }
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    const Value value =
        best < cutoff ? (Value){best, EXACT} : (Value){round_up_to_loss(node, cutoff), SCANNED};
    if (!node->estimates) memo_store(searcher->job.memo, node->key, value, node->count);
    return value.cost;
}
