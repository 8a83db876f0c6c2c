#include "boards/parts.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t *letters_of(const Parts *parts, int word) {
    return parts->letters + (size_t)word * parts->length;
}

static unsigned places_of(const uint8_t *letters, int length, int letter) {
    unsigned places = 0;
    for (int tile = 0; tile < length; tile++) places |= (unsigned)(letters[tile] == letter) << tile;
    return places;
}

/* The places of this tile's letter, or none if an earlier tile has already given them. */
static unsigned part_at(const uint8_t *letters, int length, int tile) {
    const unsigned places = places_of(letters, length, letters[tile]);
    return lowest_bit(places) == tile ? places : 0;
}

/* The colours of one letter's tiles, given its places in the guess and in the answer. */
static Pattern part_colours(unsigned guessed, unsigned held) {
    static const Pattern YELLOW_AT[MAX_LENGTH] = {1,   3,    9,    27,    81,   243,
                                                  729, 2187, 6561, 19683, 59049};
    Pattern colours = 0;
    for (unsigned green = guessed & held; green; green &= green - 1)
        colours += 2 * YELLOW_AT[lowest_bit(green)];
    unsigned asking = guessed & ~held, unused = held & ~guessed;
    for (; asking && unused; asking &= asking - 1, unused &= unused - 1)
        colours += YELLOW_AT[lowest_bit(asking)];
    return colours;
}

/* Turns the marks of the parts that occur into their numbers. */
static void number_parts(Parts *parts, int32_t *numbers) {
    const int shapes = 1 << parts->length;
    int count = 1;
    for (int letter = 0; letter < MAX_ALPHABET; letter++, numbers += shapes) {
        parts->first_part[letter] = count;
        numbers[0] = 0;
        for (int places = 1; places < shapes; places++) {
            if (!numbers[places]) continue;
            parts->places[count] = (uint16_t)places;
            numbers[places] = count++;
        }
    }
    parts->first_part[MAX_ALPHABET] = parts->part_count = count;
}

bool parts_init(Parts *parts, const uint8_t *letters, int word_count, int length) {
    const size_t tiles = (size_t)word_count * length;
    const unsigned every_place = (1u << length) - 1;
    *parts = (Parts){.letters = letters, .word_count = word_count, .length = length};
    parts->all_green = part_colours(every_place, every_place);
    parts->places = calloc(tiles + 1, sizeof *parts->places);
    int32_t *own = parts->of_word = malloc(tiles * sizeof *own);
    int32_t *numbers = calloc((size_t)MAX_ALPHABET << length, sizeof *numbers);
    const bool ready = parts->places && parts && numbers;
    if (ready) {
        for (size_t first = 0; first < tiles; first += length) {
            for (int tile = 0; tile < length; tile++) {
                const int places = (int)part_at(letters + first, length, tile);
                own[first + tile] = letters[first + tile] << length | places;
                numbers[own[first + tile]] = 1;
            }
        }
        number_parts(parts, numbers);
        for (size_t tile = 0; tile < tiles; tile++) own[tile] = numbers[own[tile]];
    }
    free(numbers);
    return ready;
}

void parts_free(Parts *parts) {
    free(parts->places);
    free(parts->of_word);
}

bool palette_init(Palette *palette, const Parts *parts, const int32_t *answers, int count) {
    Pattern *of_part = calloc((size_t)parts->part_count * count, sizeof *of_part);
    *palette = (Palette){parts, count, of_part};
    if (!of_part) return false;
    for (int answer = 0; answer < count; answer++) {
        const uint8_t *letters = letters_of(parts, answers[answer]);
        for (int tile = 0; tile < parts->length; tile++) {
            const unsigned held = part_at(letters, parts->length, tile);
            const int *range = parts->first_part + letters[tile];
            for (int part = range[0]; held && part < range[1]; part++)
                of_part[(size_t)part * count + answer] = part_colours(parts->places[part], held);
        }
    }
    return true;
}

void palette_free(Palette *palette) { free(palette->of_part); }

void palette_paint(const Palette *palette, int guess, Pattern *RESTRICT patterns) {
    const int length = palette->parts->length, count = palette->count;
    const int32_t *own = palette->parts->of_word + (size_t)guess * length;
    /* Every word has four tiles, and adding those in one pass saves most of the stores. */
    const Pattern *lead[4];
    for (int tile = 0; tile < 4; tile++) lead[tile] = palette->of_part + (size_t)own[tile] * count;
    for (int answer = 0; answer < count; answer++)
        patterns[answer] = lead[0][answer] + lead[1][answer] + lead[2][answer] + lead[3][answer];
    for (int tile = 4; tile < length; tile++) {
        const Pattern *colours = palette->of_part + (size_t)own[tile] * count;
        for (int answer = 0; answer < count; answer++) patterns[answer] += colours[answer];
    }
}

void paint_letters(const Parts *parts, const uint8_t *guess, const int32_t *answers, int count,
                   Pattern *patterns) {
    const int length = parts->length;
    memset(patterns, 0, count * sizeof *patterns);
    for (int tile = 0; tile < length; tile++) {
        const unsigned guessed = part_at(guess, length, tile);
        for (int answer = 0; guessed && answer < count; answer++) {
            const uint8_t *letters = letters_of(parts, answers[answer]);
            patterns[answer] += part_colours(guessed, places_of(letters, length, guess[tile]));
        }
    }
}
