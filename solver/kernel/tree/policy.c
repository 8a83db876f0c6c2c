#include "tree/policy.h"

#include "bounds/bounds.h"
#include "tree/search.h"

enum { ESTIMATE_WIDTH = 2, LOOK_AHEAD_MEMO_BYTES = 1 << 18 };
/* An outcome is worth its place in the memo from this many answers on. */
enum { FEW_ANSWERS = 8 };

static const Outcome STOPPED = {0};

static bool may_have_light_crowds(const Node *node) {
    return node->frame->terms.precedence > 1 && node->count > CROWD && node->depth > 3;
}

static Outcome follow_in_frame(Searcher *searcher, Node node) {
    Value known = plain_bound(&node);
    if (known.certainty == EXACT) return choose(searcher, &node, known.cost, NULL);
    node.key = node_key(searcher, &node);
    memo_improve(searcher->job.memo, node.key, &known);
    if (searcher->width != EVERY_GUESS) {
        solve(searcher, &node, plain_bound(&node), NO_CUTOFF);
        if (job_stopped(&searcher->job)) return STOPPED;
        const Word *best = &searcher->job.vocabulary->words[searcher->best_word[node.depth]];
        return play_word(searcher, &node, best);
    }
    allow_estimates(&node);
    const bool solved = known.certainty == EXACT && !node.estimate;
    const Cost least = solved ? known.cost : solve(searcher, &node, known, NO_CUTOFF);
    Outcome outcome = choose(searcher, &node, least, NULL);
    if (searcher->job.terms.unfiltered && outcome.all.lost == least / PRICELESS)
        outcome.guesses = least % PRICELESS;
    return outcome;
}

/* A look-ahead's result depends on what its memo holds, so it gets an empty one. */
static Outcome follow_afresh(Searcher *outer, const Node *node, int width) {
    Outcome outcome = STOPPED;
    Memo memo = {0};
    if (width != EVERY_GUESS && !memo_init(&memo, LOOK_AHEAD_MEMO_BYTES))
        outer->job.out_of_memory = true;
    Fresh fresh;
    if (fresh_enter(&fresh, outer, node, outer->job.terms, outer->guesses, width)) {
        if (width != EVERY_GUESS) fresh.searcher.job.memo = &memo;
        outcome = follow_in_frame(&fresh.searcher, fresh.node);
    }
    fresh_leave(&fresh, outer);
    memo_free(&memo);
    return outcome;
}

static Outcome work_out(Searcher *searcher, const Node *node) {
    /* Which of two words is played first may go by how well they are known. */
    const bool close_call = node->count == 2 && node->depth > 1 && searcher->width == EVERY_GUESS &&
                            (within_tolerance(node, 0) > 0 || ordinary_count(node) == 1);
    if (plain_bound(node).certainty == EXACT && !close_call) return finish(&searcher->job, node);
    const bool estimates = searcher->width == EVERY_GUESS && may_have_light_crowds(node);
    if (!node->frame->table || estimates) return follow_afresh(searcher, node, searcher->width);
    return follow_in_frame(searcher, *node);
}

static bool is_worth_keeping(const Searcher *searcher, const Node *node) {
    return searcher->width == EVERY_GUESS && node->count >= FEW_ANSWERS;
}

static Key outcome_key(const Searcher *searcher, const Node *node) {
    return key_add(node_key(searcher, node), key_of(KEY_OUTCOME, 1 + within_tolerance(node, 0)));
}

static Outcome follow(Searcher *searcher, const Node *node) {
    if (!is_worth_keeping(searcher, node)) return work_out(searcher, node);
    Memo *memo = searcher->job.memo;
    const Key key = outcome_key(searcher, node);
    Outcome outcome;
    if (recall_outcome(memo, key, &outcome)) return outcome;
    mark_busy(memo, key, true);
    outcome = work_out(searcher, node);
    if (!job_stopped(&searcher->job)) store_outcome(memo, key, outcome, node->count);
    mark_busy(memo, key, false);
    return outcome;
}

/* A group that another thread is following is put off to the end. */
static void follow_groups(Searcher *searcher, Group *group, Group *end, Outcome *outcome) {
    for (Group *put_off = end; group < end && !job_stopped(&searcher->job);) {
        const Group next = *group;
        if (group < put_off && is_worth_keeping(searcher, &next.node) &&
            is_busy(searcher->job.memo, outcome_key(searcher, &next.node))) {
            *group = *--put_off;
            *put_off = next;
        } else {
            add_group(outcome, follow(searcher, &next.node));
            group++;
        }
    }
}

Outcome play_word(Searcher *searcher, const Node *node, const Word *guess) {
    Split split;
    split_by_word(searcher, node, guess, true, &split);
    Group *const all = split.groups + split.count;
    const bool estimates = node->estimate && prices_unlikely_words(&node->frame->terms);
    Group *const crowds = estimates ? put_light_crowds_last(node, &split) : all;
    Outcome outcome = first_guess(node);
    follow_groups(searcher, split.groups, crowds, &outcome);
    Outcome estimated = outcome;
    for (Group *crowd = crowds; crowd < all; crowd++)
        add_group(&estimated, follow_afresh(searcher, &crowd->node, ESTIMATE_WIDTH));
    if (estimated.all.lost) return estimated;
    /* A guarantee must hold for the real play, so it never rests on an estimate. */
    follow_groups(searcher, crowds, all, &outcome);
    return outcome;
}

/* Without the losses that nothing makes up for. */
static Cost estimated_cost(Searcher *searcher, const Node *crowd) {
    const Key key = key_add(node_key(searcher, crowd), key_of(KEY_ESTIMATE, 0));
    Value value = {0, PARTIAL};
    memo_improve(searcher->job.memo, key, &value);
    if (value.certainty == EXACT) return value.cost;
    const Terms *terms = &crowd->frame->terms;
    const Cost cost = cost_of(terms, follow_afresh(searcher, crowd, ESTIMATE_WIDTH));
    value = (Value){cost % terms->loss_step, EXACT};
    if (!job_stopped(&searcher->job)) memo_store(searcher->job.memo, key, value, crowd->count);
    return value.cost;
}

void allow_estimates(Node *node) {
    node->estimate = may_have_light_crowds(node) ? estimated_cost : NULL;
}
