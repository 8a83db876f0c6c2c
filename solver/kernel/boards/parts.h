/* The words of a game on several boards, and the patterns that guesses get against them. */
#ifndef BOARDS_PARTS_H
#define BOARDS_PARTS_H

#include "base/words.h"

/* A word is spelled in parts: each is one of its letters, with all the places that hold it. The
 * colours of a part's tiles do not depend on the guess's other letters, so a pattern is the sum
 * of what each part gets. A list has far fewer distinct parts than words. */
typedef struct {
    const uint8_t *letters; /* `length` for each word */
    int word_count, length;
    Pattern all_green;
    int part_count;                   /* part 0 has no places, and pads words with a repeat */
    int first_part[MAX_ALPHABET + 1]; /* the parts of one letter are neighbours */
    uint16_t *places;                 /* of each part, a bit a tile */
    int32_t *of_word;                 /* `length` for each word */
} Parts;

/* The possible answers of one board, heaviest first. Their weights add up to less than 2^32. */
typedef struct {
    const int32_t *words;
    const uint32_t *weights;
    int count;
} Board;

/* What every part gets against each of some answers. */
typedef struct {
    const Parts *parts;
    int count;
    Pattern *of_part;
} Palette;

typedef const volatile int64_t *CancelFlag;

/* The functions that return a bool are false when memory runs out. */
bool parts_init(Parts *parts, const uint8_t *letters, int word_count, int length);
void parts_free(Parts *parts);

bool palette_init(Palette *palette, const Parts *parts, const int32_t *answers, int count);
void palette_free(Palette *palette);
/* The patterns of a listed guess against the palette's answers. */
void palette_paint(const Palette *palette, int guess, Pattern *RESTRICT patterns);

/* The same for any letters, listed or not, but slower. */
void paint_letters(const Parts *parts, const uint8_t *guess, const int32_t *answers, int count,
                   Pattern *patterns);

#endif
