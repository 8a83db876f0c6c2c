#include "boards_slots.h"

#include <stdlib.h>
#include <string.h>

static void add_board(Layout *layout, Board board, Manners manners) {
    for (int word = 0; word < board.count; word++) {
        const int slot = layout->slot_count++;
        layout->boards[layout->board_count] |= slot_bit(slot);
        layout->words[slot] = board.words[word];
        layout->weights[slot] = board.weights[word];
        layout->of_repute[manners.reputes[board.words[word]]] |= slot_bit(slot);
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

static Move move_of_patterns(const Layout *layout, int word, const Colours *patterns) {
    Move move = {.word = word};
    for (int board = 0; board < layout->board_count; board++) {
        const int first = first_slot(layout->boards[board]);
        for (Slots rest = layout->boards[board]; rest; rest &= rest - 1) {
            const int slot = first_slot(rest);
            int label = first;
            while (patterns[label] != patterns[slot]) label++;
            move.labels[slot] =
                (uint8_t)(patterns[slot] == layout->spelling->all_green ? SOLVES : label);
        }
    }
    return move;
}

Move move_of_letters(const Layout *layout, const uint8_t *letters) {
    Colours patterns[MOST_SLOTS];
    paint_letters(layout->spelling, letters, layout->words, layout->slot_count, patterns);
    return move_of_patterns(layout, -1, patterns);
}

static size_t hash_of(const Move *move) {
    uint64_t pieces[MOST_SLOTS / sizeof(uint64_t)], hash = 0;
    memcpy(pieces, move->labels, sizeof pieces);
    for (size_t piece = 0; piece < sizeof pieces / sizeof *pieces; piece++) {
        hash = (hash ^ pieces[piece]) * 0x9e3779b97f4a7c15u;
        hash ^= hash >> 32;
    }
    return (size_t)hash;
}

/* `seen` is a hash table of the moves so far, which holds their numbers from one. */
static void add_if_new(Layout *layout, const Move *move, int32_t *seen, size_t size) {
    size_t place = hash_of(move) % size;
    for (; seen[place]; place = (place + 1) % size)
        if (!memcmp(layout->moves[seen[place] - 1].labels, move->labels, MOST_SLOTS)) return;
    for (int slot = 0; slot < layout->slot_count; slot++)
        if (move->labels[slot] == SOLVES) layout->move_of[slot] = layout->move_count;
    layout->moves[layout->move_count++] = *move;
    seen[place] = layout->move_count;
}

static bool is_answer(const Layout *layout, int word) {
    for (int slot = 0; slot < layout->slot_count; slot++)
        if (layout->words[slot] == word) return true;
    return false;
}

bool layout_init(Layout *layout, const Spelling *spelling, const Board *boards, int board_count,
                 Manners manners) {
    *layout = (Layout){.spelling = spelling};
    for (int board = 0; board < board_count; board++) add_board(layout, boards[board], manners);
    const size_t size = 2 * (size_t)spelling->word_count;
    int32_t *seen = calloc(size, sizeof *seen);
    layout->moves = malloc(spelling->word_count * sizeof *layout->moves);
    Palette palette;
    const bool ready = palette_init(&palette, spelling, layout->words, layout->slot_count) &&
                       seen && layout->moves;
    for (int place = 0; ready && place < spelling->word_count; place++) {
        const int word = manners.by_fame[place];
        if (!manners.probes[word] && !is_answer(layout, word)) continue;
        Colours patterns[MOST_SLOTS];
        palette_paint(&palette, word, patterns);
        const Move move = move_of_patterns(layout, word, patterns);
        add_if_new(layout, &move, seen, size);
    }
    palette_free(&palette);
    free(seen);
    return ready;
}

void layout_free(Layout *layout) { free(layout->moves); }

void find_groups(const Layout *layout, const Move *move, Slots board, Groups *groups) {
    uint8_t numbers[SOLVES + 1] = {0}; /* of each label's group, from one */
    double total = 0;
    groups->count = 0;
    for (Slots rest = board; rest; rest &= rest - 1) {
        const int slot = first_slot(rest), label = move->labels[slot];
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
