#include "bounds/traps.h"

#include <string.h>

bool find_trap(const Job *job, const Node *node, int open_letters, int least, int32_t *members,
               Node *trap) {
    if (node->count < least || node->count > MAX_TRAP) return false;
    *trap = *node;
    trap->members = members;
    trap->estimate = NULL;
    for (int member = 0; member < node->count; member++) members[member] = node->members[member];
    const int length = job->vocabulary->length;
    bool fixed[MAX_LENGTH] = {false};
    for (int round = 0; round < length - open_letters && trap->count >= least; round++) {
        uint16_t holders[MAX_LENGTH][MAX_ALPHABET];
        memset(holders, 0, length * sizeof *holders);
        int most = 0, place = 0, letter = 0;
        for (int member = 0; member < trap->count; member++) {
            const uint8_t *letters = column_word(job, node->frame, members[member])->letters;
            for (int at = 0; at < length; at++)
                if (!fixed[at] && ++holders[at][letters[at]] > most)
                    most++, place = at, letter = letters[at];
        }
        fixed[place] = true;
        int kept = 0;
        for (int member = 0; member < trap->count; member++)
            if (column_word(job, node->frame, members[member])->letters[place] == letter)
                members[kept++] = members[member];
        trap->count = kept;
    }
    trap->weight = 0;
    for (int member = 0; member < trap->count; member++)
        trap->weight += member_weight(trap, member);
    return trap->count >= least;
}

/* Lists the features that some of the node's answers have and others lack. */
static int splitting_features(const Job *job, const Node *node, uint16_t *splitting) {
    int holders[MAX_FEATURES], present = 0, count = 0;
    memset(holders, 0, job->vocabulary->feature_count * sizeof *holders);
    for (int member = 0; member < node->count; member++) {
        const uint16_t *features =
            features_of(job->vocabulary, node->frame->words[node->members[member]]);
        for (int index = 0; index < job->vocabulary->word_features; index++) {
            splitting[present] = features[index];
            present += !holders[features[index]]++;
        }
    }
    for (int index = 0; index < present; index++)
        if (holders[splitting[index]] < node->count) splitting[count++] = splitting[index];
    return count;
}

void mark_guesses_into(Searcher *searcher, const Node *group, uint32_t *columns) {
    const size_t blocks = blocks_for(group->frame->column_count);
    /* A guess that would be legal in the group reveals again all that made it. */
    uint32_t *RESTRICT found = legal_columns(searcher, group);
    uint16_t splitting[MAX_FEATURES + 1];
    const int count = splitting_features(&searcher->job, group, splitting);
    for (int index = 0; index < count; index++) {
        const uint32_t *holders = group->frame->holders + splitting[index] * blocks;
        for (size_t block = 0; block < blocks; block++) found[block] &= ~holders[block];
    }
    for (size_t block = 0; block < blocks; block++) columns[block] |= found[block];
    searcher->job.work += 10 * group->count + count * blocks;
}
