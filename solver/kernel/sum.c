/* The cost of one guess: the sum over its groups, raised step by step. */
#include "bounds.h"
#include "census.h"
#include "policy.h"
#include "search.h"
#include "traps.h"

/* On fewer answers, the census alone seldom raises a bound. */
enum { CENSUS_ANSWERS = 112 };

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
    if (split->count == 1 && split->groups[0].node.count == node->count) return cutoff;
    Group *const all = split->groups + split->count;
    Sum sum = {split->groups, node->estimates ? put_rare_crowds_last(node, split) : all,
               split->total, cutoff};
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
        for (Group *group = sum.first; group < sum.end; group++)
            refute_alike(searcher, node, group, cutoff);
    return sum.total;
}
