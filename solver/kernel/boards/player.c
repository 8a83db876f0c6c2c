#include "boards/player.h"

#include <string.h>

enum {
    ABREAST = 2 * LANES, /* columns that are worked on side by side */
    MOST_COMPARED = 200, /* the heaviest words stand for a larger board */
    /* Costs are kept by the size of the board, so that many small ones evict no large one. */
    SIZES = 3,
    KEPT_EACH = 512,
    CERTAIN = 4096,  /* a chance of one, within a board's costs */
    SCORE_SHIFT = 4, /* makes room to add up the costs of eight boards */
    /* A word that shares its pattern with heavier ones costs CLASH, and one more for each of
     * them up to MOST_CLASHES. The first clash is about one guess. */
    CLASH = 6,
    MOST_CLASHES = 5,
    DIGESTS = 251, /* a prime above the patterns of five letters */
};

void table_init(Table *table, Job *job, Guesses words, int answer_count) {
    table->answer_count = answer_count;
    table->stride = (words.count + ABREAST - 1) / ABREAST * ABREAST;
    table->patterns = reserve(job, &table->room, answer_count, table->stride * sizeof(uint16_t));
    table->digests = reserve(job, &table->room, answer_count, table->stride);
    uint8_t *cells = reserve(job, &table->room, answer_count, LANES * sizeof(Pattern));
    const bool wide = is_wide(job->vocabulary->length);
    /* The columns past the last word repeat the first, and ties go to the earlier column. */
    for (int first = 0; first < table->stride && !job_stopped(job); first += LANES) {
        colour_block(job, words, first, (Answers){words.words, NULL, NULL, answer_count}, cells);
        for (size_t answer = 0; answer < (size_t)answer_count; answer++) {
            uint16_t *RESTRICT row = table->patterns + answer * table->stride + first;
            uint8_t *RESTRICT digests = table->digests + answer * table->stride + first;
            for (int lane = 0; lane < LANES; lane++) {
                row[lane] = (uint16_t)pattern_at(cells, answer * LANES + lane, wide);
                digests[lane] = (uint8_t)(row[lane] % DIGESTS);
            }
        }
    }
}

void player_init(Player *player, Job *job, Room *room, const Table *table) {
    player->table = table;
    player->scores = reserve(job, room, table->stride, sizeof *player->scores);
    player->kept_costs = reserve(job, room, SIZES * KEPT_EACH, table->stride * sizeof(uint16_t));
    player->kept_keys = reserve_zeros(job, room, SIZES * KEPT_EACH, sizeof *player->kept_keys);
}

static float weight_of(Board board) {
    uint32_t total = 0;
    for (int word = 0; word < board.count; word++) total += board.weights[word];
    return (float)total;
}

/* How much each column would leave to do on this board. */
static ALWAYS_INLINE void find_costs(const Table *table, Board board, uint16_t *RESTRICT costs) {
    if (board.count > MOST_COMPARED) board.count = MOST_COMPARED;
    const uint8_t *rows[MOST_COMPARED];
    uint16_t chances[MOST_COMPARED];
    const float scale = (float)CERTAIN / weight_of(board);
    for (int word = 0; word < board.count; word++) {
        rows[word] = table->digests + (size_t)board.words[word] * table->stride;
        chances[word] = (uint16_t)((float)board.weights[word] * scale);
    }
    memset(costs, 0, table->stride * sizeof *costs);
    for (int first = 0; first < table->stride; first += ABREAST, costs += ABREAST) {
        for (int word = 1; word < board.count && chances[word]; word++) {
            const uint8_t *own = rows[word] + first;
            uint8_t clashes[ABREAST] = {0};
            /* GCC merges the passes of a counted loop here, and then fails to vectorise them. */
            for (const uint8_t **earlier = rows; *earlier != rows[word]; earlier++) {
                const uint8_t *other = *earlier + first;
                for (int lane = 0; lane < ABREAST; lane++)
                    clashes[lane] = (uint8_t)(clashes[lane] + (own[lane] == other[lane]));
            }
            for (int lane = 0; lane < ABREAST; lane++) {
                const uint8_t counted = clashes[lane] < MOST_CLASHES ? clashes[lane] : MOST_CLASHES;
                const uint8_t cost = (uint8_t)(counted + (counted ? CLASH : 0));
                costs[lane] = (uint16_t)(costs[lane] + cost * chances[word]);
            }
        }
    }
}

static ALWAYS_INLINE const uint16_t *costs_of(Player *player, Board board) {
    uint64_t key = 1;
    for (int word = 0; word < board.count; word++) {
        key ^= (uint64_t)board.weights[word] << 32 | (uint32_t)board.words[word];
        key *= 0x9e3779b97f4a7c15u;
        key ^= key >> 32;
    }
    const size_t size = board.count < 8 ? 0 : board.count < 48 ? 1 : 2;
    const size_t slot = size * KEPT_EACH + key % KEPT_EACH;
    uint16_t *costs = player->kept_costs + slot * player->table->stride;
    if (player->kept_keys[slot] != key) find_costs(player->table, board, costs);
    player->kept_keys[slot] = key;
    return costs;
}

/* What solving a board is worth, against the costs. The more boards are open, the more of what a
 * guess leaves unknown is cleared up for nothing by the guesses that solve them. With a guess or
 * two to spare it is safer to learn than to gamble, and with none only solving will do. */
static float worth_of_solving(int open, int guesses_left) {
    const int spare = guesses_left - open;
    float worth = (float)(CLASH + 2 * (open - 1));
    if (spare == 2) worth *= 0.6f;
    if (spare == 1) worth *= 0.2f;
    if (spare <= 0) worth = 100;
    return worth * (CERTAIN >> SCORE_SHIFT);
}

static ALWAYS_INLINE int lowest_column(const int16_t *scores, int count) {
    int16_t lowest = INT16_MAX;
    for (int column = 0; column < count; column++)
        lowest = scores[column] < lowest ? scores[column] : lowest;
    int column = 0;
    for (;; column += ABREAST) {
        int16_t found = 0;
        for (int lane = 0; lane < ABREAST; lane++)
            found = (int16_t)(found + (scores[column + lane] == lowest));
        if (found) break;
    }
    while (scores[column] != lowest) column++;
    return column;
}

static ALWAYS_INLINE int best_column(Player *player, const Board *boards, int shown, float worth) {
    const int columns = player->table->stride;
    int16_t *RESTRICT scores = player->scores;
    memset(scores, 0, columns * sizeof *scores);
    for (int board = 0; board < shown; board++) {
        const uint16_t *costs = costs_of(player, boards[board]);
        for (int column = 0; column < columns; column++)
            scores[column] = (int16_t)(scores[column] + (costs[column] >> SCORE_SHIFT));
    }
    for (const Board *board = boards; board < boards + shown; board++) {
        const float scale = worth / weight_of(*board);
        for (int word = 0; word < board->count; word++) {
            const int score =
                scores[board->words[word]] - (int)((float)board->weights[word] * scale);
            scores[board->words[word]] = (int16_t)(score > INT16_MIN ? score : INT16_MIN);
        }
    }
    return lowest_column(scores, columns);
}

#if defined(X86_64) && defined(__GNUC__) && !defined(_MSC_VER)
#define WITH_AVX2 1
/* The same code with vectors twice as wide, for the processors that have them. */
__attribute__((target("avx2"))) static int best_column_avx2(Player *player, const Board *boards,
                                                            int shown, float worth) {
    return best_column(player, boards, shown, worth);
}
#endif

int player_choose(Player *player, const Board *boards, int shown, int open, int guesses_left) {
    for (int board = 0; board < shown; board++)
        if (boards[board].count == 1) return boards[board].words[0];
    if (open == 1 && boards[0].count == 2) return boards[0].words[0];
    const float worth = worth_of_solving(open, guesses_left);
#ifdef WITH_AVX2
    if (__builtin_cpu_supports("avx2")) return best_column_avx2(player, boards, shown, worth);
#endif
    return best_column(player, boards, shown, worth);
}
