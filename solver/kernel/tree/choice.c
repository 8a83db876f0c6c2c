/* Which of the guesses that cost least is played; see policy.h. */
#include "bounds/bounds.h"
#include "tree/policy.h"
#include "tree/search.h"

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
    const Shortfall none = {0};
    return !is_less(none, choice->shortfall) || job_stopped(&searcher->job);
}

static void consider(Searcher *searcher, Choice *choice, int32_t word, Split *split) {
    const Word *guess = &searcher->job.vocabulary->words[word];
    const Cost cost = cost_of_split(searcher, choice->node, split, choice->cutoff);
    if (cost >= choice->cutoff) return;
    const Terms *terms = &searcher->job.terms;
    const Outcome outcome = play_word(searcher, choice->node, guess);
    const Cost lost = stake_lost(terms, outcome);
    /* A rescue further on can lose less than the search foresaw. */
    const Shortfall shortfall = {beyond(cost, choice->limit),
                                 beyond(cost_of(terms, outcome), choice->limit),
                                 beyond(lost, choice->fewest_lost)};
    if (!is_less(shortfall, choice->shortfall)) return;
    choice->shortfall = shortfall;
    choice->best = outcome;
    choice->best.word = word;
}

static bool is_offensive(const Searcher *searcher, int32_t word) {
    return searcher->job.vocabulary->words[word].standing == OFFENSIVE;
}

static bool is_beaten(const Choice *choice, int32_t word) {
    return choice->beaten && choice->beaten[word];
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
        if (is_beaten(choice, word) || is_made(searcher, choice)) continue;
        Split split;
        split_by_column(searcher, choice->node, column, &split);
        consider(searcher, choice, word, &split);
    }
    return met;
}

/* What is known of a column's cost. The guesses that it stands in for cost at least as much. */
typedef enum { TOO_DEAR, UNTRIED, CHEAP_ENOUGH } Finding;

/* With two guesses left, a move's bound tells the stake that it loses at least. */
static Cost fewest_lost_by(const Node *node, const Move *moves, int count) {
    Cost fewest = NO_CUTOFF;
    for (const Move *move = moves; move < moves + count; move++) {
        const Cost own = is_member(node, move->column) ? node->frame->weights[move->column] : 0;
        const Cost lost = (move->bound + own - 2 * node->weight) / node->frame->terms.price;
        if (lost < fewest) fewest = lost;
    }
    return fewest;
}

/* Returns a Finding for each column, for the caller to free. */
static uint8_t *bound_columns(Searcher *searcher, Choice *choice) {
    Node node = *choice->node;
    uint8_t *findings = calloc(node.frame->column_count, 1);
    if (!findings) return searcher->job.out_of_memory = true, NULL;
    int count;
    Move *moves = list_moves(searcher, &node, choice->cutoff, &count);
    for (int index = 0; index < count; index++)
        if (!is_beaten(choice, node.frame->words[moves[index].column]))
            findings[moves[index].column] = UNTRIED;
    if (node.depth == 2) choice->fewest_lost = fewest_lost_by(&node, moves, count);
    free(moves);
    return findings;
}

static Finding try_column(Searcher *searcher, const Choice *choice, int column) {
    Split split;
    split_by_column(searcher, choice->node, column, &split);
    const Cost cost = cost_of_split(searcher, choice->node, &split, choice->cutoff);
    return cost < choice->cutoff ? CHEAP_ENOUGH : TOO_DEAR;
}

/* Considers the legal guesses, and the members as their turns come. */
static void consider_guesses(Searcher *searcher, Choice *choice) {
    const int32_t *stand_ins = choice->node->frame->stand_ins;
    const Guesses guesses = searcher->guesses;
    uint8_t *findings = bound_columns(searcher, choice);
    for (int index = 0; findings && index < guesses.count; index++) {
        uint8_t *finding = &findings[stand_ins[index]];
        if (*finding == TOO_DEAR) continue;
        const int32_t word = guesses.words[index];
        const Word *guess = &searcher->job.vocabulary->words[word];
        const bool is_a_member = consider_members(searcher, choice, guess->rank);
        if (is_made(searcher, choice)) break;
        if (is_a_member || is_offensive(searcher, word)) continue;
        if (*finding == UNTRIED)
            *finding = (uint8_t)try_column(searcher, choice, stand_ins[index]);
        if (*finding == TOO_DEAR) continue;
        Split split;
        split_by_word(searcher, choice->node, guess, false, &split);
        consider(searcher, choice, word, &split);
    }
    searcher->job.work += guesses.count;
    free(findings);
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
    const Terms *terms = &node->frame->terms;
    choice.fewest_lost = (least - least % terms->loss_step) / terms->price;
    /* It looks further only if the cheapest guesses are offensive. */
    for (Cost reach = 1; choice.shortfall.at_best == NO_CUTOFF && !job_stopped(&searcher->job);
         reach *= 2) {
        choice.cutoff = choice.limit + reach;
        make_choice(searcher, &choice);
        choice.beaten = NULL;
    }
    return terms->everyday ? rescue(searcher, node, choice.best) : choice.best;
}
