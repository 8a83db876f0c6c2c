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
    const Move *members; /* those that are still to be considered */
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

static void consider(Searcher *searcher, Choice *choice, int32_t word, Split *split) {
    const Word *guess = &searcher->job.lexicon->words[word];
    const Cost cost = cost_of_split(searcher, choice->node, split, choice->cutoff);
    if (cost >= choice->cutoff) return;
    const Outcome outcome = play_word(searcher, choice->node, guess);
    const Shortfall shortfall = {beyond(cost, choice->limit),
                                 beyond(cost_of(searcher, outcome), choice->limit), outcome.lost};
    if (!is_less(shortfall, choice->shortfall)) return;
    choice->shortfall = shortfall;
    choice->best = outcome;
    choice->best.word = word;
}

static bool is_offensive(const Searcher *searcher, int32_t word) {
    return searcher->job.lexicon->words[word].standing == OFFENSIVE;
}

static bool is_open(const Searcher *searcher, const Choice *choice, int32_t word) {
    return !(choice->beaten && choice->beaten[word]) && !is_made(searcher, choice);
}

static int compare_bounds(const void *one, const void *other) {
    const Cost left = ((const Move *)one)->bound, right = ((const Move *)other)->bound;
    return (left > right) - (left < right);
}

/* Lists the answers that might qualify, best known first, with their ranks in place of their
 * bounds. The list ends in a rank that no word has. */
static Move *promising_members(Searcher *searcher, const Node *node, Cost cutoff) {
    Move *moves = malloc((node->count + 1) * sizeof *moves);
    if (!moves) return searcher->job.out_of_memory = true, NULL;
    const int listed = list_member_moves(searcher, node, cutoff, moves);
    const bool all_offensive = is_offensive(searcher, node->frame->words[node->members[0]]);
    int count = 0;
    for (int index = 0; index < listed; index++) {
        const int column = moves[index].column;
        if (all_offensive || !is_offensive(searcher, node->frame->words[column]))
            moves[count++] = (Move){column_word(&searcher->job, node->frame, column)->rank, column};
    }
    qsort(moves, count, sizeof *moves, compare_bounds);
    moves[count].bound = NO_CUTOFF;
    return moves;
}

/* Considers the members that are left, as far as this rank. Says whether one had that very rank. */
static bool consider_members(Searcher *searcher, Choice *choice, Cost rank) {
    bool met = false;
    for (; choice->members->bound <= rank; choice->members++) {
        const int column = choice->members->column;
        const int32_t word = choice->node->frame->words[column];
        met = choice->members->bound == rank;
        if (!is_open(searcher, choice, word)) continue;
        Split split;
        split_by_column(searcher, choice->node, column, &split);
        consider(searcher, choice, word, &split);
    }
    return met;
}

/* Considers the legal guesses, and the members as their turns come. */
static void consider_guesses(Searcher *searcher, Choice *choice) {
    const Word *words = searcher->job.lexicon->words;
    int32_t *space, sheet[SHEET_COLUMNS];
    int columns[SHEET_COLUMNS];
    const Guesses guesses = legal_guesses(searcher, choice->node, &space);
    for (int next = 0; next < guesses.count && !is_made(searcher, choice);) {
        int count = 0;
        for (; next < guesses.count && count < SHEET_COLUMNS; next++) {
            sheet[count] = guesses.words[next];
            count += !choice->beaten || !choice->beaten[sheet[count]];
        }
        count = fill_sheet(searcher, choice->node, (Guesses){sheet, count}, choice->cutoff, columns);
        for (int index = 0; index < count; index++) {
            const int32_t word = sheet[columns[index]];
            if (consider_members(searcher, choice, words[word].rank)) continue;
            if (is_offensive(searcher, word) || !is_open(searcher, choice, word)) continue;
            Split split;
            split_by_sheet(searcher, choice->node, &words[word], columns[index], &split);
            consider(searcher, choice, word, &split);
        }
        consider_members(searcher, choice, words[guesses.words[next - 1]].rank);
    }
    free(space);
}

static void make_choice(Searcher *searcher, Choice *choice) {
    const Node *node = choice->node;
    Move *members = promising_members(searcher, node, choice->cutoff);
    if (!members) return;
    choice->members = members;
    /* A word that does not fit needs a second guess for every answer. */
    if (node->depth > 1 && choice->cutoff > 2 * node->weight) consider_guesses(searcher, choice);
    consider_members(searcher, choice, INT32_MAX);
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
