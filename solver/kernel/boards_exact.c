#include "boards_exact.h"

#include <math.h>
#include <stdlib.h>

enum { REMEMBERED_BITS = 15, LAST_RESORT_SPARES = 1 };
/* Values that differ by less than this share are equal, since sums in another order round apart. */
static const double ROUNDING = 1e-11;
static const Value WORST = {2, 0, 0, 0};

/* The boards of which no two share a word, so that each needs a guess of its own. */
typedef struct {
    int count;
    Slots boards[MOST_BOARDS];
} Apart;

/* Steps through every way in which a move can colour all the boards. */
typedef struct {
    int board_count;
    Groups groups[MOST_BOARDS];
    int picks[MOST_BOARDS];
} Outcomes;

static Value solve(Endgame *endgame, Slots slots, int guesses_left);

static int compare_rounded(double first, double second) {
    if (fabs(first - second) <= ROUNDING * (first + second)) return 0;
    return first < second ? -1 : 1;
}

static bool beats(Value first, Value second) {
    int order = compare_rounded(first.loss, second.loss);
    if (!order) order = compare_rounded(first.guesses, second.guesses);
    if (!order && first.loss == 0) order = first.longest - second.longest;
    return order ? order < 0 : first.move < second.move;
}

static Apart boards_apart(const Layout *layout, Slots slots) {
    Apart apart = {.count = 0};
    Slots taken = 0;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board || (board & taken)) continue;
        apart.boards[apart.count++] = board;
        for (Slots rest = board & layout->shared; rest; rest &= rest - 1)
            taken |= layout->twins[first_slot(rest)];
    }
    return apart;
}

/* So many boards need a guess each, and one more if the next guess solves none of them. */
static Value bound_for(int boards, double miss, int guesses_left) {
    if (boards > guesses_left) return (Value){1, guesses_left, NEVER, 0};
    if (boards == guesses_left) return (Value){miss, boards, miss > 0 ? NEVER : boards, 0};
    return (Value){0, boards + miss, boards + (miss > 0), 0};
}

/* No part of it is above that of the true value. */
static Value bound_of(const Layout *layout, Slots slots, int guesses_left) {
    const Apart apart = boards_apart(layout, slots);
    double least_miss = apart.count ? 1 : 0;
    for (int index = 0; index < apart.count; index++) {
        const Slots board = apart.boards[index];
        double others = 0;
        for (Slots rest = board & (board - 1); rest; rest &= rest - 1)
            others += layout->weights[first_slot(rest)];
        const double miss = others / (others + layout->weights[first_slot(board)]);
        if (miss < least_miss) least_miss = miss;
    }
    return bound_for(apart.count, least_miss, guesses_left);
}

static Value one_guess_later(Value value, int move) {
    return (Value){value.loss, value.guesses + 1, value.longest + 1, move};
}

/* For a move that solves nothing, a lower bound on the mean of the least miss over the boards.
 * That least miss is no less than their product, and it is either zero or no less than the least
 * of those above zero. The boards are independent, so both means are products. */
static double least_miss_after(const Layout *layout, const Move *move, const Apart *apart) {
    double product = 1, all_unsure = 1, least_unsure = 1;
    for (int index = 0; index < apart->count; index++) {
        Groups groups;
        find_groups(layout, move, apart->boards[index], &groups);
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

static void outcomes_init(Outcomes *outcomes, const Layout *layout, const Move *move, Slots slots) {
    outcomes->board_count = 0;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board) continue;
        outcomes->picks[outcomes->board_count] = 0;
        find_groups(layout, move, board, &outcomes->groups[outcomes->board_count++]);
    }
}

static Slots outcome_at_hand(const Outcomes *outcomes, double *chance) {
    Slots slots = 0;
    *chance = 1;
    for (int board = 0; board < outcomes->board_count; board++) {
        slots |= outcomes->groups[board].slots[outcomes->picks[board]];
        *chance *= outcomes->groups[board].chances[outcomes->picks[board]];
    }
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

static void add_outcome(Value *total, double chance, Value value, Value counted) {
    total->loss += chance * (value.loss - counted.loss);
    total->guesses += chance * (value.guesses - counted.guesses);
    if (value.longest >= total->longest) total->longest = value.longest + 1;
}

/* The move's value, or a bound on it that does not beat the rival. It starts from the bounds of
 * all outcomes, and puts the true values in their place one by one. */
static Value try_move(Endgame *endgame, const Move *move, int number, Slots slots, int guesses_left,
                      Value rival) {
    const Layout *layout = &endgame->layout;
    Outcomes outcomes;
    outcomes_init(&outcomes, layout, move, slots);
    Value total = {0, 1, 1, number};
    double chance;
    do {
        const Slots left = outcome_at_hand(&outcomes, &chance);
        add_outcome(&total, chance, bound_of(layout, left, guesses_left - 1), (Value){0, 0, 0, 0});
        endgame->work_left--;
    } while (next_outcome(&outcomes));
    do {
        if (!beats(total, rival) || endgame_stopped(endgame)) break;
        const Slots left = outcome_at_hand(&outcomes, &chance);
        add_outcome(&total, chance, solve(endgame, left, guesses_left - 1),
                    bound_of(layout, left, guesses_left - 1));
        endgame->work_left--;
    } while (next_outcome(&outcomes));
    return total;
}

static void consider(Endgame *endgame, int move, Slots slots, int guesses_left, Value *best) {
    const Value value =
        try_move(endgame, &endgame->layout.moves[move], move, slots, guesses_left, *best);
    if (beats(value, *best)) *best = value;
}

/* The answers that may be guessed: on each board those of the best repute that it has. Unfamiliar
 * words are also a last resort, when the guesses are running out. */
static Slots playable(const Layout *layout, Slots slots, int guesses_left) {
    Slots allowed = 0;
    int open = 0;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (!board) continue;
        int repute = MAY_BE_ADVISED;
        while (!(board & layout->of_repute[repute])) repute++;
        allowed |= board & layout->of_repute[repute];
        open++;
    }
    if (guesses_left - open <= LAST_RESORT_SPARES)
        allowed |= slots & layout->of_repute[IS_UNFAMILIAR];
    return allowed;
}

/* Whether a move is a probe that is worth a guess: it may be advised, it cannot be an answer, and
 * it tells some words apart. */
static bool is_probe(const Layout *layout, const Move *move, Slots slots) {
    for (Slots rest = slots | layout->must_fit; rest; rest &= rest - 1)
        if (move->labels[first_slot(rest)] == SOLVES) return false;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        for (Slots rest = board; rest; rest &= rest - 1)
            if (move->labels[first_slot(rest)] != move->labels[first_slot(board)]) return true;
    }
    return false;
}

static void consider_probes(Endgame *endgame, Slots slots, int guesses_left, Value *best) {
    const Layout *layout = &endgame->layout;
    const Apart apart = boards_apart(layout, slots);
    /* A probe would lose for certain, and a word that could be an answer does no worse. */
    if (apart.count >= guesses_left) return;
    const Value perfect = bound_for(apart.count, 0, guesses_left - 1);
    for (int move = 0; move < layout->move_count && !endgame_stopped(endgame); move++) {
        if (!beats(one_guess_later(perfect, move), *best)) return;
        endgame->work_left -= apart.count;
        const double miss = least_miss_after(layout, &layout->moves[move], &apart);
        const Value bound = one_guess_later(bound_for(apart.count, miss, guesses_left - 1), move);
        if (beats(bound, *best) && is_probe(layout, &layout->moves[move], slots))
            consider(endgame, move, slots, guesses_left, best);
    }
}

/* A board's last word must be played some time, and no later time is better, since it tells
 * something of the other boards. Returns the first such move, or none. */
static int forced_move(const Layout *layout, Slots slots) {
    int forced = layout->move_count;
    for (int index = 0; index < layout->board_count; index++) {
        const Slots board = slots & layout->boards[index];
        if (board && !(board & (board - 1)) && layout->move_of[first_slot(board)] < forced)
            forced = layout->move_of[first_slot(board)];
    }
    return forced;
}

static Value search(Endgame *endgame, Slots slots, int guesses_left) {
    const Layout *layout = &endgame->layout;
    Value best = WORST;
    const int forced = forced_move(layout, slots);
    if (forced < layout->move_count) {
        consider(endgame, forced, slots, guesses_left, &best);
        return best;
    }
    for (Slots rest = playable(layout, slots, guesses_left); rest;) {
        const int slot = first_slot(rest);
        consider(endgame, layout->move_of[slot], slots, guesses_left, &best);
        rest &= ~layout->twins[slot];
    }
    consider_probes(endgame, slots, guesses_left, &best);
    return best;
}

static Value solve(Endgame *endgame, Slots slots, int guesses_left) {
    const Value bound = bound_of(&endgame->layout, slots, guesses_left);
    if (!slots || bound.loss == 1) return bound;
    const uint64_t hash = (slots + (uint64_t)guesses_left) * 0x9e3779b97f4a7c15u;
    Solved *solved = &endgame->solved[hash >> (64 - REMEMBERED_BITS)];
    if (solved->slots == slots && solved->guesses_left == guesses_left) return solved->value;
    const Value value = search(endgame, slots, guesses_left);
    if (!endgame_stopped(endgame)) *solved = (Solved){slots, guesses_left, value};
    return value;
}

static Slots every_slot(const Layout *layout) {
    return ~(Slots)0 >> (MOST_SLOTS - layout->slot_count);
}

bool endgame_init(Endgame *endgame) {
    endgame->solved = calloc((size_t)1 << REMEMBERED_BITS, sizeof *endgame->solved);
    return endgame->solved != NULL;
}

void endgame_free(Endgame *endgame) {
    layout_free(&endgame->layout);
    free(endgame->solved);
}

Value endgame_best(Endgame *endgame, int guesses_left) {
    return search(endgame, every_slot(&endgame->layout), guesses_left);
}

Value endgame_value(Endgame *endgame, const uint8_t *letters, int guesses_left) {
    const Move move = move_of_letters(&endgame->layout, letters);
    return try_move(endgame, &move, 0, every_slot(&endgame->layout), guesses_left, WORST);
}
