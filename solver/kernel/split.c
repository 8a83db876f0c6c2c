#include "split.h"

#include "bounds.h"

static void split_by_patterns(Searcher *searcher, const Node *node, const Word *guess, bool fully,
                              Split *split) {
    const uint8_t *patterns = searcher->patterns;
    int32_t sizes[PATTERNS] = {0}, ends[PATTERNS];
    uint8_t distinct[PATTERNS + 1];
    int distinct_count = 0;
    for (int member = 0; member < node->count; member++) {
        distinct[distinct_count] = patterns[member];
        distinct_count += sizes[patterns[member]]++ == 0;
    }
    for (int index = 0, start = 0; index < distinct_count; start += sizes[distinct[index++]])
        ends[distinct[index]] = start;
    int32_t *members = searcher->members[node->depth];
    for (int member = 0; member < node->count; member++)
        members[ends[patterns[member]]++] = node->members[member];

    Group *groups = split->groups;
    split->total = node->weight;
    split->count = 0;
    for (int index = 0; index < distinct_count; index++) {
        const int pattern = distinct[index], size = sizes[pattern];
        if (pattern == ALL_GREEN) continue;
        Node child = {.frame = node->frame, .members = members + ends[pattern] - size, .count = size,
                      .depth = node->depth - 1, .last_guess = guess};
        for (int member = 0; member < size; member++) child.weight += member_weight(&child, member);
        const Value value = plain_bound(&child);
        split->total += value.cost;
        if (value.certainty == EXACT && !fully) continue;
        int place = split->count++;
        for (; place && groups[place - 1].node.weight < child.weight; place--)
            groups[place] = groups[place - 1];
        groups[place] = (Group){child, value};
    }
    searcher->job.work += 100 + 10 * node->count;
}

void split_by_column(Searcher *searcher, const Node *node, int column, Split *split) {
    const uint8_t *first = node->frame->table + column;
    const size_t stride = node->frame->stride;
    uint8_t *RESTRICT patterns = searcher->patterns;
    for (int member = 0; member < node->count; member++)
        patterns[member] = first[node->members[member] * stride];
    split_by_patterns(searcher, node, column_word(&searcher->job, node->frame, column), false, split);
}

static void find_patterns(Searcher *searcher, const Node *node, const Word *guess) {
    for (int member = 0; member < node->count; member++) {
        const Word *answer = column_word(&searcher->job, node->frame, node->members[member]);
        searcher->patterns[member] = feedback_of(guess->letters, answer->letters);
    }
}

void split_by_word(Searcher *searcher, const Node *node, const Word *guess, Split *split) {
    find_patterns(searcher, node, guess);
    split_by_patterns(searcher, node, guess, false, split);
}

void split_fully(Searcher *searcher, const Node *node, const Word *guess, Split *split) {
    find_patterns(searcher, node, guess);
    split_by_patterns(searcher, node, guess, true, split);
}
