#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "bounds.h"
#include "census.h"
#include "policy.h"
#include "split.h"
#include "traps.h"

/* A node gets a frame of its own if it has this many answers and guesses to try. */
enum { OWN_FRAME_ANSWERS = 16, OWN_FRAME_MOVES = 100, MAX_OWN_FRAME_CELLS = 8 << 20 };
/* A cutoff of this many tenths of a guess for each answer rules out little but losses. */
enum { LOOSE_CUTOFF_TENTHS = 33 };
/* On fewer answers, the census alone seldom raises a bound. */
enum { CENSUS_ANSWERS = 112 };
/* A smaller trap seldom loses a game. */
enum { TRAP_ANSWERS_PER_GUESS = 3 };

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

static Cost without_guesses(Cost cost) { return cost / PRICELESS * PRICELESS; }

/* Whether the cutoff rules out little but losses, and no number of guesses makes up for one. */
static bool losses_decide(const Searcher *searcher, const Node *node, Cost cutoff) {
    if (searcher->losses_only) return true;
    return searcher->job.terms.price == PRICELESS && searcher->width == EVERY_GUESS &&
           10 * cutoff >= LOOSE_CUTOFF_TENTHS * node->weight && cutoff < NO_CUTOFF / 2;
}

/* The cost of the node's losses alone. That is far quicker to find than its whole cost, since
 * the first strategy that loses nothing settles it. */
static Cost cost_of_losses(Searcher *searcher, const Node *node, Value known, Cost cutoff) {
    const bool nested = searcher->losses_only;
    searcher->losses_only = true;
    Group group = {*node, {known.cost, PARTIAL}};
    recall(searcher, &group);
    if (group.value.certainty != EXACT && without_guesses(group.value.cost) < cutoff)
        group.value.cost = solve(searcher, &group.node, group.value, cutoff);
    searcher->losses_only = nested;
    return without_guesses(group.value.cost);
}

/* A guess's cost while it is worked out. The total is a lower bound throughout. */
typedef struct {
    Group *first, *end;
    Cost total, cutoff;
} Sum;

static void recall_groups(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->first; group < sum->end; group++) {
        group->node.key = node_key(searcher, &group->node);
        prefetch(memo_bucket(searcher->job.memo, group->node.key));
    }
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        sum->total -= group->value.cost;
        memo_improve(searcher->job.memo, group->node.key, &group->value);
        sum->total += group->value.cost;
    }
}

static void consult_census(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        if (group->node.count < CENSUS_ANSWERS || group->node.frame != searcher->root) break;
        if (group->value.certainty != PARTIAL) continue;
        group->node.most_groups = census_most_groups(searcher, &group->node);
        sum->total -= group->value.cost;
        group->value = better_known(group->value, plain_bound(&group->node));
        sum->total += group->value.cost;
    }
}

static void scan_groups(Searcher *searcher, Sum *sum, bool recalled) {
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        if (!recalled) sum->total += recall(searcher, group);
        if (sum->total >= sum->cutoff || group->value.certainty != PARTIAL) continue;
        if (counts_losses_only(searcher, &group->node)) continue;
        sum->total -= group->value.cost;
        const Value scanned = scanned_bound(searcher, &group->node, sum->cutoff - sum->total);
        if (job_stopped(&searcher->job)) {
            sum->total = NO_CUTOFF;
            return;
        }
        group->value = better_known(group->value, scanned);
        memo_store(searcher->job.memo, group->node.key, group->value, group->node.count);
        sum->total += group->value.cost;
    }
}

/* Small groups go first: they are settled far sooner, and lose games nearly as often. */
static void count_losses(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->end; group-- > sum->first && sum->total < sum->cutoff;) {
        if (group->value.certainty == EXACT || group->node.count <= group->node.depth) continue;
        const Cost rest = sum->total - group->value.cost;
        const Cost losses = cost_of_losses(searcher, &group->node, group->value, sum->cutoff - rest);
        if (losses > group->value.cost) group->value.cost = losses + group->node.weight;
        sum->total = rest + group->value.cost;
    }
}

static void solve_groups(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        if (group->value.certainty == EXACT) continue;
        sum->total -= group->value.cost;
        group->value.cost = solve(searcher, &group->node, group->value, sum->cutoff - sum->total);
        sum->total += group->value.cost;
    }
}

/* The guess is dropped as soon as its total reaches the cutoff. Every group gets the cheap ways of
 * raising the total before any gets a dear one. */
Cost cost_of_split(Searcher *searcher, const Node *node, Split *split, Cost cutoff) {
    if (split->total >= cutoff) return split->total;
    if (split->count == 1 && split->groups[0].node.count == node->count) return cutoff;
    Group *const all = split->groups + split->count;
    Sum sum = {split->groups, node->estimates ? put_rare_crowds_last(node, split) : all, split->total, cutoff};
    /* With two guesses left for the groups, the first scan is so likely to find a loss that
     * looking the other groups up beforehand would be wasted. */
    const bool deep = node->depth > 3;
    if (deep) recall_groups(searcher, &sum);
    if (searcher->census && !searcher->losses_only) consult_census(searcher, &sum);
    scan_groups(searcher, &sum, deep);
    const bool by_losses = deep && losses_decide(searcher, node, cutoff);
    if (by_losses) count_losses(searcher, &sum);
    if (!by_losses || !searcher->losses_only) solve_groups(searcher, &sum);
    for (Group *crowd = sum.end; crowd < all && sum.total < cutoff; crowd++)
        sum.total += estimated_cost(searcher, &crowd->node) - crowd->value.cost;
    if (deep && sum.total >= cutoff && heeds_traps(searcher) && !job_stopped(&searcher->job))
        for (Group *group = sum.first; group < sum.end; group++) refute_alike(searcher, node, group, cutoff);
    return sum.total;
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
        best = counts_losses_only(searcher, node) ? without_guesses(cost) : cost;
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

/* A strategy for a node also serves any part of it, so the node loses at least what its trap
 * does, and plays a guess for each answer. In hard mode a loss is far quicker to show that way:
 * the trap is smaller, and many nodes share it. A tight cutoff is quicker still. */
static Cost trap_bound(Searcher *searcher, const Node *node, Cost cutoff) {
    if (!heeds_traps(searcher) || node->depth <= 2 || !losses_decide(searcher, node, cutoff)) return 0;
    int32_t members[MAX_TRAP];
    Node trap;
    if (!find_trap(&searcher->job, node, TRAP_ANSWERS_PER_GUESS * node->depth, members, &trap)) return 0;
    if (trap.count == node->count || !bounds_its_supersets(&trap)) return 0;
    return cost_of_losses(searcher, &trap, plain_bound(&trap), cutoff) + node->weight;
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
    if (counts_losses_only(searcher, node)) cutoff = without_guesses(cutoff + PRICELESS - 1);
    const Cost trapped = trap_bound(searcher, node, cutoff);
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    if (trapped > known.cost) known.cost = trapped;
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
        Node scanned = *node;
        Move *moves = list_moves(searcher, &scanned, best, &count);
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
