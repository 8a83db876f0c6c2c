#include "boards_words.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t *letters_of(const Spelling *spelling, int word) {
    return spelling->letters + (size_t)word * spelling->length;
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
static Colours part_colours(unsigned guessed, unsigned held) {
    static const Colours YELLOW_AT[MOST_TILES] = {1,   3,    9,    27,    81,   243,
                                                  729, 2187, 6561, 19683, 59049};
    Colours colours = 0;
    for (unsigned green = guessed & held; green; green &= green - 1)
        colours += 2 * YELLOW_AT[lowest_bit(green)];
    unsigned asking = guessed & ~held, unused = held & ~guessed;
    for (; asking && unused; asking &= asking - 1, unused &= unused - 1)
        colours += YELLOW_AT[lowest_bit(asking)];
    return colours;
}

/* Turns the marks of the parts that occur into their numbers. */
static void number_parts(Spelling *spelling, int32_t *numbers) {
    const int shapes = 1 << spelling->length;
    int count = 1;
    for (int letter = 0; letter < LETTER_CODES; letter++, numbers += shapes) {
        spelling->first_part[letter] = count;
        numbers[0] = 0;
        for (int places = 1; places < shapes; places++) {
            if (!numbers[places]) continue;
            spelling->places[count] = (uint16_t)places;
            numbers[places] = count++;
        }
    }
    spelling->first_part[LETTER_CODES] = spelling->part_count = count;
}

bool spelling_init(Spelling *spelling, const uint8_t *letters, int word_count, int length) {
    const size_t tiles = (size_t)word_count * length;
    const unsigned every_place = (1u << length) - 1;
    *spelling = (Spelling){.letters = letters, .word_count = word_count, .length = length};
    spelling->all_green = part_colours(every_place, every_place);
    spelling->places = calloc(tiles + 1, sizeof *spelling->places);
    int32_t *parts = spelling->parts = malloc(tiles * sizeof *parts);
    int32_t *numbers = calloc((size_t)LETTER_CODES << length, sizeof *numbers);
    const bool ready = spelling->places && parts && numbers;
    if (ready) {
        for (size_t first = 0; first < tiles; first += length) {
            for (int tile = 0; tile < length; tile++) {
                const int places = (int)part_at(letters + first, length, tile);
                parts[first + tile] = letters[first + tile] << length | places;
                numbers[parts[first + tile]] = 1;
            }
        }
        number_parts(spelling, numbers);
        for (size_t tile = 0; tile < tiles; tile++) parts[tile] = numbers[parts[tile]];
    }
    free(numbers);
    return ready;
}

void spelling_free(Spelling *spelling) {
    free(spelling->places);
    free(spelling->parts);
}

bool palette_init(Palette *palette, const Spelling *spelling, const int32_t *answers, int count) {
    Colours *of_part = calloc((size_t)spelling->part_count * count, sizeof *of_part);
    *palette = (Palette){spelling, count, of_part};
    if (!of_part) return false;
    for (int answer = 0; answer < count; answer++) {
        const uint8_t *letters = letters_of(spelling, answers[answer]);
        for (int tile = 0; tile < spelling->length; tile++) {
            const unsigned held = part_at(letters, spelling->length, tile);
            const int *range = spelling->first_part + letters[tile];
            for (int part = range[0]; held && part < range[1]; part++)
                of_part[(size_t)part * count + answer] = part_colours(spelling->places[part], held);
        }
    }
    return true;
}

void palette_free(Palette *palette) { free(palette->of_part); }

void palette_paint(const Palette *palette, int guess, Colours *RESTRICT patterns) {
    const int length = palette->spelling->length, count = palette->count;
    const int32_t *parts = palette->spelling->parts + (size_t)guess * length;
    /* Every word has four tiles, and adding those in one pass saves most of the stores. */
    const Colours *lead[4];
    for (int tile = 0; tile < 4; tile++)
        lead[tile] = palette->of_part + (size_t)parts[tile] * count;
    for (int answer = 0; answer < count; answer++)
        patterns[answer] = lead[0][answer] + lead[1][answer] + lead[2][answer] + lead[3][answer];
    for (int tile = 4; tile < length; tile++) {
        const Colours *colours = palette->of_part + (size_t)parts[tile] * count;
        for (int answer = 0; answer < count; answer++) patterns[answer] += colours[answer];
    }
}

void paint_letters(const Spelling *spelling, const uint8_t *guess, const int32_t *answers,
                   int count, Colours *patterns) {
    const int length = spelling->length;
    memset(patterns, 0, count * sizeof *patterns);
    for (int tile = 0; tile < length; tile++) {
        const unsigned guessed = part_at(guess, length, tile);
        for (int answer = 0; guessed && answer < count; answer++) {
            const uint8_t *letters = letters_of(spelling, answers[answer]);
            patterns[answer] += part_colours(guessed, places_of(letters, length, guess[tile]));
        }
    }
}
