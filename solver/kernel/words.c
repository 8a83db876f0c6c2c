#include "words.h"

void word_init(Word *word, const uint8_t *letters) {
    *word = (Word){.standing = EVERYDAY};
    for (int position = 0; position < LENGTH; position++) {
        int earlier_copies = 0;
        for (int earlier = 0; earlier < position; earlier++)
            earlier_copies += letters[earlier] == letters[position];
        int first_feature = letters[position] * FEATURES;
        word->letters[position] = letters[position];
        word->features[position] = (uint16_t)(first_feature + position);
        word->features[LENGTH + position] = (uint16_t)(first_feature + LENGTH + earlier_copies);
    }
}

uint8_t feedback_of(const uint8_t *guess, const uint8_t *answer) {
    uint8_t unused[MAX_ALPHABET] = {0};
    for (int position = 0; position < LENGTH; position++)
        unused[answer[position]] += guess[position] != answer[position];
    int pattern = 0;
    for (int position = 0, place = 1; position < LENGTH; position++, place *= 3) {
        uint8_t letter = guess[position];
        if (letter == answer[position]) {
            pattern += 2 * place;
        } else if (unused[letter]) {
            unused[letter]--;
            pattern += place;
        }
    }
    return (uint8_t)pattern;
}

int shared_features(const Word *guess, const Word *answer, uint16_t *shared) {
    int count = 0;
    for (int position = 0; position < LENGTH; position++) {
        if (guess->letters[position] == answer->letters[position])
            shared[count++] = guess->features[position];
        uint16_t copies = guess->features[LENGTH + position];
        bool found = false;
        for (int other = 0; other < LENGTH; other++)
            found |= copies == answer->features[LENGTH + other];
        if (found) shared[count++] = copies;
    }
    return count;
}

int legal_after(const Lexicon *lexicon, const Word *guess, const Word *answer, Guesses guesses,
                int32_t *legal) {
    uint16_t required[FEATURES];
    uint8_t is_required[MAX_FEATURES] = {0};
    const int required_count = shared_features(guess, answer, required);
    for (int index = 0; index < required_count; index++) is_required[required[index]] = 1;
    int count = 0;
    for (int index = 0; index < guesses.count; index++) {
        const uint16_t *features = lexicon->words[guesses.words[index]].features;
        int met = 0;
        for (int feature = 0; feature < FEATURES; feature++) met += is_required[features[feature]];
        legal[count] = guesses.words[index];
        count += met == required_count;
    }
    return count;
}
