#include "tree/split.h"

#include "bounds/plain.h"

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

/* Lists the groups of at least `listed_from` answers, and leaves the tallies empty. The others only
 * add their plain bound to the total. They are many, so a branch on each would be slow. */
static int list_spans(Searcher *searcher, const Node *node, int pattern_count, int listed_from,
                      Cost *total) {
    const int32_t *members = searcher->members[node->depth];
    const Pattern all_green = searcher->job.vocabulary->all_green;
    Span *RESTRICT spans = searcher->spans;
    Cost unlisted = 0;
    int count = 0;
    for (int index = 0, start = 0; index < pattern_count; index++) {
        const Pattern pattern = searcher->distinct[index];
        const int end = (int)(searcher->tally[pattern] >> HALF);
        const uint32_t weight = (uint32_t)searcher->tally[pattern];
        const bool open = pattern != all_green, listed = end - start >= listed_from;
        searcher->tally[pattern] = 0;
        spans[count] = (Span){weight, start, end - start};
        count += open & listed;
        unlisted += (open & !listed) * (2 * weight - node->frame->weights[members[start]]);
        start = end;
    }
    *total += unlisted;
    return count;
}

static void sort_spans(Span *spans, int count) {
    for (int index = 1; index < count; index++) {
        const Span span = spans[index];
        int place = index;
        for (; place && spans[place - 1].weight < span.weight; place--)
            spans[place] = spans[place - 1];
        spans[place] = span;
    }
}

static void split_by_patterns(Searcher *searcher, const Node *node, const Word *guess, bool fully,
                              Split *split) {
    const int pattern_count = tally_patterns(searcher, node);
    gather_members(searcher, node, pattern_count);
    const bool pairs_are_plain = node->depth > 2 && !searcher->job.terms.everyday;
    *split = (Split){.total = node->weight, .groups = searcher->groups[node->depth]};
    const int span_count =
        list_spans(searcher, node, pattern_count, pairs_are_plain && !fully ? 3 : 1, &split->total);
    sort_spans(searcher->spans, span_count);
    for (const Span *span = searcher->spans; span < searcher->spans + span_count; span++) {
        Group *group = &split->groups[split->count];
        group->node = (Node){.frame = node->frame,
                             .members = searcher->members[node->depth] + span->start,
                             .count = span->count,
                             .depth = node->depth - 1,
                             .weight = span->weight,
                             .last_guess = guess,
                             .most_groups = node->most_groups};
        group->value = plain_bound(&group->node);
        split->total += group->value.cost;
        split->count += fully || group->value.certainty != EXACT;
    }
    searcher->job.work += 100 + 10 * node->count;
}

void split_by_column(Searcher *searcher, const Node *node, int column, Split *split) {
    const Frame frame = *node->frame;
    Pattern *RESTRICT patterns = searcher->patterns;
    for (int member = 0; member < node->count; member++)
        patterns[member] = pattern_at(frame_row(&frame, node->members[member]), column, frame.wide);
    split_by_patterns(searcher, node, column_word(&searcher->job, &frame, column), false, split);
}

void split_by_word(Searcher *searcher, const Node *node, const Word *guess, bool fully,
                   Split *split) {
    for (int member = 0; member < node->count; member++) {
        const Word *answer = column_word(&searcher->job, node->frame, node->members[member]);
        searcher->patterns[member] = feedback_of(guess, answer);
    }
    split_by_patterns(searcher, node, guess, fully, split);
}

Group *put_light_crowds_last(const Node *node, Split *split) {
    Group *crowds = split->groups + split->count;
    for (Group *group = crowds;
         group-- > split->groups && group->node.weight * LIGHTNESS < node->weight;) {
        if (group->node.count <= CROWD || ordinary_count(&group->node)) continue;
        const Group crowd = *group;
        *group = *--crowds;
        *crowds = crowd;
    }
    return crowds;
}
