/* A guess splits the answers by which of its features they have. If another guess has every
 * feature of it that tells any answers apart, that guess splits them at least as finely, on this
 * set and on every subset. So the first is never better, unless it could be the answer. */
#include "table/dominance.h"

#include <string.h>

enum {
    DEAD = 0, /* the test of a feature that tells nothing */
    SCORE_STEPS = 100,
    MAX_SCORE = MAX_WORD_FEATURES * SCORE_STEPS,
    CHUNK = 8 * LANES,
    FETCH_AHEAD = 12,
};

/* Features that split the answers in the same way are one test. */
typedef struct {
    uint16_t of_feature[MAX_FEATURES];
    uint8_t score[MAX_FEATURES + 1];
    uint64_t signature[MAX_FEATURES + 1];
    int count;
} Tests;

/* For each chunk of kept guesses and each test, one bit for each guess that makes the test. */
typedef struct {
    Bits *bits;
    const Tests *tests;
    int count;
} Kept;

static void find_tests(const Job *job, Answers answers, Tests *tests) {
    int holders[MAX_FEATURES] = {0};
    uint64_t holder_sum[MAX_FEATURES] = {0}, whole_sum = 0;
    for (int row = 0; row < answers.count; row++) {
        uint64_t mark = scramble((uint64_t)row + 1);
        whole_sum += mark;
        for (int index = 0; index < job->vocabulary->word_features; index++) {
            int feature = features_of(job->vocabulary, answers.words[row])[index];
            holders[feature]++;
            holder_sum[feature] += mark;
        }
    }
    tests->count = 1;
    tests->score[DEAD] = 0;
    tests->signature[DEAD] = 0;
    for (int feature = 0; feature < job->vocabulary->feature_count; feature++) {
        uint64_t signature = holder_sum[feature];
        /* In hard mode every feature that can be revealed binds later guesses in its own way. */
        if (job->terms.hard) signature = holders[feature] ? scramble((uint64_t)feature + 1) : 0;
        else if (whole_sum - signature < signature) signature = whole_sum - signature;
        int test = job->terms.hard && signature ? tests->count : DEAD;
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
    for (int feature = 0; feature < job->vocabulary->feature_count; feature++)
        feature_scores[feature] = tests->score[tests->of_feature[feature]];
    int starts[MAX_SCORE + 2] = {0};
    for (int guess = 0; guess < count; guess++) {
        const uint16_t *features = features_of(job->vocabulary, guesses.words[guess]);
        if (guess + FETCH_AHEAD < count)
            prefetch(features_of(job->vocabulary, guesses.words[guess + FETCH_AHEAD]));
        int score = 0;
        for (int index = 0; index < word_features; index++)
            score += feature_scores[features[index]];
        scores[guess] = (uint16_t)(top_score - score);
        starts[scores[guess] + 1]++;
    }
    for (int score = 0; score <= top_score; score++) starts[score + 1] += starts[score];
    for (int guess = 0; guess < count; guess++) sorted[starts[scores[guess]]++] = guess;
}

static ALWAYS_INLINE void list_tests(const Job *job, const Tests *tests, int word, int count,
                                     uint16_t *made) {
    const uint16_t *features = job->vocabulary->features + (size_t)word * count;
    for (int index = 0; index < count; index++) made[index] = tests->of_feature[features[index]];
}

/* With no tests, the guess takes a place but dominates nothing. Returns that place. */
static ALWAYS_INLINE int keep(Kept *kept, const uint16_t *made, int count) {
    Bits *chunk = kept->bits + kept->count / CHUNK * kept->tests->count;
    const int bit = kept->count % CHUNK;
    if (bit == 0) memset(chunk, 0, kept->tests->count * sizeof *chunk);
    if (count) set_bit(&chunk[DEAD], bit);
    for (int index = 0; index < count; index++) set_bit(&chunk[made[index]], bit);
    return kept->count++;
}

/* An open-addressed set of sums of test signatures; equal sums mean interchangeable guesses. */
typedef struct {
    uint64_t sum;
    int32_t stand_in;
} Kind;

typedef struct {
    Kind *kinds;
    uint64_t mask;
} Seen;

static ALWAYS_INLINE Kind *find_kind(Seen *seen, const Tests *tests, const uint16_t *made,
                                     int count) {
    uint64_t sum = 1;
    for (int index = 0; index < count; index++) sum += tests->signature[made[index]];
    uint64_t slot = sum & seen->mask;
    while (seen->kinds[slot].sum && seen->kinds[slot].sum != sum) slot = (slot + 1) & seen->mask;
    if (!seen->kinds[slot].sum) seen->kinds[slot] = (Kind){sum, NO_GUESS};
    return &seen->kinds[slot];
}

/* In hard mode, revealing less also demands less of later guesses. And where a word may be played
 * only because it fits, a finer split can part it from the words that it would tell apart. That is
 * ignored for offensive words: it would take four that fit together, and no other word. */
static bool weaker_may_be_better(const Job *job, Answers answers) {
    bool doubtful = false;
    for (int row = 0; row < answers.count; row++)
        doubtful |= job->vocabulary->words[answers.words[row]].doubtful;
    return job->terms.hard || job->terms.everyday || doubtful;
}

typedef struct {
    const Job *job;
    Tests tests;
    Kept kept;
    Seen seen; /* only where weaker guesses are kept */
    int32_t *words, *weaker;
    int weaker_count;
    int first_weaker; /* their stand-ins count from here until their true places are known */
} Selector;

static ALWAYS_INLINE void place_answer(Selector *selector, int word, int count) {
    uint16_t made[MAX_WORD_FEATURES];
    list_tests(selector->job, &selector->tests, word, count, made);
    /* An answer that may not always be played cannot stand in for another guess. */
    const bool playable = is_probe(selector->job, word);
    const int place = keep(&selector->kept, made, playable ? count : 0);
    selector->words[place] = word;
    if (playable && selector->seen.kinds)
        find_kind(&selector->seen, &selector->tests, made, count)->stand_in = place;
}

/* Returns the guess's stand-in. */
static ALWAYS_INLINE int place_guess(Selector *selector, int word, int count) {
    uint16_t made[MAX_WORD_FEATURES];
    list_tests(selector->job, &selector->tests, word, count, made);
    Kind *kind =
        selector->seen.kinds ? find_kind(&selector->seen, &selector->tests, made, count) : NULL;
    if (kind && kind->stand_in != NO_GUESS) return kind->stand_in;
    Kept *kept = &selector->kept;
    int place = selector->job->vector->first_in_all(kept->bits, selector->tests.count,
                                                    (kept->count + CHUNK - 1) / CHUNK, made, count);
    if (place == NO_GUESS) {
        place = keep(kept, made, count);
        selector->words[place] = word;
    } else if (kind) {
        place = selector->first_weaker + selector->weaker_count;
        selector->weaker[selector->weaker_count++] = word;
    }
    if (kind) kind->stand_in = place;
    return place;
}

static void append_weaker(const Selector *selector, int guess_count, Selection *selection) {
    const int kept = selector->kept.count;
    memcpy(selection->words + kept, selector->weaker, selector->weaker_count * sizeof(int32_t));
    selection->undominated_count = kept;
    selection->count = kept + selector->weaker_count;
    for (int guess = 0; selector->weaker_count && guess < guess_count; guess++)
        if (selection->stand_ins[guess] >= selector->first_weaker)
            selection->stand_ins[guess] -= selector->first_weaker - kept;
}

static ALWAYS_INLINE void select_among(Job *job, Room *room, Answers answers, Guesses guesses,
                                       int word_features, Selection *selection) {
    const size_t most = (size_t)answers.count + guesses.count;
    Selector selector;
    find_tests(job, answers, &selector.tests);
    Bits *bits = reserve(job, room, (most / CHUNK + 1) * selector.tests.count, sizeof *bits);
    uint16_t *scores = reserve(job, room, most, sizeof *scores);
    int32_t *sorted = reserve(job, room, most, sizeof *sorted);
    selector.job = job;
    selector.kept = (Kept){bits, &selector.tests, 0};
    selector.words = selection->words;
    /* The weaker guesses take the room of those that have been placed. */
    selector.weaker = sorted;
    selector.weaker_count = 0;
    selector.first_weaker = (int)most;
    Seen *seen = &selector.seen;
    for (*seen = (Seen){NULL, 1}; seen->mask < most + most / 4;) seen->mask = 2 * seen->mask + 1;
    if (weaker_may_be_better(job, answers))
        seen->kinds = reserve_zeros(job, room, seen->mask + 1, sizeof *seen->kinds);
    if (job->out_of_memory) return;
    sort_by_score(job, &selector.tests, guesses, word_features, scores, sorted);
    for (int row = 0; row < answers.count; row++)
        place_answer(&selector, answers.words[row], word_features);
    for (int index = 0; index < guesses.count; index++) {
        if (job_stopped(job)) return;
        if (index + FETCH_AHEAD < guesses.count)
            prefetch(features_of(job->vocabulary, guesses.words[sorted[index + FETCH_AHEAD]]));
        const int guess = sorted[index];
        selection->stand_ins[guess] = place_guess(&selector, guesses.words[guess], word_features);
    }
    append_weaker(&selector, guesses.count, selection);
}

void select_guesses(Job *job, Answers answers, Guesses guesses, Selection *selection) {
    Room room = NULL;
    if (job->vocabulary->length == USUAL_LENGTH)
        select_among(job, &room, answers, guesses, 2 * USUAL_LENGTH, selection);
    else select_among(job, &room, answers, guesses, job->vocabulary->word_features, selection);
    room_free(room);
}
