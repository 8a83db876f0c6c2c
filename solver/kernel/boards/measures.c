#include "boards/measures.h"

#include <math.h>
#include <stdlib.h>

enum { COUNTED_SHIFT = 32, COUNT_SHIFT = 48, TABLED_WEIGHTS = 256 };

typedef struct {
    Board board;
    const uint8_t *counted;
    Pattern all_green;
    float total_weight, total_spread;
    float spreads[TABLED_WEIGHTS];
    Pattern *patterns; /* of the guess at hand */
    uint64_t *totals;  /* for each pattern, its answers, its counted answers and its weight */
    int32_t *leaders;  /* the heaviest answer of each group */
} Tally;

/* The entropy of a group, times its weight, is its spread less those of its words. */
static float spread_of(uint32_t weight) {
    return weight ? (float)weight * log2f((float)weight) : 0;
}

static int count_groups(const Tally *tally) {
    const Board board = tally->board;
    int groups = 0;
    for (int answer = 0; answer < board.count; answer++) {
        uint64_t *total = &tally->totals[tally->patterns[answer]];
        tally->leaders[groups] = answer;
        groups += *total == 0;
        const uint64_t is_counted = tally->counted[answer];
        *total += (uint64_t)1 << COUNT_SHIFT | is_counted << COUNTED_SHIFT | board.weights[answer];
    }
    return groups;
}

/* Leaves the totals empty again. */
static void measure(const Tally *tally, float *measures, size_t stride) {
    const int groups = count_groups(tally);
    tally->totals[tally->all_green] &= UINT32_MAX; /* A solved board has no word left. */
    uint64_t words_left = 0, leading = 0;
    uint32_t most = 0, largest = 0;
    double spread = 0;
    for (int group = 0; group < groups; group++) {
        const int leader = tally->leaders[group];
        uint64_t *total = &tally->totals[tally->patterns[leader]];
        const uint32_t count = (uint32_t)(*total >> COUNT_SHIFT), weight = (uint32_t)*total;
        const uint32_t counted = (uint16_t)(*total >> COUNTED_SHIFT);
        *total = 0;
        words_left += (uint64_t)counted * weight;
        most = counted > most ? counted : most;
        largest = count > largest ? count : largest;
        spread += weight < TABLED_WEIGHTS ? tally->spreads[weight] : spread_of(weight);
        leading += tally->board.weights[leader];
    }
    const float bits = (float)(spread - tally->total_spread) / tally->total_weight;
    measures[MEAN_LEFT * stride] = (float)words_left / tally->total_weight;
    measures[MOST_LEFT * stride] = (float)most;
    measures[LARGEST_LEFT * stride] = (float)largest;
    measures[BITS_LEFT * stride] = bits > 0 ? bits : 0;
    measures[NEXT_MISS * stride] = 1 - (float)leading / tally->total_weight;
}

bool measure_guesses(const Parts *parts, Board board, const uint8_t *counted,
                     const int32_t *guesses, int count, float *measures, CancelFlag cancel) {
    Tally tally = {.board = board, .counted = counted, .all_green = parts->all_green};
    double weight = 0, spread = 0;
    for (int answer = 0; answer < board.count; answer++) {
        weight += board.weights[answer];
        spread += spread_of(board.weights[answer]);
    }
    tally.total_weight = (float)weight;
    tally.total_spread = (float)spread;
    for (uint32_t small = 0; small < TABLED_WEIGHTS; small++)
        tally.spreads[small] = spread_of(small);
    tally.patterns = malloc(board.count * sizeof *tally.patterns);
    tally.leaders = malloc(board.count * sizeof *tally.leaders);
    tally.totals = calloc((size_t)parts->all_green + 1, sizeof *tally.totals);
    Palette palette;
    const bool ready = palette_init(&palette, parts, board.words, board.count) && tally.patterns &&
                       tally.leaders && tally.totals;
    for (int guess = 0; ready && guess < count && !shared_load(cancel); guess++) {
        palette_paint(&palette, guesses[guess], tally.patterns);
        measure(&tally, measures + guess, (size_t)count);
    }
    palette_free(&palette);
    free(tally.patterns);
    free(tally.leaders);
    free(tally.totals);
    return ready;
}
