/* The cost of one guess: the sum over its groups, raised step by step. */
#include "bounds/bounds.h"
#include "tree/search.h"
#include "bounds/traps.h"

/* A tight cutoff leaves a group less than this many tenths of a guess for each answer. */
enum { LARGE_GROUP = 30, TIGHT_CUTOFF_TENTHS = 35 };

/* Returns how much the memo raises the group's bound. */
static Cost recall(Searcher *searcher, Group *group) {
    const Cost before = group->value.cost;
    group->node.key = node_key(searcher, &group->node);
    memo_improve(searcher->job.memo, group->node.key, &group->value);
    return group->value.cost - before;
}

/* If one group is enough to sink a guess, it sinks every guess that leads into it or into more.
 * Such a guess costs W, the group, and a further guess for each other answer but itself. */
static void refute_alike(Searcher *searcher, const Node *node, const Group *group, Cost cutoff) {
    const Cost others = node->weight - group->node.weight - member_weight(node, 0);
    if (node->weight + group->value.cost + others >= cutoff && bounds_its_supersets(&group->node))
        mark_guesses_into(searcher, &group->node, searcher->refuted[node->depth]);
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

/* A group raises the total by about its weight, and takes time by the square of its size. In normal
 * mode, though, a loss comes from the largest groups. */
static bool promises_more(const Group *one, const Group *other, bool by_size) {
    const Cost size = one->node.count, other_size = other->node.count;
    if (by_size) return size > other_size;
    return one->node.weight * other_size * other_size > other->node.weight * size * size;
}

/* The dearest groups then meet the tightest cutoffs, if they are reached at all. */
static void put_promising_first(Sum *sum, bool by_size) {
    for (Group *next = sum->first + 1; next < sum->end; next++) {
        const Group group = *next;
        Group *place = next;
        for (; place > sum->first && promises_more(&group, place - 1, by_size); place--)
            *place = place[-1];
        *place = group;
    }
}

/* A large group with little room left is sooner beaten on its guesses than on its losses. */
static bool is_squeezed(const Searcher *searcher, const Node *group, Cost cutoff) {
    return !searcher->losses_only && group->count > LARGE_GROUP &&
           cutoff < TIGHT_CUTOFF_TENTHS * group->weight / 10;
}

static void bound_by_traps(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        if (group->value.certainty == EXACT) continue;
        const Cost rest = sum->total - group->value.cost;
        const Cost bound = trap_bound(searcher, &group->node, sum->cutoff - rest);
        if (bound > group->value.cost) group->value.cost = bound;
        sum->total = rest + group->value.cost;
    }
}

static void count_losses(Searcher *searcher, Sum *sum) {
    for (Group *group = sum->first; group < sum->end && sum->total < sum->cutoff; group++) {
        if (group->value.certainty == EXACT || group->node.count <= group->node.depth) continue;
        const Cost rest = sum->total - group->value.cost;
        if (is_squeezed(searcher, &group->node, sum->cutoff - rest)) continue;
        const Cost losses =
            cost_of_losses(searcher, &group->node, group->value, sum->cutoff - rest);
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
    if (tells_nothing(node, split)) return cutoff;
    Group *const all = split->groups + split->count;
    Sum sum = {split->groups, node->estimate ? put_light_crowds_last(node, split) : all,
               split->total, cutoff};
    /* With two guesses left for the groups, the first scan is so likely to find a loss that
     * looking the other groups up beforehand would be wasted. */
    const bool deep = node->depth > 3;
    if (deep) recall_groups(searcher, &sum);
    scan_groups(searcher, &sum, deep);
    const bool by_losses = deep && losses_decide(searcher, node, cutoff);
    const bool by_size = by_losses && !searcher->job.terms.hard;
    if (searcher->width == EVERY_GUESS && sum.total < cutoff) put_promising_first(&sum, by_size);
    if (node->depth > 4 && !searcher->job.terms.hard) bound_by_traps(searcher, &sum);
    if (by_losses) count_losses(searcher, &sum);
    if (!by_losses || !searcher->losses_only) solve_groups(searcher, &sum);
    for (Group *crowd = sum.end; crowd < all && sum.total < cutoff; crowd++) {
        sum.total += node->estimate(searcher, &crowd->node) - crowd->value.cost;
        if (!prices_unlikely_words(&node->frame->terms) && sum.total < cutoff)
            sum.total += cost_of_losses(searcher, &crowd->node, crowd->value, cutoff - sum.total);
    }
    if (sum.total >= cutoff && heeds_traps(searcher) && !job_stopped(&searcher->job))
        for (Group *group = sum.first; group < sum.end; group++)
            refute_alike(searcher, node, group, cutoff);
    return sum.total;
}
