/* Words as the kernel sees them, and the feedback that one gets against another. */
#ifndef WORDS_H
#define WORDS_H

#include "platform.h"

enum {
    LENGTH = 5,
    FEATURES = 2 * LENGTH,
    MAX_ALPHABET = 101, /* a hundred letters, and one code for all that no word has */
    MAX_FEATURES = FEATURES * MAX_ALPHABET,
    PATTERNS = 243, /* a base-3 digit a tile, first tile lowest: grey 0, yellow 1, green 2 */
    ALL_GREEN = PATTERNS - 1,
};

/* A word of a worse standing is played only where it fits; see `tolerated` in node.h. */
typedef enum { EVERYDAY, UNFAMILIAR, OFFENSIVE } Standing;

/* A word has ten features: five of the kind "R is second" and five of the kind "at least two
 * Rs". Feedback tells exactly which of the guess's features the answer shares, and hard mode
 * demands exactly those features of every later guess. */
typedef struct {
    uint8_t letters[LENGTH];
    uint8_t standing;
    uint16_t features[FEATURES];
    int32_t rank; /* the best known word has the lowest */
} Word;

typedef struct {
    const Word *words;
    int feature_count;
} Lexicon;

/* Lexicon indexes with their weights: heaviest first, except that offensive words come last. */
typedef struct {
    const int32_t *words;
    const uint32_t *weights;
    int count;
} Answers;

/* Lexicon indexes of the words that may be played whether or not they fit, by rank. */
typedef struct {
    const int32_t *words;
    int count;
} Guesses;

void word_init(Word *word, const uint8_t *letters);
uint8_t feedback_of(const uint8_t *guess, const uint8_t *answer);
int shared_features(const Word *guess, const Word *answer, uint16_t *shared);
/* Copies the guesses that hard mode allows after this guess at this answer, and counts them. */
int legal_after(const Lexicon *lexicon, const Word *guess, const Word *answer, Guesses guesses,
                int32_t *legal);

#endif
