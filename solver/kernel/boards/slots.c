#include "boards/slots.h"

#include <stdlib.h>
#include <string.h>

static void add_board(Layout *layout, Board board, Manners manners) {
    for (int word = 0; word < board.count; word++) {
        const int slot = layout->slot_count++;
        layout->boards[layout->board_count] |= slot_bit(slot);
        layout->words[slot] = board.words[word];
        layout->weights[slot] = board.weights[word];
        layout->of_standing[manners.standings[board.words[word]]] |= slot_bit(slot);
        if (!manners.probes[board.words[word]]) layout->must_fit |= slot_bit(slot);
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
        const int first = first_slot(layout->boards[board]);
        for (Slots rest = layout->boards[board]; rest; rest &= rest - 1) {
            const int slot = first_slot(rest);
            int label = first;
            while (patterns[label] != patterns[slot]) label++;
            option.labels[slot] =
                (uint8_t)(patterns[slot] == layout->parts->all_green ? SOLVES : label);
        }
    }
    return option;
}

Option option_of_letters(const Layout *layout, const uint8_t *letters) {
    Pattern patterns[MOST_SLOTS];
    paint_letters(layout->parts, letters, layout->words, layout->slot_count, patterns);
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

static bool is_answer(const Layout *layout, int word) {
    for (int slot = 0; slot < layout->slot_count; slot++)
        if (layout->words[slot] == word) return true;
    return false;
}

bool layout_init(Layout *layout, const Parts *parts, const Board *boards, int board_count,
                 Manners manners) {
    *layout = (Layout){.parts = parts};
    for (int board = 0; board < board_count; board++) add_board(layout, boards[board], manners);
    const size_t size = 2 * (size_t)parts->word_count;
    int32_t *seen = calloc(size, sizeof *seen);
    layout->options = malloc(parts->word_count * sizeof *layout->options);
    Palette palette;
    const bool ready =
        palette_init(&palette, parts, layout->words, layout->slot_count) && seen && layout->options;
    for (int place = 0; ready && place < parts->word_count; place++) {
        const int word = manners.by_fame[place];
        if (!manners.probes[word] && !is_answer(layout, word)) continue;
        Pattern patterns[MOST_SLOTS];
        palette_paint(&palette, word, patterns);
        const Option option = move_of_patterns(layout, word, patterns);
        add_if_new(layout, &option, seen, size);
    }
    palette_free(&palette);
    free(seen);
    return ready;
}

void layout_free(Layout *layout) { free(layout->options); }

void find_groups(const Layout *layout, const Option *option, Slots board, Remains *groups) {
    uint8_t numbers[SOLVES + 1] = {0}; /* of each label's group, from one */
    double total = 0;
    groups->count = 0;
    for (Slots rest = board; rest; rest &= rest - 1) {
        const int slot = first_slot(rest), label = option->labels[slot];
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
