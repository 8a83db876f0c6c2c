/* The play that the app advises, which depends on the position alone.
 *
 * A guess qualifies if it, followed by this same play, costs no more than the least cost plus the
 * tolerance. Of those the safest is played, and of the safest the best known. The cheapest guess
 * always qualifies, since each of its groups is played within its own share of the tolerance. */
#ifndef POLICY_H
#define POLICY_H

#include "split.h"

/* What a play comes to, over all the answers. */
typedef struct {
    Cost lost, guesses; /* by weight; a lost game counts the guesses that it used */
    int32_t longest;    /* the most guesses that an answer takes, if none is lost */
    int32_t word;       /* the first guess, where the play chose it */
} Outcome;

static inline Cost cost_of(const Searcher *searcher, Outcome outcome) {
    return outcome.guesses + searcher->job.terms.price * outcome.lost;
}

/* The most that a guess may cost and still qualify. */
static inline Cost within_tolerance(const Node *node, Cost least) {
    return least + (Cost)(node->frame->terms.tolerance * (double)node->weight);
}

/* `beaten` flags the words of the lexicon that are known not to qualify, and may be NULL. */
Outcome choose(Searcher *searcher, const Node *node, Cost least, const uint8_t *beaten);
/* Any word, followed by the policy, or by a look-ahead if the searcher's width is limited. */
Outcome play_word(Searcher *searcher, const Node *node, const Word *guess);

/* Where a loss has a price, a crowd of look-alike rare words can take seconds to solve and yet
 * move a guess's cost by less than a thousandth. So the node where a guess is chosen values such
 * a group by a fixed look-ahead. Nodes deeper in the search, and so the memo, never do. */
bool may_have_rare_crowds(const Node *node);
/* Returns the first of them. */
Group *put_rare_crowds_last(const Node *node, Split *split);
Cost estimated_cost(Searcher *searcher, const Node *crowd);

#endif
