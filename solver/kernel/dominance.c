/* A guess splits the answers by which of its features they have. If another guess has every
 * feature of it that tells any answers apart, that guess splits them at least as finely, on this
 * set and on every subset. So the first is never better, unless it could be the answer. */
#include "dominance.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEAD = 0, /* the test of a feature that tells nothing */
    SCORE_STEPS = 100,
    MAX_SCORE = MAX_WORD_FEATURES * SCORE_STEPS,
    CHUNK_WORDS = 4,
    CHUNK = 64 * CHUNK_WORDS,
};

typedef struct {
    const uint16_t *list;
    int count;
} Features;

/* Features that split the answers in the same way are one test. */
typedef struct {
    uint16_t of_feature[MAX_FEATURES];
    uint8_t score[MAX_FEATURES + 1];
    uint64_t signature[MAX_FEATURES + 1];
    int count;
} Tests;

/* For each chunk of kept guesses and each test, one bit for each guess that makes the test. */
typedef struct {
    uint64_t (*bits)[CHUNK_WORDS];
    const Tests *tests;
    int count;
} Kept;

static void find_tests(const Job *job, Answers answers, Tests *tests) {
    int holders[MAX_FEATURES] = {0};
    uint64_t holder_sum[MAX_FEATURES] = {0}, whole_sum = 0;
    for (int row = 0; row < answers.count; row++) {
        uint64_t mark = scramble((uint64_t)row + 1);
        whole_sum += mark;
        for (int index = 0; index < job->lexicon->word_features; index++) {
            int feature = features_of(job->lexicon, answers.words[row])[index];
            holders[feature]++;
            holder_sum[feature] += mark;
        }
    }
    tests->count = 1;
    tests->score[DEAD] = 0;
    tests->signature[DEAD] = 0;
    for (int feature = 0; feature < job->lexicon->feature_count; feature++) {
        uint64_t signature = holder_sum[feature];
        /* In hard mode every feature that can be revealed binds later guesses in its own way. */
        if (job->terms.hard) signature = holders[feature] ? scramble((uint64_t)feature + 1) : 0;
        else if (whole_sum - signature < signature) signature = whole_sum - signature;
        int test = 0;
        while (test < tests->count && tests->signature[test] != signature) test++;
        if (test == tests->count) {
            int64_t with = holders[feature], all = answers.count;
            tests->signature[tests->count++] = signature;
            tests->score[test] =
                (uint8_t)(1 + 4 * (SCORE_STEPS - 1) * with * (all - with) / all / all);
        }
        tests->of_feature[feature] = (uint16_t)test;
    }
}

/* Evenly splitting tests score most, so a guess comes after those that dominate it. */
static ALWAYS_INLINE void sort_by_score(const Job *job, const Tests *tests, Guesses guesses,
                                        int word_features, uint16_t *scores, int32_t *sorted) {
    const int count = guesses.count, top_score = word_features * SCORE_STEPS;
    uint8_t feature_scores[MAX_FEATURES];
    for (int feature = 0; feature < job->lexicon->feature_count; feature++)
        feature_scores[feature] = tests->score[tests->of_feature[feature]];
    int starts[MAX_SCORE + 2] = {0};
    for (int guess = 0; guess < count; guess++) {
        const uint16_t *features = features_of(job->lexicon, guesses.words[guess]);
        int score = 0;
        for (int index = 0; index < word_features; index++)
            score += feature_scores[features[index]];
        scores[guess] = (uint16_t)(top_score - score);
        starts[scores[guess] + 1]++;
    }
    for (int score = 0; score <= top_score; score++) starts[score + 1] += starts[score];
    for (int guess = 0; guess < count; guess++)
        sorted[starts[scores[guess]]++] = guesses.words[guess];
}

/* With no features, the guess takes a place but dominates nothing. */
static ALWAYS_INLINE void keep(Kept *kept, Features guess) {
    uint64_t (*chunk)[CHUNK_WORDS] = kept->bits + kept->count / CHUNK * kept->tests->count;
    if (kept->count % CHUNK == 0) memset(chunk, 0, kept->tests->count * sizeof *chunk);
    const int word = kept->count % CHUNK / 64;
    const uint64_t bit = (uint64_t)1 << kept->count % 64;
    kept->count++;
    if (!guess.count) return;
    chunk[DEAD][word] |= bit;
    for (int index = 0; index < guess.count; index++)
        chunk[kept->tests->of_feature[guess.list[index]]][word] |= bit;
}

static ALWAYS_INLINE bool dominated(const Kept *kept, Features guess) {
    size_t tests[MAX_WORD_FEATURES];
    for (int index = 0; index < guess.count; index++)
        tests[index] = kept->tests->of_feature[guess.list[index]];
    uint64_t (*chunk)[CHUNK_WORDS] = kept->bits;
    for (int first = 0; first < kept->count; first += CHUNK, chunk += kept->tests->count) {
        uint64_t rivals = 0;
        for (int word = 0; word < CHUNK_WORDS; word++) {
            uint64_t make_all = UINT64_MAX;
            for (int index = 0; index < guess.count; index++) make_all &= chunk[tests[index]][word];
            rivals |= make_all;
        }
        if (rivals) return true;
    }
    return false;
}

/* An open-addressed set of sums of test signatures; equal sums mean interchangeable guesses. */
typedef struct {
    uint64_t *sums;
    uint64_t mask;
} Seen;

static ALWAYS_INLINE bool first_of_its_kind(Seen *seen, const Tests *tests, Features guess) {
    uint64_t sum = 1;
    for (int index = 0; index < guess.count; index++)
        sum += tests->signature[tests->of_feature[guess.list[index]]];
    uint64_t slot = sum & seen->mask;
    while (seen->sums[slot] && seen->sums[slot] != sum) slot = (slot + 1) & seen->mask;
    bool first = !seen->sums[slot];
    seen->sums[slot] = sum;
    return first;
}

/* In hard mode, revealing less also demands less of later guesses. And where a word may be played
 * only because it fits, a finer split can part it from the words that it would tell apart. That is
 * ignored for offensive words: it would take four that fit together, and no other word. */
static bool weaker_may_be_better(const Job *job, Answers answers) {
    bool doubtful = false;
    for (int row = 0; row < answers.count; row++)
        doubtful |= job->lexicon->words[answers.words[row]].doubtful;
    return job->terms.hard || job->terms.everyday || doubtful;
}

static ALWAYS_INLINE bool select_among(const Job *job, Answers answers, Guesses guesses,
                                       int word_features, Selection *selection) {
    const int count = guesses.count;
    Tests tests;
    find_tests(job, answers, &tests);

    const bool keeps_weaker = weaker_may_be_better(job, answers);
    const size_t most = (size_t)answers.count + count;
    Seen seen = {NULL, 1};
    while (keeps_weaker && seen.mask < most + most / 2) seen.mask = 2 * seen.mask + 1;
    seen.sums = calloc(seen.mask + 1, sizeof *seen.sums);
    Kept kept = {malloc((most / CHUNK + 1) * tests.count * sizeof *kept.bits), &tests, 0};
    uint16_t *scores = malloc(most * sizeof *scores);
    int32_t *sorted = malloc(most * sizeof *sorted);
    const bool allocated = seen.sums && kept.bits && scores && sorted;
    if (allocated) {
        sort_by_score(job, &tests, guesses, word_features, scores, sorted);
        for (int row = 0; row < answers.count; row++) {
            selection->words[row] = answers.words[row];
            /* An answer that may not always be played cannot stand in for another guess. */
            const bool playable = is_probe(job, answers.words[row]);
            const Features answer = {features_of(job->lexicon, answers.words[row]),
                                     playable ? word_features : 0};
            keep(&kept, answer);
            if (keeps_weaker && playable) first_of_its_kind(&seen, &tests, answer);
        }
        int weaker = 0;
        for (int index = 0; index < count && !job_stopped(job); index++) {
            const Features guess = {features_of(job->lexicon, sorted[index]), word_features};
            if (keeps_weaker && !first_of_its_kind(&seen, &tests, guess)) continue;
            if (!dominated(&kept, guess)) {
                selection->words[kept.count] = sorted[index];
                keep(&kept, guess);
            } else if (keeps_weaker) {
                sorted[weaker++] = sorted[index];
            }
        }
        memcpy(selection->words + kept.count, sorted, weaker * sizeof *sorted);
        selection->undominated_count = kept.count;
        selection->count = kept.count + weaker;
    }
    free(seen.sums);
    free(kept.bits);
    free(scores);
    free(sorted);
    return allocated;
}

bool select_guesses(const Job *job, Answers answers, Guesses guesses, Selection *selection) {
    if (job->lexicon->length == USUAL_LENGTH)
        return select_among(job, answers, guesses, 2 * USUAL_LENGTH, selection);
    return select_among(job, answers, guesses, job->lexicon->word_features, selection);
}
