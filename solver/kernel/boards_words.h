/* The words of a game on several boards, and the patterns that guesses get against them. */
#ifndef BOARDS_WORDS_H
#define BOARDS_WORDS_H

#include <stddef.h>

#include "platform.h"

enum { MOST_BOARDS = 8, MOST_TILES = 11, LETTER_CODES = 256 };

/* A base-3 digit a tile, first tile lowest: grey 0, yellow 1, green 2. */
typedef uint32_t Colours;

/* A word is spelled in parts: each is one of its letters, with all the places that hold it. The
 * colours of a part's tiles do not depend on the guess's other letters, so a pattern is the sum
 * of what each part gets. A list has far fewer distinct parts than words. */
typedef struct {
    const uint8_t *letters; /* `length` for each word */
    int word_count, length;
    Colours all_green;
    int part_count;                   /* part 0 has no places, and pads words with a repeat */
    int first_part[LETTER_CODES + 1]; /* the parts of one letter are neighbours */
    uint16_t *places;                 /* of each part, a bit a tile */
    int32_t *parts;                   /* `length` for each word */
} Spelling;

/* The possible answers of one board, heaviest first. Their weights add up to less than 2^32. */
typedef struct {
    const int32_t *words;
    const uint32_t *weights;
    int count;
} Board;

/* What every part gets against each of some answers. */
typedef struct {
    const Spelling *spelling;
    int count;
    Colours *of_part;
} Palette;

typedef const volatile int64_t *StopFlag;

/* The functions that return a bool are false when memory runs out. */
bool spelling_init(Spelling *spelling, const uint8_t *letters, int word_count, int length);
void spelling_free(Spelling *spelling);

bool palette_init(Palette *palette, const Spelling *spelling, const int32_t *answers, int count);
void palette_free(Palette *palette);
/* The patterns of a listed guess against the palette's answers. */
void palette_paint(const Palette *palette, int guess, Colours *RESTRICT patterns);

/* The same for any letters, listed or not, but slower. */
void paint_letters(const Spelling *spelling, const uint8_t *guess, const int32_t *answers,
                   int count, Colours *patterns);

#endif
