#include "traps.h"

enum { SHARED_LETTERS = 3, ANSWERS_PER_GUESS = 3 };

bool find_trap(const Job *job, const Node *node, int32_t *members, Node *trap) {
    const int least = ANSWERS_PER_GUESS * node->depth;
    if (node->count <= least || node->count > MAX_TRAP) return false;
    *trap = *node;
    trap->members = members;
    for (int member = 0; member < node->count; member++) members[member] = node->members[member];
    bool fixed[LENGTH] = {false};
    for (int round = 0; round < SHARED_LETTERS && trap->count >= least; round++) {
        uint16_t holders[LENGTH][MAX_ALPHABET] = {{0}};
        int most = 0, place = 0, letter = 0;
        for (int member = 0; member < trap->count; member++) {
            const uint8_t *letters = column_word(job, node->frame, members[member])->letters;
            for (int at = 0; at < LENGTH; at++)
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
    for (int member = 0; member < trap->count; member++) trap->weight += member_weight(trap, member);
    return trap->count >= least && trap->count < node->count;
}
