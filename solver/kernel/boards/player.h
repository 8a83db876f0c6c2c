/* The quick player that finishes the games of a look-ahead. */
#ifndef BOARDS_PLAYER_H
#define BOARDS_PLAYER_H

#include "boards/parts.h"

/* The patterns of the few thousand words that the player may guess. The answers come first among
 * them, so an answer's row is also its column. A pattern keeps its low 16 bits, which is all of it
 * up to ten letters; with eleven, two patterns now and then merge, which an estimate can bear. */
typedef struct {
    uint16_t *patterns;
    uint8_t *digests; /* a byte for each, which is quicker to compare and will do for choosing */
    int answer_count, stride;
} Table;

/* `words` of these boards are rows of the table. */
typedef struct {
    const Table *table;
    int16_t *scores;
    uint16_t *kept_costs; /* of the boards seen lately, which tend to come again */
    uint64_t *kept_keys;
} Player;

static inline const uint16_t *table_row(const Table *table, int answer) {
    return table->patterns + (size_t)answer * table->stride;
}

/* False if memory ran out. */
bool table_init(Table *table, const Parts *parts, const int32_t *words, int answer_count,
                int word_count);
void table_free(Table *table);
bool player_init(Player *player, const Table *table);
void player_free(Player *player);

/* The column to play on the boards that are shown. `open` counts the hidden ones too. */
int player_choose(Player *player, const Board *boards, int shown, int open, int guesses_left);

#endif
