#include "table/rank.h"

#include <math.h>

/* A total holds a group's weight, then its number of answers, then its number of ordinary ones. */
enum { WEIGHT_BITS = 27, COUNT_BITS = 18, TALLY_LANES = 8 };

typedef struct {
    uint64_t total;
    uint64_t heaviest;
} Tally;

typedef struct {
    const Vocabulary *vocabulary;
    Answers answers;
    int depth;
    float total_weight;
    uint8_t *cells; /* one block of guesses for each answer */
    Tally *tallies; /* for each of TALLY_LANES guesses, one for each pattern */
    Pattern *present;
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

static uint64_t share_of(const Ranker *ranker, int row) {
    const uint64_t ordinary = ranker->answers.ordinary[row];
    return (ordinary << COUNT_BITS | 1) << WEIGHT_BITS | ranker->answers.weights[row];
}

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
        bits -= chance * log2f(chance);
        leading += (double)tally.heaviest;
        if (pattern == ranker->vocabulary->all_green) continue;
        words_left += chance * (float)ordinary;
        if (ordinary > worst_case) worst_case = ordinary;
        if (count > largest) largest = count;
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
        const uint64_t share = share_of(ranker, row), weight = ranker->answers.weights[row];
        for (int lane = 0; lane < TALLY_LANES; lane++) {
            Tally *tally = &tallies[lane * BYTE_PATTERNS + cells[(size_t)row * LANES + lane]];
            *tally = (Tally){tally->total + share, weight};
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

/* Where the answers are fewer than the patterns, it is quicker to note the patterns as they come.
 */
static void measure_each_lane(const Ranker *ranker, float *measures) {
    const bool wide = is_wide(ranker->vocabulary->length);
    for (int lane = 0; lane < LANES; lane++) {
        int group_count = 0;
        for (int row = ranker->answers.count; row--;) {
            const Pattern pattern = pattern_at(ranker->cells, (size_t)row * LANES + lane, wide);
            Tally *tally = &ranker->tallies[pattern];
            ranker->present[group_count] = pattern;
            group_count += !tally->total;
            *tally = (Tally){tally->total + share_of(ranker, row), ranker->answers.weights[row]};
        }
        measure(ranker, ranker->tallies, group_count, measures + lane * MEASURES);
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
    uint32_t total_weight = 0;
    for (int row = 0; row < answers.count; row++) total_weight += answers.weights[row];
    ranker.total_weight = (float)total_weight;
    const bool sparse = is_wide(vocabulary->length) || answers.count < BYTE_PATTERNS / 2;
    for (int first = 0; first < guesses.count && !job_stopped(job); first += LANES) {
        colour_block(job, guesses, first, answers, ranker.cells);
        (sparse ? measure_each_lane : measure_lanes)(&ranker, measures + (size_t)first * MEASURES);
    }
    room_free(room);
}
