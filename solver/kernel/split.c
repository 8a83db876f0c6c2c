#include "split.h"

#include "bounds.h"

enum { HALF = 32 };

/* Counts each pattern's answers, above their weight. Returns the number of patterns. */
static int tally_patterns(Searcher *searcher, const Node *node) {
    const Pattern *patterns = searcher->patterns;
    const uint32_t *weights = node->frame->weights;
    Pattern *RESTRICT distinct = searcher->distinct;
    uint64_t *RESTRICT tally = searcher->tally;
    int count = 0;
    for (int member = 0; member < node->count; member++) {
        const Pattern pattern = patterns[member];
        distinct[count] = pattern;
        count += !tally[pattern];
        tally[pattern] += (uint64_t)1 << HALF | weights[node->members[member]];
    }
    return count;
}

/* Sorts the members by pattern. The top half of each tally becomes the end of its group. */
static void gather_members(Searcher *searcher, const Node *node, int pattern_count) {
    uint64_t *RESTRICT tally = searcher->tally;
    uint64_t start = 0;
    for (int index = 0; index < pattern_count; index++) {
        uint64_t *counts = &tally[searcher->distinct[index]];
        const uint64_t size = *counts >> HALF;
        *counts = start << HALF | (uint32_t)*counts;
        start += size;
    }
    int32_t *RESTRICT members = searcher->members[node->depth];
    for (int member = 0; member < node->count; member++) {
        uint64_t *counts = &tally[searcher->patterns[member]];
        members[*counts >> HALF] = node->members[member];
        *counts += (uint64_t)1 << HALF;
    }
}

static void split_by_patterns(Searcher *searcher, const Node *node, const Word *guess, bool fully,
                              Split *split) {
    const int pattern_count = tally_patterns(searcher, node);
    gather_members(searcher, node, pattern_count);
    Group *groups = searcher->groups[node->depth];
    Cost total = node->weight;
    int count = 0;
    Node child = {.frame = node->frame,
                  .depth = node->depth - 1,
                  .last_guess = guess,
                  .most_groups = node->most_groups};
    for (int index = 0, start = 0; index < pattern_count; index++, start += child.count) {
        const Pattern pattern = searcher->distinct[index];
        child.members = searcher->members[node->depth] + start;
        child.count = (int)(searcher->tally[pattern] >> HALF) - start;
        child.weight = (uint32_t)searcher->tally[pattern];
        searcher->tally[pattern] = 0;
        if (pattern == searcher->job.lexicon->all_green) continue;
        const Value value = plain_bound(&child);
        total += value.cost;
        if (value.certainty == EXACT && !fully) continue;
        int place = count++;
        for (; place && groups[place - 1].node.weight < child.weight; place--)
            groups[place] = groups[place - 1];
        groups[place] = (Group){child, value};
    }
    *split = (Split){total, count, groups};
    searcher->job.work += 100 + 10 * node->count;
}

void split_by_column(Searcher *searcher, const Node *node, int column, Split *split) {
    const Frame frame = *node->frame;
    Pattern *RESTRICT patterns = searcher->patterns;
    for (int member = 0; member < node->count; member++)
        patterns[member] = pattern_at(frame_row(&frame, node->members[member]), column, frame.wide);
    split_by_patterns(searcher, node, column_word(&searcher->job, &frame, column), false, split);
}

void split_by_sheet(Searcher *searcher, const Node *node, const Word *guess, int column,
                    Split *split) {
    const uint8_t *sheet = searcher->sheets[node->depth];
    for (int member = 0; member < node->count; member++)
        searcher->patterns[member] =
            pattern_at(sheet, (size_t)member * SHEET_COLUMNS + column, node->frame->wide);
    split_by_patterns(searcher, node, guess, false, split);
}

void split_fully(Searcher *searcher, const Node *node, const Word *guess, Split *split) {
    for (int member = 0; member < node->count; member++) {
        const Word *answer = column_word(&searcher->job, node->frame, node->members[member]);
        searcher->patterns[member] = feedback_of(guess, answer);
    }
    split_by_patterns(searcher, node, guess, true, split);
}
