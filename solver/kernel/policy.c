#include "policy.h"

#include <stdlib.h>

#include "bounds.h"
#include "search.h"

/* A rare crowd has more than CROWD answers, and less than one part in RARITY of its node's weight. */
enum { CROWD = 24, RARITY = 1000, ESTIMATE_WIDTH = 2, LOOK_AHEAD_MEMO_BYTES = 1 << 18 };

static const Outcome STOPPED = {0};

static Outcome follow(Searcher *searcher, const Node *node);

static Cost cost_of(const Searcher *searcher, Outcome outcome) {
    return outcome.guesses + searcher->job.terms.price * outcome.lost;
}

/* The guesses that are legal at the node. The caller frees `*space`. */
static Guesses legal_guesses(Searcher *searcher, const Node *node, int32_t **space) {
    *space = NULL;
    if (!searcher->job.terms.hard || !node->last_guess) return searcher->guesses;
    *space = malloc((searcher->guesses.count + 1) * sizeof **space);
    if (!*space) return searcher->job.out_of_memory = true, (Guesses){NULL, 0};
    const Word *answer = column_word(&searcher->job, node->frame, node->members[0]);
    searcher->job.work += 10 * searcher->guesses.count;
    return (Guesses){*space, legal_after(searcher->job.lexicon, node->last_guess, answer,
                                         searcher->guesses, *space)};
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
    if (width != EVERY_GUESS && !memo_init(&memo, LOOK_AHEAD_MEMO_BYTES)) outer->job.out_of_memory = true;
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

static Outcome follow(Searcher *searcher, const Node *node) {
    /* Within the tolerance, the lighter of two words may be played first for being better known. */
    const bool close_call = node->count == 2 && node->depth > 1 && searcher->width == EVERY_GUESS &&
                            within_tolerance(node, 0) > 0;
    if (plain_bound(node).certainty == EXACT && !close_call) return finish(node);
    const bool estimates = searcher->width == EVERY_GUESS && may_have_rare_crowds(node);
    if (!node->frame->table || estimates) return follow_afresh(searcher, node, searcher->width);
    return follow_in_frame(searcher, *node);
}

static void add_group(Outcome *outcome, Outcome group) {
    outcome->lost += group.lost;
    outcome->guesses += group.guesses;
    if (group.longest >= outcome->longest) outcome->longest = group.longest + 1;
}

Outcome play_word(Searcher *searcher, const Node *node, const Word *guess) {
    Split split;
    split_fully(searcher, node, guess, &split);
    Group *const all = split.groups + split.count;
    Group *const crowds = node->estimates ? put_rare_crowds_last(node, &split) : all;
    Outcome outcome = {.guesses = node->weight, .longest = 1};
    for (Group *group = split.groups; group < crowds && !job_stopped(&searcher->job); group++)
        add_group(&outcome, follow(searcher, &group->node));
    Outcome estimated = outcome;
    for (Group *crowd = crowds; crowd < all; crowd++)
        add_group(&estimated, follow_afresh(searcher, &crowd->node, ESTIMATE_WIDTH));
    if (estimated.lost) return estimated;
    /* A guarantee must hold for the real play, so it never rests on an estimate. */
    for (Group *crowd = crowds; crowd < all; crowd++) add_group(&outcome, follow(searcher, &crowd->node));
    return outcome;
}

/* How a guess falls short, most telling first. The first two are what its cheapest play and the
 * policy's play cost beyond the limit. Both are zero for some guess, unless the cheapest guesses
 * are offensive or an estimate is off. */
typedef struct {
    Cost at_best, as_played, lost;
} Shortfall;

/* The state of a choice, which meets the guesses best known first. */
typedef struct {
    const Node *node;
    const uint8_t *beaten;
    Cost limit, cutoff; /* the most that a guess may cost, and how far the choice looks */
    Cost fewest_lost;
    Outcome best;
    Shortfall shortfall;
} Choice;

static bool is_less(Shortfall one, Shortfall other) {
    if (one.at_best != other.at_best) return one.at_best < other.at_best;
    if (one.as_played != other.as_played) return one.as_played < other.as_played;
    return one.lost < other.lost;
}

static Cost beyond(Cost cost, Cost limit) { return cost > limit ? cost - limit : 0; }

static bool is_made(const Searcher *searcher, const Choice *choice) {
    const Shortfall none = {0, 0, choice->fewest_lost};
    return !is_less(none, choice->shortfall) || job_stopped(&searcher->job);
}

static void consider(Searcher *searcher, Choice *choice, int32_t word) {
    if (is_made(searcher, choice) || (choice->beaten && choice->beaten[word])) return;
    const Word *guess = &searcher->job.lexicon->words[word];
    const Cost cost = cost_of_word(searcher, choice->node, guess, choice->cutoff);
    if (cost >= choice->cutoff) return;
    const Outcome outcome = play_word(searcher, choice->node, guess);
    const Shortfall shortfall = {beyond(cost, choice->limit),
                                 beyond(cost_of(searcher, outcome), choice->limit), outcome.lost};
    if (!is_less(shortfall, choice->shortfall)) return;
    choice->shortfall = shortfall;
    choice->best = outcome;
    choice->best.word = word;
}

static int compare_keys(const void *one, const void *other) {
    const int64_t left = *(const int64_t *)one, right = *(const int64_t *)other;
    return (left > right) - (left < right);
}

static int64_t rank_above_word(const Searcher *searcher, int32_t word) {
    return (int64_t)searcher->job.lexicon->words[word].rank << 32 | word;
}

static bool is_offensive(const Searcher *searcher, int32_t word) {
    return searcher->job.lexicon->words[word].standing == OFFENSIVE;
}

/* Lists the answers that might qualify, best known first, with a last entry that stands for none. */
static int64_t *promising_members(Searcher *searcher, const Node *node, Cost cutoff) {
    int64_t *keys = malloc((node->count + 1) * (sizeof *keys + sizeof(Move)));
    if (!keys) return searcher->job.out_of_memory = true, NULL;
    Move *moves = (Move *)(keys + node->count + 1);
    const int listed = list_member_moves(searcher, node, cutoff, moves);
    const bool all_offensive = is_offensive(searcher, node->frame->words[node->members[0]]);
    int count = 0;
    for (int index = 0; index < listed; index++) {
        const int32_t word = node->frame->words[moves[index].column];
        if (all_offensive || !is_offensive(searcher, word)) keys[count++] = rank_above_word(searcher, word);
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    keys[count] = INT64_MAX;
    return keys;
}

/* Considers the legal guesses and the members in one order. Returns the members that are left. */
static const int64_t *consider_all(Searcher *searcher, Choice *choice, const int64_t *member) {
    int32_t *space, sheet[SHEET_COLUMNS];
    const Guesses guesses = legal_guesses(searcher, choice->node, &space);
    for (int next = 0; next < guesses.count && !is_made(searcher, choice);) {
        int count = 0;
        for (; next < guesses.count && count < SHEET_COLUMNS; next++) {
            sheet[count] = guesses.words[next];
            count += !choice->beaten || !choice->beaten[sheet[count]];
        }
        count = keep_promising(searcher, choice->node, sheet, count, choice->cutoff);
        for (int index = 0; index < count; index++) {
            const int64_t key = rank_above_word(searcher, sheet[index]);
            while (*member < key) consider(searcher, choice, (int32_t)*member++);
            if (*member != key && !is_offensive(searcher, sheet[index]))
                consider(searcher, choice, sheet[index]);
        }
        const int64_t reached = rank_above_word(searcher, guesses.words[next - 1]);
        while (*member <= reached) consider(searcher, choice, (int32_t)*member++);
    }
    free(space);
    return member;
}

static void make_choice(Searcher *searcher, Choice *choice) {
    const Node *node = choice->node;
    int64_t *members = promising_members(searcher, node, choice->cutoff);
    if (!members) return;
    const int64_t *member = members;
    /* A word that does not fit needs a second guess for every answer. */
    if (node->depth > 1 && choice->cutoff > 2 * node->weight)
        member = consider_all(searcher, choice, member);
    while (*member != INT64_MAX) consider(searcher, choice, (int32_t)*member++);
    free(members);
}

Outcome choose(Searcher *searcher, const Node *node, Cost least, const uint8_t *beaten) {
    Choice choice = {.node = node, .beaten = beaten, .limit = within_tolerance(node, least)};
    choice.shortfall.at_best = NO_CUTOFF;
    if (node->frame->terms.price == PRICELESS) choice.fewest_lost = least / PRICELESS;
    /* It looks further only if the cheapest guesses are offensive. */
    for (Cost reach = 1; choice.shortfall.at_best == NO_CUTOFF && !job_stopped(&searcher->job); reach *= 2) {
        choice.cutoff = choice.limit + reach;
        make_choice(searcher, &choice);
        choice.beaten = NULL;
    }
    return choice.best;
}

bool may_have_rare_crowds(const Node *node) {
    return node->frame->terms.price != PRICELESS && node->count > CROWD && node->depth > 3;
}

Group *put_rare_crowds_last(const Node *node, Split *split) {
    Group *crowds = split->groups + split->count;
    for (Group *group = crowds; group-- > split->groups && group->node.weight * RARITY < node->weight;) {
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
