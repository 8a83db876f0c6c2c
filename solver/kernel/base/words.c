#include "base/words.h"

#include <string.h>

static ALWAYS_INLINE uint16_t placed_feature(int letter, int position, int length) {
    return (uint16_t)(2 * length * letter + position);
}

/* The feature of having more than `earlier_copies` of the letter. */
static ALWAYS_INLINE uint16_t copies_feature(int letter, int earlier_copies, int length) {
    return (uint16_t)(2 * length * letter + length + earlier_copies);
}

static ALWAYS_INLINE int copies_among(const uint8_t *letters, int count, int letter) {
    int copies = 0;
    for (int position = 0; position < count; position++) copies += letters[position] == letter;
    return copies;
}

void word_init(Word *word, const uint8_t *letters, int length) {
    *word = (Word){.length = (uint8_t)length, .standing = EVERYDAY};
    memcpy(word->letters, letters, length);
}

void vocabulary_fill(Vocabulary *vocabulary, const uint8_t *letters, size_t count, int alphabet) {
    const int length = vocabulary->length;
    vocabulary->word_features = 2 * length;
    vocabulary->feature_count = 2 * length * alphabet;
    for (int position = 0; position < length; position++)
        vocabulary->all_green = 3 * vocabulary->all_green + 2;
    uint16_t *features = vocabulary->features;
    for (size_t word = 0; word < count; word++, letters += length) {
        word_init(&vocabulary->words[word], letters, length);
        for (int position = 0; position < length; position++) {
            const int letter = letters[position];
            *features++ = placed_feature(letter, position, length);
            *features++ = copies_feature(letter, copies_among(letters, position, letter), length);
        }
    }
}

Pattern feedback_of(const Word *guessed, const Word *hidden) {
    const uint8_t *guess = guessed->letters, *answer = hidden->letters, length = guessed->length;
    uint8_t unused[MAX_ALPHABET] = {0};
    for (int position = 0; position < length; position++)
        unused[answer[position]] += guess[position] != answer[position];
    Pattern pattern = 0, place = 1;
    for (int position = 0; position < length; position++, place *= 3) {
        const uint8_t letter = guess[position];
        const bool green = letter == answer[position], yellow = !green & (unused[letter] > 0);
        unused[letter] -= yellow;
        pattern += place * (2 * green + yellow);
    }
    return pattern;
}

int shared_features(const Word *guessed, const Word *hidden, uint16_t *shared) {
    const uint8_t *guess = guessed->letters, *answer = hidden->letters, length = guessed->length;
    int count = 0;
    for (int position = 0; position < length; position++) {
        const int letter = guess[position], earlier_copies = copies_among(guess, position, letter);
        shared[count] = placed_feature(letter, position, length);
        count += letter == answer[position];
        shared[count] = copies_feature(letter, earlier_copies, length);
        count += copies_among(answer, length, letter) > earlier_copies;
    }
    return count;
}

Guesses legal_after(const Vocabulary *vocabulary, const Word *guess, const Word *answer,
                    Guesses guesses, int32_t *legal) {
    uint16_t required[MAX_WORD_FEATURES];
    uint8_t is_required[MAX_FEATURES] = {0};
    const int required_count = shared_features(guess, answer, required);
    for (int index = 0; index < required_count; index++) is_required[required[index]] = 1;
    int count = 0;
    for (int index = 0; index < guesses.count; index++) {
        const uint16_t *features = features_of(vocabulary, guesses.words[index]);
        int met = 0;
        for (int feature = 0; feature < vocabulary->word_features; feature++)
            met += is_required[features[feature]];
        legal[count] = guesses.words[index];
        count += met == required_count;
    }
    return (Guesses){legal, count};
}
