#include "tree/outcome.h"

#include "bounds/plain.h"

Outcome first_guess(const Node *node) {
    return (Outcome){node->weight, {0, 1}, {0, ordinary_count(node) > 0}, NO_DANGER, 0};
}

static void add_fate(Fate *fate, Fate group) {
    fate->lost += group.lost;
    if (group.longest && group.longest >= fate->longest) fate->longest = group.longest + 1;
}

void add_group(Outcome *outcome, Outcome group) {
    outcome->guesses += group.guesses;
    add_fate(&outcome->all, group.all);
    add_fate(&outcome->ordinary, group.ordinary);
    if (group.danger < outcome->danger) outcome->danger = group.danger;
}

static void lose(const Job *job, const Frame *frame, int row, Outcome *outcome) {
    const Word *word = column_word(job, frame, row);
    const int32_t danger = word->rank + (frame->ordinary[row] ? 0 : UNLIKELY_DANGER);
    outcome->all.lost += frame->weights[row];
    outcome->ordinary.lost += frame->ordinary[row] * frame->weights[row];
    if (word->standing != OFFENSIVE && danger < outcome->danger) outcome->danger = danger;
}

/* The highest stake, and of those the best known word. */
static int last_guess_row(const Job *job, const Node *node) {
    const Frame *frame = node->frame;
    int best = node->members[0];
    for (int member = 1; member < node->count; member++) {
        const int row = node->members[member];
        const Cost gain = frame->stakes[row] - frame->stakes[best];
        if (frame->standings[row] == OFFENSIVE && frame->standings[best] != OFFENSIVE) break;
        const bool better_known =
            column_word(job, frame, row)->rank < column_word(job, frame, best)->rank;
        if (gain > 0 || (gain == 0 && better_known)) best = row;
    }
    return best;
}

Outcome finish(const Job *job, const Node *node) {
    Outcome outcome = first_guess(node);
    if (node->depth > 1) {
        outcome.guesses = plain_bound(node).cost;
        outcome.all.longest *= node->count;
        outcome.ordinary.longest *= node->count;
        return outcome;
    }
    outcome.guesses *= node->depth;
    const int found = node->depth ? last_guess_row(job, node) : NO_COLUMN;
    for (int member = 0; member < node->count; member++)
        if (node->members[member] != found) lose(job, node->frame, node->members[member], &outcome);
    return outcome;
}

/* An outcome takes two costs in the memo: each is a fate above one other number. A fate is one
 * number, since its longest game matters only if it loses nothing. */
static Value packed(Fate fate, Cost other) {
    return (Value){(fate.lost ? MAX_DEPTH + fate.lost : fate.longest) * PRICELESS + other, EXACT};
}

static Fate fate_in(Value value) {
    const Cost worst = value.cost / PRICELESS;
    return worst > MAX_DEPTH ? (Fate){worst - MAX_DEPTH, 0} : (Fate){0, (int32_t)worst};
}

static Key second_key(Key key) { return key_add(key, key_of(KEY_OUTCOME, 0)); }

bool recall_outcome(const Memo *memo, Key key, Outcome *outcome) {
    Value first = {0, PARTIAL}, second = first;
    memo_improve(memo, key, &first);
    if (first.certainty == EXACT) memo_improve(memo, second_key(key), &second);
    *outcome = (Outcome){first.cost % PRICELESS, fate_in(first), fate_in(second),
                         (int32_t)(second.cost % PRICELESS), 0};
    return second.certainty == EXACT;
}

void store_outcome(Memo *memo, Key key, Outcome outcome, int answer_count) {
    memo_store(memo, key, packed(outcome.all, outcome.guesses), answer_count);
    memo_store(memo, second_key(key), packed(outcome.ordinary, outcome.danger), answer_count);
}
