#include "policy.h"

#include <stdlib.h>

#include "bounds.h"
#include "search.h"

/* A rare crowd has more than CROWD answers, and less than one part in RARITY of its node's weight.
 */
enum { CROWD = 24, RARITY = 1000, ESTIMATE_WIDTH = 2, LOOK_AHEAD_MEMO_BYTES = 1 << 18 };
/* A frame of its own repays its cost only at a node with this many answers and moves. */
enum { FEW_ANSWERS = 8, MANY_MOVES = 1000 };

static const Outcome STOPPED = {0};

static Outcome follow_afresh(Searcher *outer, const Node *node, int width);

/* The choice may have to try every move, and far fewer of them differ in the node's own frame. */
static bool has_many_moves(Searcher *searcher, Node node, Cost least) {
    if (node.depth <= 2 || node.count < FEW_ANSWERS || node.count == node.frame->row_count)
        return false;
    int count;
    free(list_moves(searcher, &node, within_tolerance(&node, least) + 1, &count));
    return count > MANY_MOVES;
}

static Outcome follow_in_frame(Searcher *searcher, Node node) {
    Value known = plain_bound(&node);
    if (known.certainty == EXACT) return choose(searcher, &node, known.cost, NULL);
    node.key = node_key(searcher, &node);
    memo_improve(searcher->job.memo, node.key, &known);
    if (searcher->width != EVERY_GUESS) {
        solve(searcher, &node, plain_bound(&node), NO_CUTOFF);
        if (job_stopped(&searcher->job)) return STOPPED;
        const Word *best = &searcher->job.lexicon->words[searcher->best_word[node.depth]];
        return play_word(searcher, &node, best);
    }
    node.estimates = may_have_rare_crowds(&node);
    const bool solved = known.certainty == EXACT && !node.estimates;
    const Cost least = solved ? known.cost : solve(searcher, &node, known, NO_CUTOFF);
    if (has_many_moves(searcher, node, least)) return follow_afresh(searcher, &node, EVERY_GUESS);
    Outcome outcome = choose(searcher, &node, least, NULL);
    if (searcher->job.terms.unfiltered && outcome.lost == least / PRICELESS)
        outcome.guesses = least % PRICELESS;
    return outcome;
}

/* Plays the node as a position of its own, so that nothing depends on how it was reached. A
 * look-ahead's result depends on what its memo holds, so it gets an empty one. */
static Outcome follow_afresh(Searcher *outer, const Node *node, int width) {
    int32_t *space;
    const Guesses guesses = legal_guesses(outer, node, &space);
    Frame *frame = own_frame(&outer->job, node, guesses);
    Outcome outcome = STOPPED;
    Memo memo = {0};
    if (width != EVERY_GUESS && !memo_init(&memo, LOOK_AHEAD_MEMO_BYTES))
        outer->job.out_of_memory = true;
    if (!job_stopped(&outer->job)) {
        Node own = whole_frame(frame, node->depth);
        own.last_guess = node->last_guess;
        Searcher searcher;
        if (searcher_init(&searcher, &outer->job, &own, guesses, width)) {
            if (width != EVERY_GUESS) searcher.job.memo = &memo;
            outcome = follow_in_frame(&searcher, own);
        }
        outer->job.work = searcher.job.work;
        outer->job.out_of_memory = searcher.job.out_of_memory;
        searcher_free(&searcher);
    }
    memo_free(&memo);
    frame_free(frame);
    free(space);
    return outcome;
}

/* One answer, two, or the last guess: the heaviest word that may be played is as good as any. */
static Outcome finish(const Node *node) {
    if (node->depth == 0) return (Outcome){.lost = node->weight};
    if (node->depth == 1)
        return (Outcome){node->weight - member_weight(node, 0), node->weight, 1, 0};
    return (Outcome){0, plain_bound(node).cost, node->count, 0};
}

static Outcome work_out(Searcher *searcher, const Node *node) {
    /* Within the tolerance, the lighter of two words may be played first for being better known. */
    const bool close_call = node->count == 2 && node->depth > 1 && searcher->width == EVERY_GUESS &&
                            within_tolerance(node, 0) > 0;
    if (plain_bound(node).certainty == EXACT && !close_call) return finish(node);
    const bool estimates = searcher->width == EVERY_GUESS && may_have_rare_crowds(node);
    if (!node->frame->table || estimates) return follow_afresh(searcher, node, searcher->width);
    return follow_in_frame(searcher, *node);
}

/* An outcome fits in a memo's cost, since its longest game matters only if it loses nothing. */
static Cost packed(Outcome outcome) {
    const Cost worst = outcome.lost ? MAX_DEPTH + outcome.lost : outcome.longest;
    return worst * PRICELESS + outcome.guesses;
}

static Outcome unpacked(Cost cost) {
    const Cost worst = cost / PRICELESS, guesses = cost % PRICELESS;
    if (worst > MAX_DEPTH) return (Outcome){.lost = worst - MAX_DEPTH, .guesses = guesses};
    return (Outcome){.guesses = guesses, .longest = (int32_t)worst};
}

static bool is_worth_keeping(const Searcher *searcher, const Node *node) {
    return searcher->width == EVERY_GUESS && node->count >= FEW_ANSWERS;
}

static Key outcome_key(const Searcher *searcher, const Node *node) {
    return key_add(node_key(searcher, node), key_of(KEY_OUTCOME, within_tolerance(node, 0)));
}

static Outcome follow(Searcher *searcher, const Node *node) {
    if (!is_worth_keeping(searcher, node)) return work_out(searcher, node);
    Memo *memo = searcher->job.memo;
    const Key key = outcome_key(searcher, node);
    Value kept = {0, PARTIAL};
    memo_improve(memo, key, &kept);
    if (kept.certainty == EXACT) return unpacked(kept.cost);
    mark_busy(memo, key, true);
    const Outcome outcome = work_out(searcher, node);
    if (!job_stopped(&searcher->job))
        memo_store(memo, key, (Value){packed(outcome), EXACT}, node->count);
    mark_busy(memo, key, false);
    return outcome;
}

static void add_group(Outcome *outcome, Outcome group) {
    outcome->lost += group.lost;
    outcome->guesses += group.guesses;
    if (group.longest >= outcome->longest) outcome->longest = group.longest + 1;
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
    Group *const crowds = node->estimates ? put_rare_crowds_last(node, &split) : all;
    Outcome outcome = {.guesses = node->weight, .longest = 1};
    follow_groups(searcher, split.groups, crowds, &outcome);
    Outcome estimated = outcome;
    for (Group *crowd = crowds; crowd < all; crowd++)
        add_group(&estimated, follow_afresh(searcher, &crowd->node, ESTIMATE_WIDTH));
    if (estimated.lost) return estimated;
    /* A guarantee must hold for the real play, so it never rests on an estimate. */
    follow_groups(searcher, crowds, all, &outcome);
    return outcome;
}

bool may_have_rare_crowds(const Node *node) {
    return node->frame->terms.price != PRICELESS && node->count > CROWD && node->depth > 3;
}

Group *put_rare_crowds_last(const Node *node, Split *split) {
    Group *crowds = split->groups + split->count;
    for (Group *group = crowds;
         group-- > split->groups && group->node.weight * RARITY < node->weight;) {
        if (group->node.count <= CROWD) continue;
        const Group crowd = *group;
        *group = *--crowds;
        *crowds = crowd;
    }
    return crowds;
}

Cost estimated_cost(Searcher *searcher, const Node *crowd) {
    const Key key = key_add(node_key(searcher, crowd), key_of(KEY_ESTIMATE, 0));
    Value value = {0, PARTIAL};
    memo_improve(searcher->job.memo, key, &value);
    if (value.certainty == EXACT) return value.cost;
    value = (Value){cost_of(searcher, follow_afresh(searcher, crowd, ESTIMATE_WIDTH)), EXACT};
    if (!job_stopped(&searcher->job)) memo_store(searcher->job.memo, key, value, crowd->count);
    return value.cost;
}
