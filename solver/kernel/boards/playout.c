#include "boards/playout.h"

enum { WORD_BITS = 16, COLOUR_BITS = 18, MOST_DRAWS = 64 };

/* One of the outset's boards, split by the guess that is being tried. */
typedef struct {
    int32_t *words; /* group by group */
    uint32_t *weights;
    Board *group_of; /* each of the board's words; empty for the guess itself */
    float solve_chance;
    uint32_t *running;       /* the weight of the board's words up to each one */
    int32_t *narrowed_words; /* room for what later guesses leave */
    uint32_t *narrowed_weights;
} Division;

typedef struct {
    Job *job;
    const Outset *outset;
    Player player;
    Division splits[MAX_BOARDS];
    Pattern *patterns; /* for each row */
    uint64_t *keys;
} Trial;

/* A game under way. */
typedef struct {
    Board boards[MAX_BOARDS];
    int answers[MAX_BOARDS];
    const Division *splits[MAX_BOARDS];
    int open, shown;
    /* The boards solved, less those that were expected to be. Each is worth about a guess and
     * their mean is zero, so adding them to the count takes out luck and adds no bias. A guess
     * that fits several boards is left out, since their chances depend on each other. */
    float luck;
} Game;

static void split_init(Division *split, Job *job, Room *room, Board board) {
    split->words = reserve(job, room, board.count, sizeof *split->words);
    split->weights = reserve(job, room, board.count, sizeof *split->weights);
    split->group_of = reserve(job, room, board.count, sizeof *split->group_of);
    split->narrowed_words = reserve(job, room, board.count, sizeof *split->words);
    split->narrowed_weights = reserve(job, room, board.count, sizeof *split->weights);
    split->running = reserve(job, room, board.count, sizeof *split->running);
    uint32_t total = 0;
    for (int word = 0; split->running && word < board.count; word++)
        split->running[word] = total += board.weights[word];
}

static int compare_keys(const void *first, const void *second) {
    const uint64_t left = *(const uint64_t *)first, right = *(const uint64_t *)second;
    return (left > right) - (left < right);
}

static void split_board(Trial *trial, int index) {
    const Outset *outset = trial->outset;
    const Board board = outset->boards[index];
    Division *split = &trial->splits[index];
    uint64_t *keys = trial->keys;
    for (int word = 0; word < board.count; word++) {
        const int row = board.words[word];
        const uint64_t mark = index < outset->shown ? 0 : (uint64_t)outset->marks[row];
        keys[word] = (mark << COLOUR_BITS | trial->patterns[row]) << WORD_BITS | (uint64_t)word;
    }
    qsort(keys, board.count, sizeof *keys, compare_keys);
    split->solve_chance = 0;
    for (int start = 0, end = 0; start < board.count; start = end) {
        while (end < board.count && keys[end] >> WORD_BITS == keys[start] >> WORD_BITS) end++;
        for (int place = start; place < end; place++) {
            const int word = (uint16_t)keys[place];
            split->words[place] = board.words[word];
            split->weights[place] = board.weights[word];
            split->group_of[word] =
                (Board){split->words + start, split->weights + start, NULL, end - start};
            if (trial->patterns[board.words[word]] != trial->job->vocabulary->all_green) continue;
            split->group_of[word].count = 0;
            split->solve_chance =
                (float)board.weights[word] / (float)split->running[board.count - 1];
        }
    }
}

/* Each board steps through its weights by the square root of its own prime, which spreads the
 * games more evenly than random draws would, on one board and on several together. */
static int drawn_word(const uint32_t *running, int count, int board, int game) {
    static const uint32_t STEPS[MAX_BOARDS] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                               0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    const uint32_t fraction = STEPS[board] * (uint32_t)(game + 1);
    const uint64_t weight = (uint64_t)fraction * running[count - 1] >> 32;
    int low = 0;
    for (int span = count; span > 1; span -= span / 2)
        low += running[low + span / 2 - 1] <= weight ? span / 2 : 0;
    return low;
}

/* Draws again while an earlier board has the same answer, for as long as there is hope. */
static int dealt_word(const Trial *trial, int index, int game, int32_t *dealt) {
    const Board board = trial->outset->boards[index];
    for (uint32_t draw = 0;; draw++) {
        const int number = (int)(((uint32_t)game ^ draw * 0x9e3779b9u) & 0x3fffffff);
        const int word = drawn_word(trial->splits[index].running, board.count, index, number);
        dealt[index] = board.words[word];
        int first = 0;
        while (dealt[first] != dealt[index]) first++;
        if (first == index || draw == MOST_DRAWS) return word;
    }
}

/* The game as it stands after the guess that is being tried. */
static Game start_game(const Trial *trial, int number) {
    const Outset *outset = trial->outset;
    Game game = {.open = 0};
    int32_t dealt[MAX_BOARDS];
    int fitted = 0;
    for (int index = 0; index < outset->open; index++) {
        const Board board = outset->boards[index];
        const Division *split = &trial->splits[index];
        const int word = dealt_word(trial, index, number, dealt);
        const bool solved = !split->group_of[word].count;
        if (index < outset->shown && split->solve_chance > 0)
            game.luck = fitted++ ? 0 : (float)solved - split->solve_chance;
        if (solved) continue;
        game.shown += index < outset->shown;
        game.boards[game.open] = split->group_of[word];
        game.answers[game.open] = board.words[word];
        game.splits[game.open++] = split;
    }
    return game;
}

static void play_guess(Game *game, const Table *table, int guess) {
    int open = 0, shown = 0, fitted = 0;
    float luck = 0;
    for (int index = 0; index < game->open; index++) {
        const Board board = game->boards[index];
        const Division *split = game->splits[index];
        const int answer = game->answers[index];
        const uint16_t pattern = table_row(table, answer)[guess];
        uint32_t total = 0, guessed = 0;
        int kept = 0;
        for (int word = 0; word < board.count; word++) {
            const int row = board.words[word];
            const uint32_t weight = board.weights[word];
            total += weight;
            guessed += row == guess ? weight : 0;
            split->narrowed_words[kept] = row;
            split->narrowed_weights[kept] = weight;
            kept += table_row(table, row)[guess] == pattern;
        }
        if (guessed) luck = fitted++ ? 0 : (float)(answer == guess) - (float)guessed / (float)total;
        if (answer == guess) continue;
        shown += index < game->shown;
        game->boards[open] = (Board){split->narrowed_words, split->narrowed_weights, NULL, kept};
        game->answers[open] = answer;
        game->splits[open++] = split;
    }
    game->luck += luck;
    game->open = open;
    game->shown = shown;
}

static void play_games(Trial *trial, Games games, Sums *sums) {
    const Outset *outset = trial->outset;
    for (int number = 0; number < games.count && !job_stopped(trial->job); number++) {
        Game game = start_game(trial, games.first + number);
        int left = outset->guesses_left - 1;
        for (; game.open && left; left--) {
            if (!game.shown) game.shown = 1;
            const int guess =
                player_choose(&trial->player, game.boards, game.shown, game.open, left);
            play_guess(&game, &outset->table, guess);
        }
        sums->taken += (float)(outset->guesses_left - left) + game.luck;
        sums->lost += game.open > 0;
    }
}

void play_out(const Outset *outset, Job *job, const Word *guesses, int guess_count, Games games,
              Sums *sums) {
    const int rows = outset->table.answer_count;
    Room room = NULL;
    Trial trial = {.job = job, .outset = outset};
    trial.patterns = reserve(job, &room, rows, sizeof *trial.patterns);
    trial.keys = reserve(job, &room, rows, sizeof *trial.keys);
    player_init(&trial.player, job, &room, &outset->table);
    for (int board = 0; board < outset->open; board++)
        split_init(&trial.splits[board], job, &room, outset->boards[board]);
    for (int guess = 0; guess < guess_count && !job_stopped(job); guess++) {
        const Word *words = job->vocabulary->words;
        for (int row = 0; row < rows; row++)
            trial.patterns[row] = feedback_of(&guesses[guess], &words[outset->words[row]]);
        for (int board = 0; board < outset->open; board++) split_board(&trial, board);
        play_games(&trial, games, &sums[guess]);
    }
    room_free(room);
}
