#include "boards/exact.h"

#include <math.h>

enum { REMEMBERED_BITS = 15, REMEMBERED = 1 << REMEMBERED_BITS, LAST_RESORT_SPARES = 1 };
/* Values that differ by less than this share are equal, since sums in another order round apart. */
static const double ROUNDING = 1e-11;
static const Worth WORST = {2, 0, 0, 0};

/* The answers all differ, so each open board needs a guess of its own. Boards that share a word
 * have had the same colours, and so are copies of one kind. */
typedef struct {
    int count, kinds;
    Slots boards[MAX_BOARDS]; /* the first of each kind */
    int copies[MAX_BOARDS];
} Open;

/* Steps through every way in which an option can colour all the boards. */
typedef struct {
    int board_count;
    Remains groups[MAX_BOARDS];
    int picks[MAX_BOARDS];
    double apart;
} Outcomes;

static Worth solve(Endgame *endgame, Slots slots, int guesses_left);

static int compare_rounded(double first, double second) {
    if (fabs(first - second) <= ROUNDING * (first + second)) return 0;
    return first < second ? -1 : 1;
}

static bool beats(Worth first, Worth second) {
    int order = compare_rounded(first.loss, second.loss);
    if (!order) order = compare_rounded(first.guesses, second.guesses);
    if (!order && first.loss == 0) order = first.longest - second.longest;
    return order ? order < 0 : first.option < second.option;
}

static Open open_boards(const Layout *layout, Slots slots) {
    Open open = {.count = 0, .kinds = 0};
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board) continue;
        open.count++;
        const Slots twins = slots & layout->twins[lowest_bit(board)];
        if (lowest_bit(twins) != lowest_bit(board)) continue;
        open.boards[open.kinds] = board;
        open.copies[open.kinds] = 0;
        for (Slots rest = twins; rest; rest &= rest - 1) open.copies[open.kinds]++;
        open.kinds++;
    }
    return open;
}

/* The weight of all the ways to give this many boards different answers among these words. */
static double ways_to_deal(const Layout *layout, Slots words, int copies) {
    double ways[MAX_BOARDS + 1] = {1};
    for (Slots rest = words; rest; rest &= rest - 1)
        for (int dealt = copies; dealt; dealt--)
            ways[dealt] += dealt * ways[dealt - 1] * layout->weights[lowest_bit(rest)];
    return ways[copies];
}

/* The chance that the answers would all differ, if each board drew its own. */
static double chance_apart(const Layout *layout, Slots slots) {
    if (!(slots & layout->shared)) return 1;
    const Open open = open_boards(layout, slots);
    double chance = 1;
    for (int kind = 0; kind < open.kinds; kind++)
        chance *= ways_to_deal(layout, open.boards[kind], open.copies[kind]) /
                  pow(ways_to_deal(layout, open.boards[kind], 1), open.copies[kind]);
    return chance;
}

/* So many boards need a guess each, and one more if the next guess solves none of them. */
static Worth bound_for(int boards, double miss, int guesses_left) {
    if (boards > guesses_left) return (Worth){1, guesses_left, NEVER, 0};
    if (boards == guesses_left) return (Worth){miss, boards, miss > 0 ? NEVER : boards, 0};
    return (Worth){0, boards + miss, boards + (miss > 0), 0};
}

/* No part of it is above that of the true value. */
static Worth bound_of(const Layout *layout, Slots slots, int guesses_left) {
    const Open open = open_boards(layout, slots);
    double least_miss = open.count ? 1 : 0;
    for (int kind = 0; kind < open.kinds; kind++) {
        const Slots board = open.boards[kind];
        const double miss = ways_to_deal(layout, board & (board - 1), open.copies[kind]) /
                            ways_to_deal(layout, board, open.copies[kind]);
        if (miss < least_miss) least_miss = miss;
    }
    return bound_for(open.count, least_miss, guesses_left);
}

static Worth one_guess_later(Worth value, int option) {
    return (Worth){value.loss, value.guesses + 1, value.longest + 1, option};
}

/* For an option that solves nothing, a lower bound on the mean of the least miss over the boards.
 * That least miss is no less than their product, and it is either zero or no less than the least
 * of those above zero. Without copies the boards are independent, so both means are products. */
static double least_miss_after(const Layout *layout, const Option *option, const Open *open) {
    if (open->kinds < open->count) return 0;
    double product = 1, all_unsure = 1, least_unsure = 1;
    for (int index = 0; index < open->count; index++) {
        Remains groups;
        find_groups(layout, option, open->boards[index], &groups);
        double mean = 0, unsure = 0;
        for (int group = 0; group < groups.count; group++) {
            if (groups.misses[group] == 0) continue;
            mean += groups.chances[group] * groups.misses[group];
            unsure += groups.chances[group];
            if (groups.misses[group] < least_unsure) least_unsure = groups.misses[group];
        }
        product *= mean;
        all_unsure *= unsure;
    }
    return product > all_unsure * least_unsure ? product : all_unsure * least_unsure;
}

static void outcomes_init(Outcomes *outcomes, const Layout *layout, const Option *option,
                          Slots slots) {
    outcomes->board_count = 0;
    outcomes->apart = chance_apart(layout, slots);
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board) continue;
        outcomes->picks[outcomes->board_count] = 0;
        find_groups(layout, option, board, &outcomes->groups[outcomes->board_count++]);
    }
}

/* Its chance is given that the answers differ, and so is zero for some outcomes. */
static Slots outcome_at_hand(const Layout *layout, const Outcomes *outcomes, double *chance) {
    Slots slots = 0;
    int solved = 0;
    *chance = 1;
    for (int board = 0; board < outcomes->board_count; board++) {
        const Slots left = outcomes->groups[board].slots[outcomes->picks[board]];
        slots |= left;
        solved += !left;
        *chance *= outcomes->groups[board].chances[outcomes->picks[board]];
    }
    *chance *= solved > 1 ? 0 : chance_apart(layout, slots) / outcomes->apart;
    return slots;
}

/* False on coming round to the first outcome again. */
static bool next_outcome(Outcomes *outcomes) {
    for (int board = 0; board < outcomes->board_count; board++) {
        if (++outcomes->picks[board] < outcomes->groups[board].count) return true;
        outcomes->picks[board] = 0;
    }
    return false;
}

static void add_outcome(Worth *total, double chance, Worth value, Worth counted) {
    total->loss += chance * (value.loss - counted.loss);
    total->guesses += chance * (value.guesses - counted.guesses);
    if (value.longest >= total->longest) total->longest = value.longest + 1;
}

/* The option's value, or a bound on it that does not beat the rival. It starts from the bounds of
 * all outcomes, and puts the true values in their place one by one. */
static Worth try_move(Endgame *endgame, const Option *option, int number, Slots slots,
                      int guesses_left, Worth rival) {
    const Layout *layout = &endgame->layout;
    Outcomes outcomes;
    outcomes_init(&outcomes, layout, option, slots);
    Worth total = {0, 1, 1, number};
    double chance;
    do {
        const Slots left = outcome_at_hand(layout, &outcomes, &chance);
        endgame->job->work++;
        if (chance == 0) continue;
        add_outcome(&total, chance, bound_of(layout, left, guesses_left - 1), (Worth){0, 0, 0, 0});
    } while (next_outcome(&outcomes));
    do {
        if (!beats(total, rival) || job_stopped(endgame->job)) break;
        const Slots left = outcome_at_hand(layout, &outcomes, &chance);
        if (chance == 0) continue;
        add_outcome(&total, chance, solve(endgame, left, guesses_left - 1),
                    bound_of(layout, left, guesses_left - 1));
        endgame->job->work++;
    } while (next_outcome(&outcomes));
    return total;
}

static void consider(Endgame *endgame, int option, Slots slots, int guesses_left, Worth *best) {
    const Worth value =
        try_move(endgame, &endgame->layout.options[option], option, slots, guesses_left, *best);
    if (beats(value, *best)) *best = value;
}

/* The answers that may be guessed: on each board those of the best standing that it has. Unfamiliar
 * words are also a last resort, when the guesses are running out. */
static Slots playable(const Layout *layout, Slots slots, int guesses_left) {
    Slots allowed = 0;
    int open = 0;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board) continue;
        int standing = EVERYDAY;
        while (!(board & layout->of_standing[standing])) standing++;
        allowed |= board & layout->of_standing[standing];
        open++;
    }
    if (guesses_left - open <= LAST_RESORT_SPARES)
        allowed |= slots & layout->of_standing[UNFAMILIAR];
    return allowed;
}

/* As a probe: it may be advised, it cannot be an answer, and it tells some words apart. */
static bool is_worth_a_guess(const Layout *layout, const Option *option, Slots slots) {
    for (Slots rest = slots | layout->must_fit; rest; rest &= rest - 1)
        if (option->labels[lowest_bit(rest)] == SOLVES) return false;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        for (Slots rest = board; rest; rest &= rest - 1)
            if (option->labels[lowest_bit(rest)] != option->labels[lowest_bit(board)]) return true;
    }
    return false;
}

static void consider_probes(Endgame *endgame, Slots slots, int guesses_left, Worth *best) {
    const Layout *layout = &endgame->layout;
    const Open open = open_boards(layout, slots);
    /* A probe would lose for certain, and a word that could be an answer does no worse. */
    if (open.count >= guesses_left) return;
    const Worth perfect = bound_for(open.count, 0, guesses_left - 1);
    for (int option = 0; option < layout->option_count && !job_stopped(endgame->job); option++) {
        if (!beats(one_guess_later(perfect, option), *best)) return;
        endgame->job->work += open.count;
        const double miss = least_miss_after(layout, &layout->options[option], &open);
        const Worth bound = one_guess_later(bound_for(open.count, miss, guesses_left - 1), option);
        if (beats(bound, *best) && is_worth_a_guess(layout, &layout->options[option], slots))
            consider(endgame, option, slots, guesses_left, best);
    }
}

/* A board's last word must be played some time, and no later time is better, since it tells
 * something of the other boards. Returns the first such option, or none. */
static int forced_move(const Layout *layout, Slots slots) {
    int forced = layout->option_count;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (board && !(board & (board - 1)) && layout->option_of[lowest_bit(board)] < forced)
            forced = layout->option_of[lowest_bit(board)];
    }
    return forced;
}

static Worth search(Endgame *endgame, Slots slots, int guesses_left) {
    const Layout *layout = &endgame->layout;
    Worth best = WORST;
    const int forced = forced_move(layout, slots);
    if (forced < layout->option_count) {
        consider(endgame, forced, slots, guesses_left, &best);
        return best;
    }
    for (Slots rest = playable(layout, slots, guesses_left); rest;) {
        const int slot = lowest_bit(rest);
        consider(endgame, layout->option_of[slot], slots, guesses_left, &best);
        rest &= ~layout->twins[slot];
    }
    consider_probes(endgame, slots, guesses_left, &best);
    return best;
}

static Worth solve(Endgame *endgame, Slots slots, int guesses_left) {
    const Worth bound = bound_of(&endgame->layout, slots, guesses_left);
    if (!slots || bound.loss == 1) return bound;
    const uint64_t hash = (slots + (uint64_t)guesses_left) * 0x9e3779b97f4a7c15u;
    Solved *solved = &endgame->solved[hash >> (64 - REMEMBERED_BITS)];
    if (solved->slots == slots && solved->guesses_left == guesses_left) return solved->value;
    const Worth value = search(endgame, slots, guesses_left);
    if (!job_stopped(endgame->job)) *solved = (Solved){slots, guesses_left, value};
    return value;
}

Worth endgame_value(Endgame *endgame, Job *job, const Word *guess, int guesses_left) {
    const Slots every = ~(Slots)0 >> (MOST_SLOTS - endgame->layout.slot_count);
    endgame->job = job;
    Room *room = &endgame->layout.room;
    if (!endgame->solved) endgame->solved = reserve_zeros(job, room, REMEMBERED, sizeof(Solved));
    if (!endgame->solved) return WORST;
    if (!guess) return search(endgame, every, guesses_left);
    const Option option = option_of_word(&endgame->layout, guess);
    return try_move(endgame, &option, 0, every, guesses_left, WORST);
}
