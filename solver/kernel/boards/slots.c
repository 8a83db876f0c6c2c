#include "boards/slots.h"

#include <string.h>

static void add_board(Layout *layout, const Job *job, Answers board) {
    for (int word = 0; word < board.count; word++) {
        const int slot = layout->slot_count++;
        layout->boards[layout->board_count] |= slot_bit(slot);
        layout->words[slot] = board.words[word];
        layout->weights[slot] = board.weights[word];
        layout->of_standing[standing_of(job, board.words[word])] |= slot_bit(slot);
        if (!is_probe(job, board.words[word])) layout->must_fit |= slot_bit(slot);
        for (int other = 0; other <= slot; other++) {
            if (layout->words[other] != board.words[word]) continue;
            layout->twins[other] |= slot_bit(slot);
            layout->twins[slot] |= slot_bit(other);
            if (other != slot) layout->shared |= layout->twins[slot] | slot_bit(slot);
        }
    }
    layout->board_count++;
}

static Option move_of_patterns(const Layout *layout, int word, const Pattern *patterns) {
    Option option = {.word = word};
    for (int board = 0; board < layout->board_count; board++) {
        const int first = lowest_bit(layout->boards[board]);
        for (Slots rest = layout->boards[board]; rest; rest &= rest - 1) {
            const int slot = lowest_bit(rest);
            int label = first;
            while (patterns[label] != patterns[slot]) label++;
            option.labels[slot] =
                (uint8_t)(patterns[slot] == layout->vocabulary->all_green ? SOLVES : label);
        }
    }
    return option;
}

Option option_of_word(const Layout *layout, const Word *guess) {
    Pattern patterns[MOST_SLOTS];
    for (int slot = 0; slot < layout->slot_count; slot++)
        patterns[slot] = feedback_of(guess, &layout->vocabulary->words[layout->words[slot]]);
    return move_of_patterns(layout, -1, patterns);
}

static size_t hash_of(const Option *option) {
    uint64_t pieces[MOST_SLOTS / sizeof(uint64_t)], hash = 0;
    memcpy(pieces, option->labels, sizeof pieces);
    for (size_t piece = 0; piece < sizeof pieces / sizeof *pieces; piece++) {
        hash = (hash ^ pieces[piece]) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 32;
    }
    return (size_t)hash;
}

/* `seen` is a hash table of the options so far, which holds their numbers from one. */
static void add_if_new(Layout *layout, const Option *option, int32_t *seen, size_t size) {
    size_t place = hash_of(option) % size;
    for (; seen[place]; place = (place + 1) % size)
        if (!memcmp(layout->options[seen[place] - 1].labels, option->labels, MOST_SLOTS)) return;
    for (int slot = 0; slot < layout->slot_count; slot++)
        if (option->labels[slot] == SOLVES) layout->option_of[slot] = layout->option_count;
    layout->options[layout->option_count++] = *option;
    seen[place] = layout->option_count;
}

void layout_init(Layout *layout, Job *job, const Answers *boards, int count, Guesses guesses) {
    *layout = (Layout){.vocabulary = job->vocabulary};
    for (int board = 0; board < count; board++) add_board(layout, job, boards[board]);
    const size_t size = 2 * (size_t)guesses.count;
    int32_t *seen = reserve_zeros(job, &layout->room, size, sizeof *seen);
    layout->options = reserve(job, &layout->room, guesses.count, sizeof *layout->options);
    const Answers answers = {layout->words, NULL, NULL, layout->slot_count};
    const bool wide = is_wide(job->vocabulary->length);
    Pattern cells[MOST_SLOTS * LANES], patterns[MOST_SLOTS];
    for (int place = 0; place < guesses.count && !job->out_of_memory; place++) {
        if (place % LANES == 0) colour_block(job, guesses, place, answers, (uint8_t *)cells);
        for (int slot = 0; slot < layout->slot_count; slot++)
            patterns[slot] = pattern_at((uint8_t *)cells, slot * LANES + place % LANES, wide);
        const Option option = move_of_patterns(layout, guesses.words[place], patterns);
        add_if_new(layout, &option, seen, size);
    }
}

void find_groups(const Layout *layout, const Option *option, Slots board, Remains *groups) {
    uint8_t numbers[SOLVES + 1] = {0}; /* of each label's group, from one */
    double total = 0;
    groups->count = 0;
    for (Slots rest = board; rest; rest &= rest - 1) {
        const int slot = lowest_bit(rest), label = option->labels[slot];
        const double weight = layout->weights[slot];
        total += weight;
        if (numbers[label]) {
            const int group = numbers[label] - 1;
            groups->slots[group] |= slot_bit(slot);
            groups->chances[group] += weight;
            groups->misses[group] += weight;
        } else {
            groups->slots[groups->count] = label == SOLVES ? 0 : slot_bit(slot);
            groups->chances[groups->count] = weight;
            groups->misses[groups->count] = 0;
            numbers[label] = (uint8_t)++groups->count;
        }
    }
    for (int group = 0; group < groups->count; group++) {
        groups->misses[group] /= groups->chances[group];
        groups->chances[group] /= total;
    }
}
