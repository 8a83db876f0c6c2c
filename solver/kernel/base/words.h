/* Words as the kernel sees them, and the feedback that one gets against another. */
#pragma once

#include <stddef.h>

#include "base/limits.h"
#include "base/platform.h"

enum {
    USUAL_LENGTH = 5, /* the hot loops have a copy for it, and its patterns fit a byte */
    MAX_WORD_FEATURES = 2 * MAX_LENGTH,
    MAX_FEATURES = MAX_WORD_FEATURES * MAX_ALPHABET,
};

/* A base-3 digit for each tile, the first tile lowest: grey 0, yellow 1, green 2. */
typedef uint32_t Pattern;

/* A word of a worse standing is played only where it fits; see `tolerated` in node.h. */
typedef enum { EVERYDAY, UNFAMILIAR, OFFENSIVE } Standing;

typedef struct {
    uint8_t letters[MAX_LENGTH];
    uint8_t length;
    uint8_t standing;
    bool doubtful; /* the game may refuse it, so it too is played only where it fits */
    int32_t rank;  /* the best known word has the lowest */
} Word;

/* A word has two features for each letter: one of the kind "R is second" and one of the kind "at
 * least two Rs". Feedback tells exactly which of the guess's features the answer shares, and hard
 * mode demands exactly those features of every later guess. */
typedef struct {
    Word *words;
    uint16_t *features; /* those of each word in turn */
    int length, word_features, feature_count;
    Pattern all_green; /* the highest pattern */
} Vocabulary;

/* Vocabulary indexes with their weights: heaviest first, except that offensive words come last. */
typedef struct {
    const int32_t *words;
    const uint32_t *weights;
    const uint8_t *ordinary; /* 0 for an unlikely answer */
    int count;
} Answers;

/* Vocabulary indexes of the words that may be played whether or not they fit, by rank. */
typedef struct {
    const int32_t *words;
    int count;
} Guesses;

/* The caller has set its length, and given it room for the words and their features. */
void vocabulary_fill(Vocabulary *vocabulary, const uint8_t *letters, size_t count, int alphabet);
void word_init(Word *word, const uint8_t *letters, int length);

static inline const uint16_t *features_of(const Vocabulary *vocabulary, int word) {
    return vocabulary->features + (size_t)word * vocabulary->word_features;
}

Pattern feedback_of(const Word *guess, const Word *answer);
int shared_features(const Word *guess, const Word *answer, uint16_t *shared);
/* The guesses that hard mode allows after this guess at this answer, copied to `legal`. */
Guesses legal_after(const Vocabulary *vocabulary, const Word *guess, const Word *answer,
                    Guesses guesses, int32_t *legal);
