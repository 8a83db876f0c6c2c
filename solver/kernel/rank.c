#include "rank.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WEIGHT_BITS = 32, TALLY_LANES = 8 };

/* For each pattern: the answers' count above their weight, and the heaviest one's weight. */
typedef struct {
    uint64_t totals[PATTERNS];
    uint32_t heaviest[PATTERNS];
} Tally;

/* A rough curve through exact results: 1.5 guesses for 2 answers, 2.5 for 60, 3.4 for 2,300. */
static float guesses_for(float size, float log_size) {
    return 2 - 1 / size + (log_size > 2.5f ? 0.16f * (log_size - 2.5f) : 0);
}

/* About how many answers a number of guesses can tell apart. Four or more seldom run out. */
static float capacity_of(int guesses) {
    static const float FEW[] = {0, 1, 12, 150};
    return guesses < 4 ? FEW[guesses] : INFINITY;
}

static void measure(const Tally *tally, float total_weight, int depth, float *measures) {
    uint8_t present[PATTERNS + 1];
    int group_count = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        present[group_count] = (uint8_t)pattern;
        group_count += tally->totals[pattern] != 0;
    }
    double words_left = 0, bits = 0, guesses = 1, lost = 0;
    const float capacity = capacity_of(depth - 1);
    uint32_t worst_case = 0;
    for (int group = 0; group < group_count; group++) {
        const int pattern = present[group];
        const uint32_t count = (uint32_t)(tally->totals[pattern] >> WEIGHT_BITS);
        const float weight = (float)(uint32_t)tally->totals[pattern];
        const float chance = weight / total_weight;
        bits -= chance * log2f(chance);
        if (pattern == ALL_GREEN) continue;
        words_left += chance * (float)count;
        if (count > worst_case) worst_case = count;
        /* Light answers count for less than a whole word. */
        const float size = weight / (float)tally->heaviest[pattern];
        const float further = guesses_for(size, size > 4 ? log2f(size) : 0);
        guesses += chance * (further < depth - 1 ? further : (float)(depth - 1));
        if (size > capacity) lost += chance * (1 - capacity / size);
    }
    measures[WORDS_LEFT] = (float)words_left;
    measures[WORST_CASE] = (float)worst_case;
    measures[BITS] = bits > 0 ? (float)bits : 0;
    measures[GUESSES] = (float)guesses;
    measures[WIN_CHANCE] = lost < 1 ? (float)(1 - lost) : 0;
}

/* Several guesses at once, so that successive additions do not wait on one counter. */
static void tally_lanes(Answers answers, const uint8_t *patterns, Tally *RESTRICT tallies) {
    memset(tallies, 0, TALLY_LANES * sizeof *tallies);
    for (int row = answers.count; row--;) {
        const uint32_t weight = answers.weights[row];
        for (int lane = 0; lane < TALLY_LANES; lane++) {
            const int pattern = patterns[(size_t)row * LANES + lane];
            tallies[lane].totals[pattern] += (uint64_t)1 << WEIGHT_BITS | weight;
            tallies[lane].heaviest[pattern] = weight;
        }
    }
}

void rank_guesses(Job *job, Answers answers, int depth, const int32_t *guesses, int guess_count,
                  float *measures) {
    uint8_t *patterns = malloc((size_t)answers.count * LANES);
    job->out_of_memory = !patterns;
    uint32_t total_weight = 0;
    for (int row = 0; row < answers.count; row++) total_weight += answers.weights[row];
    for (int first = 0; first < guess_count && !job_stopped(job); first += LANES) {
        const int count = guess_count - first < LANES ? guess_count - first : LANES;
        GuessBlock block;
        pack_guesses(job->lexicon, guesses + first, count, &block);
        for (int row = 0; row < answers.count; row++)
            job->vector->feedback(&block, 1, &job->lexicon->words[answers.words[row]],
                                  patterns + (size_t)row * LANES);
        Tally tallies[TALLY_LANES];
        for (int lane = 0; lane < count; lane++) {
            if (lane % TALLY_LANES == 0) tally_lanes(answers, patterns + lane, tallies);
            measure(&tallies[lane % TALLY_LANES], (float)total_weight, depth,
                    measures + (size_t)(first + lane) * MEASURES);
        }
    }
    free(patterns);
}
