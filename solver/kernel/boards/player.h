/* The quick player that finishes the games of a look-ahead. */
#pragma once

#include "table/job.h"

/* The possible answers of one board, heaviest first. */
typedef Answers Board;

/* The patterns of the few thousand words that the player may guess. The answers come first among
 * them, so an answer's row is also its column. A pattern keeps its low 16 bits, which is all of it
 * up to ten letters; with eleven, two patterns now and then merge, which an estimate can bear. */
typedef struct {
    uint16_t *patterns;
    uint8_t *digests; /* a byte for each, which is quicker to compare and will do for choosing */
    int answer_count, stride;
    Room room;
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

void table_init(Table *table, Job *job, Guesses words, int answer_count);
void player_init(Player *player, Job *job, Room *room, const Table *table);

/* The column to play on the boards that are shown. `open` counts the hidden ones too. */
int player_choose(Player *player, const Board *boards, int shown, int open, int guesses_left);
