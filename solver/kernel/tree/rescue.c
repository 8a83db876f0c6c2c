/* With everyday words, the search leaves the unfamiliar ones out. Where its choice is then not
 * safe, a second search allows them at every turn, to see whether one is needed now. */
#include "bounds/bounds.h"
#include "tree/policy.h"
#include "tree/search.h"

static Cost most_lost_safely(const Node *node) {
    return (Cost)(node->frame->terms.safe_loss * (double)node->weight);
}

static bool is_safe(const Node *node, Outcome outcome) {
    return !outcome.ordinary.lost && outcome.all.lost <= most_lost_safely(node);
}

static bool is_safer(const Node *node, Outcome one, Outcome other) {
    if (one.ordinary.lost != other.ordinary.lost) return one.ordinary.lost < other.ordinary.lost;
    return is_safe(node, one) && !is_safe(node, other);
}

/* No play that is as safe as this one costs that much. */
static Cost cutoff_to_match(const Node *node, Outcome outcome) {
    const Terms *terms = &node->frame->terms;
    if (is_safe(node, outcome) && ordinary_count(node) < node->count)
        return terms->price * most_lost_safely(node) + node->depth * node->weight + 1;
    return (outcome.ordinary.lost + 1) * terms->precedence * terms->price;
}

static Outcome played(Searcher *searcher, const Node *node, int32_t word) {
    Outcome outcome = play_word(searcher, node, &searcher->job.vocabulary->words[word]);
    outcome.word = word;
    return outcome;
}

/* An everyday word may be as safe, if unfamiliar ones follow it. The cheapest such is taken, and
 * of those the best known. */
static Outcome match_with_everyday_word(Searcher *searcher, Node node, Fresh *any, Outcome safest) {
    int count;
    Move *moves = list_moves(searcher, &node, NO_CUTOFF, &count);
    Cost cutoff = cutoff_to_match(&node, safest);
    Outcome best = safest;
    int32_t rank = INT32_MIN;
    for (int index = 0; index < count && !job_stopped(&any->searcher.job); index++) {
        const int column = moves[index].column;
        const Word *guess = column_word(&searcher->job, node.frame, column);
        const Cost to_beat = cutoff + (guess->rank < rank);
        Split split;
        split_by_word(&any->searcher, &any->node, guess, false, &split);
        const Cost cost = cost_of_split(&any->searcher, &any->node, &split, to_beat);
        if (cost >= to_beat) continue;
        const Outcome outcome = played(searcher, &node, node.frame->words[column]);
        if (!is_safer(&node, safest, outcome)) best = outcome, cutoff = cost, rank = guess->rank;
    }
    free(moves);
    return best;
}

static Outcome safest_play(Searcher *searcher, const Node *node, Fresh *any, Outcome chosen) {
    /* Only a play that loses less of the ordinary answers, or else a safe one, is of any use. */
    const Outcome better = {.ordinary.lost = chosen.ordinary.lost - (chosen.ordinary.lost > 0),
                            .all.lost = chosen.ordinary.lost ? node->weight : 0};
    const Cost cutoff = cutoff_to_match(node, better);
    Value known = plain_bound(&any->node);
    memo_improve(searcher->job.memo, any->node.key, &known);
    if (known.certainty != EXACT) known.cost = solve(&any->searcher, &any->node, known, cutoff);
    if (known.cost >= cutoff) return chosen;
    const int32_t word = choose(&any->searcher, &any->node, known.cost, NULL).word;
    if (job_stopped(&any->searcher.job)) return chosen;
    const Outcome safest = played(searcher, node, word);
    if (!is_safer(node, safest, chosen)) return chosen;
    return match_with_everyday_word(searcher, *node, any, safest);
}

Outcome rescue(Searcher *searcher, const Node *node, Outcome chosen) {
    if (node->depth < 2 || is_safe(node, chosen) || job_stopped(&searcher->job)) return chosen;
    Terms terms = searcher->job.terms;
    terms.everyday = false;
    Fresh any;
    if (fresh_enter(&any, searcher, node, terms, searcher->job.any_guesses, EVERY_GUESS))
        chosen = safest_play(searcher, node, &any, chosen);
    fresh_leave(&any, searcher);
    return chosen;
}
