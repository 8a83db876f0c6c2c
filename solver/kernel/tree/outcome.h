/* What a play comes to, over all the answers of a node. */
#pragma once

#include "table/node.h"

/* How some of the answers fare. */
typedef struct {
    Cost lost;       /* by weight */
    int32_t longest; /* the most guesses that one of them takes, if none is lost */
} Fate;

/* Of the lost answers, a player is told of the best known ordinary one, or else unlikely one. The
 * kind lies above the rank, so the least of these numbers is that answer. */
enum { RANK_BITS = 24, UNLIKELY_DANGER = 1 << RANK_BITS, NO_DANGER = 2 << RANK_BITS };

typedef struct {
    Cost guesses; /* by weight; a lost game counts the guesses that it used */
    Fate all, ordinary;
    int32_t danger;
    int32_t word; /* the first guess, where the play chose it */
} Outcome;

static inline Cost stake_lost(const Terms *terms, Outcome outcome) {
    return outcome.all.lost + (terms->precedence - 1) * outcome.ordinary.lost;
}

static inline Cost cost_of(const Terms *terms, Outcome outcome) {
    return outcome.guesses + terms->price * stake_lost(terms, outcome);
}

/* The node's next guess alone, to which its groups are then added. */
Outcome first_guess(const Node *node);
void add_group(Outcome *outcome, Outcome group);
/* For a node that takes no search: one or two answers of a class, or one guess left at most. */
Outcome finish(const Job *job, const Node *node);

bool recall_outcome(const Memo *memo, Key key, Outcome *outcome);
void store_outcome(Memo *memo, Key key, Outcome outcome, int answer_count);
