#include "table/rank.h"

#include <math.h>

/* A total holds a group's weight, then its number of answers, then its number of ordinary ones. */
enum { WEIGHT_BITS = 27, COUNT_BITS = 18, TALLY_LANES = 8, TABLED_WEIGHTS = 256 };

typedef struct {
    uint64_t total;
    uint64_t heaviest;
} Tally;

typedef struct {
    const Vocabulary *vocabulary;
    Answers answers;
    int depth;
    float total_weight, bits[TABLED_WEIGHTS]; /* of a light group, by its weight */
    uint8_t *cells; /* one block of guesses for each answer */
    Tally *tallies; /* for each of TALLY_LANES guesses, one for each pattern */
    Tally *shares;  /* of each answer */
    Pattern *present, *column;
} Ranker;

/* A rough curve through exact results: 1.5 guesses for 2 answers, 2.5 for 60, 3.4 for 2,300. */
static float guesses_for(float size, float log_size) {
    return 2 - 1 / size + (log_size > 2.5f ? 0.16f * (log_size - 2.5f) : 0);
}

/* About how many answers a number of guesses can tell apart. Four or more seldom run out. */
static float capacity_of(int guesses) {
    static const float FEW[] = {0, 1, 12, 150};
    return guesses < 4 ? FEW[guesses] : INFINITY;
}

static float bits_of(float chance) { return -chance * log2f(chance); }

/* Leaves the tallies empty. */
static void measure(const Ranker *ranker, Tally *tallies, int group_count, float *measures) {
    const float capacity = capacity_of(ranker->depth - 1), later = (float)(ranker->depth - 1);
    double words_left = 0, bits = 0, guesses = 1, lost = 0, leading = 0;
    uint32_t worst_case = 0, largest = 0;
    for (int group = 0; group < group_count; group++) {
        const Pattern pattern = ranker->present[group];
        const Tally tally = tallies[pattern];
        tallies[pattern].total = 0;
        const uint32_t count = tally.total >> WEIGHT_BITS & ((1 << COUNT_BITS) - 1);
        const uint32_t ordinary = (uint32_t)(tally.total >> (WEIGHT_BITS + COUNT_BITS));
        const float weight = (float)(uint32_t)(tally.total & ((1 << WEIGHT_BITS) - 1));
        const float chance = weight / ranker->total_weight;
        bits += weight < TABLED_WEIGHTS ? ranker->bits[(int)weight] : bits_of(chance);
        leading += (double)tally.heaviest;
        if (pattern == ranker->vocabulary->all_green) continue;
        words_left += chance * (float)ordinary;
        if (ordinary > worst_case) worst_case = ordinary;
        if (count > largest) largest = count;
        if (ranker->depth == 1) {
            lost += chance;
            continue;
        }
        /* Light answers count for less than a whole word. */
        const float size = weight / (float)(uint32_t)tally.heaviest;
        const float further = guesses_for(size, size > 4 ? log2f(size) : 0);
        guesses += chance * (further < later ? further : later);
        if (size > capacity) lost += chance * (1 - capacity / size);
    }
    measures[WORDS_LEFT] = (float)words_left;
    measures[WORST_CASE] = (float)worst_case;
    measures[LARGEST_GROUP] = (float)largest;
    measures[BITS] = bits > 0 ? (float)bits : 0;
    measures[NEXT_MISS] = 1 - (float)leading / ranker->total_weight;
    measures[GUESSES] = (float)guesses;
    measures[WIN_CHANCE] = lost < 1 ? (float)(1 - lost) : 0;
}

/* Several guesses at once, so that successive additions do not wait on one counter. */
static void tally_lanes(const Ranker *ranker, int first_lane) {
    Tally *RESTRICT tallies = ranker->tallies;
    const uint8_t *cells = ranker->cells + first_lane;
    for (int row = ranker->answers.count; row--;) {
        const Tally share = ranker->shares[row];
        for (int lane = 0; lane < TALLY_LANES; lane++) {
            Tally *tally = &tallies[lane * BYTE_PATTERNS + cells[(size_t)row * LANES + lane]];
            *tally = (Tally){tally->total + share.total, share.heaviest};
        }
    }
}

static void measure_lanes(const Ranker *ranker, float *measures) {
    for (int lane = 0; lane < LANES; lane++) {
        if (lane % TALLY_LANES == 0) tally_lanes(ranker, lane);
        Tally *tallies = ranker->tallies + lane % TALLY_LANES * BYTE_PATTERNS;
        int group_count = 0;
        for (Pattern pattern = 0; pattern < BYTE_PATTERNS; pattern++) {
            ranker->present[group_count] = pattern;
            group_count += tallies[pattern].total != 0;
        }
        measure(ranker, tallies, group_count, measures + lane * MEASURES);
    }
}

/* Where the answers are fewer than the patterns, the patterns are noted as they come. */
static void measure_each_lane(const Ranker *ranker, float *measures) {
    const bool wide = is_wide(ranker->vocabulary->length);
    const size_t rows = ranker->answers.count;
    const uint8_t *cells = ranker->cells;
    Tally *RESTRICT tallies = ranker->tallies, *RESTRICT shares = ranker->shares;
    Pattern *RESTRICT present = ranker->present, *RESTRICT column = ranker->column;
    for (int lane = 0; lane < LANES; lane++) {
        /* A pass over all the cells for each guess would be slow, so several are copied out. */
        for (size_t row = 0; lane % TALLY_LANES == 0 && row < rows; row++)
            for (int next = 0; next < TALLY_LANES; next++)
                column[next * rows + row] = pattern_at(cells, row * LANES + lane + next, wide);
        int group_count = 0;
        for (size_t row = rows; row--;) {
            const Pattern pattern = present[group_count] = column[lane % TALLY_LANES * rows + row];
            const uint64_t total = tallies[pattern].total;
            group_count += !total;
            tallies[pattern] = (Tally){total + shares[row].total, shares[row].heaviest};
        }
        measure(ranker, tallies, group_count, measures + lane * MEASURES);
    }
}

void rank_guesses(Job *job, Answers answers, int depth, Guesses guesses, float *measures) {
    const Vocabulary *vocabulary = job->vocabulary;
    const size_t patterns = vocabulary->all_green + 1 + TALLY_LANES * BYTE_PATTERNS;
    Room room = NULL;
    Ranker ranker = {.vocabulary = vocabulary, .answers = answers, .depth = depth};
    ranker.cells = reserve(job, &room, answers.count, LANES * cell_bytes(vocabulary->length));
    ranker.tallies = reserve_zeros(job, &room, patterns, sizeof(Tally));
    ranker.present = reserve(job, &room, patterns, sizeof(Pattern));
    ranker.shares = reserve(job, &room, answers.count, sizeof(Tally));
    ranker.column = reserve(job, &room, answers.count, TALLY_LANES * sizeof(Pattern));
    uint32_t total_weight = 0;
    for (int row = 0; row < answers.count && !job->out_of_memory; row++) {
        const uint64_t weight = answers.weights[row], ordinary = answers.ordinary[row];
        ranker.shares[row] = (Tally){(ordinary << COUNT_BITS | 1) << WEIGHT_BITS | weight, weight};
        total_weight += answers.weights[row];
    }
    ranker.total_weight = (float)total_weight;
    for (int weight = 1; weight < TABLED_WEIGHTS; weight++)
        ranker.bits[weight] = bits_of((float)weight / ranker.total_weight);
    const bool sparse = is_wide(vocabulary->length) || answers.count < BYTE_PATTERNS / 2;
    for (int first = 0; first < guesses.count && !job_stopped(job); first += LANES) {
        colour_block(job, guesses, first, answers, ranker.cells);
        (sparse ? measure_each_lane : measure_lanes)(&ranker, measures + (size_t)first * MEASURES);
    }
    room_free(room);
}
