/* The play that the app advises, which depends on the position alone.
 *
 * A guess qualifies if it, followed by this same play, costs no more than the least cost plus the
 * tolerance. Of those the safest is played, and of the safest the best known. The cheapest guess
 * always qualifies, since each of its groups is played within its own share of the tolerance. */
#pragma once

#include "tree/outcome.h"
#include "tree/split.h"

/* `beaten` flags the words of the vocabulary that are known not to qualify, and may be NULL. */
Outcome choose(Searcher *searcher, const Node *node, Cost least, const uint8_t *beaten);
/* Any word, followed by the policy, or by a look-ahead if the searcher's width is limited. */
Outcome play_word(Searcher *searcher, const Node *node, const Word *guess);

/* With everyday words: the same play, unless only an unfamiliar word keeps it safe. */
Outcome rescue(Searcher *searcher, const Node *node, Outcome chosen);

/* A crowd of unlikely look-alikes can take seconds to solve and yet move a guess's cost by less
 * than a thousandth. So the node where a guess is chosen values such a group by a fixed look-ahead,
 * but for losses that nothing makes up for. Nodes deeper in the search, and so the memo, never do.
 */
void allow_estimates(Node *node);
