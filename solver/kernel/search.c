#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "bounds.h"
#include "traps.h"

/* A node gets a frame of its own if it has this many answers and guesses to try. */
enum { OWN_FRAME_ANSWERS = 16, OWN_FRAME_MOVES = 100, MAX_OWN_FRAME_CELLS = 8 << 20 };
/* A cutoff of this many tenths of a guess for each answer rules out little but losses. */
enum { LOOSE_CUTOFF_TENTHS = 33 };

typedef struct {
    Node node;
    Value value;
} Group;

static Cost solve(Searcher *searcher, const Node *node, Value known, Cost cutoff);

bool searcher_init(Searcher *searcher, const Job *job, const Frame *root, int width) {
    const size_t rows = root->row_count + ROW_STEP, blocks = blocks_for(root->column_count);
    *searcher = (Searcher){
        .job = *job,
        .width = width,
        .root = root,
        .rows = malloc(rows * sizeof *searcher->rows),
        .scan_weights = malloc(rows * sizeof *searcher->scan_weights),
        .legal = malloc(blocks * sizeof *searcher->legal),
        .refuted[0] = calloc((MAX_DEPTH + 1) * blocks, sizeof(uint32_t)),
        .patterns = malloc(rows),
        .members[0] = malloc((MAX_DEPTH + 1) * rows * sizeof(int32_t)),
    };
    if (!searcher->members[0] || !searcher->refuted[0]) return false;
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
        searcher->members[depth] = searcher->members[0] + depth * rows;
        searcher->refuted[depth] = searcher->refuted[0] + depth * blocks;
    }
    return searcher->rows && searcher->scan_weights && searcher->legal && searcher->patterns;
}

void searcher_free(Searcher *searcher) {
    free((void *)searcher->rows);
    free(searcher->scan_weights);
    free(searcher->labels);
    free(searcher->legal);
    free(searcher->refuted[0]);
    free(searcher->patterns);
    free(searcher->members[0]);
}

static Key node_key(const Searcher *searcher, const Node *node) {
    const uint64_t rules = (uint64_t)searcher->width << 8 | node->depth << 1 | searcher->job.hard;
    Key key = key_of(KEY_RULES, rules);
    for (int member = 0; member < node->count; member++)
        key = key_add(key, node->frame->keys[node->members[member]]);
    if (searcher->job.hard) {
        uint16_t required[FEATURES];
        const Word *answer = column_word(&searcher->job, node->frame, node->members[0]);
        for (int index = shared_features(node->last_guess, answer, required); index--;)
            key = key_add(key, key_of(KEY_FEATURE, required[index]));
    }
    return key;
}

/* Splits the node by searcher->patterns. Returns a lower bound on the guess's cost, and lists
 * the groups whose cost is still open, heaviest first. */
static Cost split(Searcher *searcher, const Node *node, const Word *guess, Group *open,
                  int *open_count) {
    const uint8_t *patterns = searcher->patterns;
    int32_t sizes[PATTERNS] = {0}, ends[PATTERNS];
    uint8_t distinct[PATTERNS + 1];
    int distinct_count = 0;
    for (int member = 0; member < node->count; member++) {
        distinct[distinct_count] = patterns[member];
        distinct_count += sizes[patterns[member]]++ == 0;
    }
    *open_count = 0;
    for (int index = 0, start = 0; index < distinct_count; start += sizes[distinct[index++]])
        ends[distinct[index]] = start;
    int32_t *members = searcher->members[node->depth];
    for (int member = 0; member < node->count; member++)
        members[ends[patterns[member]]++] = node->members[member];

    Cost total = node->weight;
    for (int index = 0; index < distinct_count; index++) {
        const int pattern = distinct[index], size = sizes[pattern];
        if (pattern == ALL_GREEN) continue;
        Node child = {node->frame, members + ends[pattern] - size, size, 0, node->depth - 1, guess,
                      {0, 0}};
        for (int member = 0; member < size; member++) child.weight += member_weight(&child, member);
        const Value value = plain_bound(&child);
        total += value.cost;
        if (value.certainty == EXACT) continue;
        int place = (*open_count)++;
        for (; place && open[place - 1].node.weight < child.weight; place--)
            open[place] = open[place - 1];
        open[place] = (Group){child, value};
    }
    searcher->job.work += 100 + 10 * node->count;
    return total;
}

/* Returns how much the memo raises the group's bound. */
static Cost recall(Searcher *searcher, Group *group) {
    const Cost before = group->value.cost;
    group->node.key = node_key(searcher, &group->node);
    memo_improve(searcher->job.memo, group->node.key, &group->value);
    return group->value.cost - before;
}

/* A look-ahead's values need not grow with the set, so only the proof reasons from traps. */
static bool heeds_traps(const Searcher *searcher) {
    return searcher->job.hard && searcher->width == EVERY_GUESS;
}

/* If one group is enough to sink a guess, it sinks every guess that leads into it or into more.
 * Such a guess costs W, the group, and a further guess for each other answer but itself. */
static void refute_alike(Searcher *searcher, const Node *node, const Group *group, Cost cutoff) {
    const Cost others = node->weight - group->node.weight - member_weight(node, 0);
    if (node->weight + group->value.cost + others >= cutoff)
        mark_guesses_into(searcher, &group->node, searcher->refuted[node->depth]);
}

static void forget_refuted(Searcher *searcher, const Node *node) {
    const size_t bytes = blocks_for(node->frame->column_count) * sizeof(uint32_t);
    if (heeds_traps(searcher)) memset(searcher->refuted[node->depth], 0, bytes);
}

/* The total is a lower bound throughout, so the guess is dropped as soon as it reaches the
 * cutoff. Every group gets the cheap ways of raising it before any gets a dear one. */
static Cost cost_of_patterns(Searcher *searcher, const Node *node, const Word *guess, Cost cutoff) {
    Group groups[PATTERNS];
    int count;
    Cost total = split(searcher, node, guess, groups, &count);
    Group *const end = groups + count;

    /* With two guesses left for the groups, the first scan is so likely to find a loss that
     * looking the other groups up beforehand would be wasted. */
    const bool recall_first = node->depth > 3;
    for (Group *group = groups; recall_first && group < end && total < cutoff; group++)
        total += recall(searcher, group);
    for (Group *group = groups; group < end && total < cutoff; group++) {
        if (!recall_first) total += recall(searcher, group);
        if (total >= cutoff || group->value.certainty != PARTIAL) continue;
        total -= group->value.cost;
        const Value scanned = scanned_bound(searcher, &group->node, cutoff - total);
        if (job_stopped(&searcher->job)) return NO_CUTOFF;
        group->value = better_known(group->value, scanned);
        memo_store(searcher->job.memo, group->node.key, group->value, group->node.count);
        total += group->value.cost;
    }
    for (Group *group = groups; group < end && total < cutoff; group++) {
        if (group->value.certainty == EXACT) continue;
        total -= group->value.cost;
        group->value.cost = solve(searcher, &group->node, group->value, cutoff - total);
        total += group->value.cost;
    }
    if (total >= cutoff && heeds_traps(searcher) && !job_stopped(&searcher->job))
        for (Group *group = groups; group < end; group++) refute_alike(searcher, node, group, cutoff);
    return total;
}

Cost cost_of_word(Searcher *searcher, const Node *node, const Word *guess, Cost cutoff) {
    for (int member = 0; member < node->count; member++) {
        const Word *answer = column_word(&searcher->job, node->frame, node->members[member]);
        searcher->patterns[member] = feedback_of(guess->letters, answer->letters);
    }
    return cost_of_patterns(searcher, node, guess, cutoff);
}

Cost cost_of_column(Searcher *searcher, const Node *node, int column, Cost cutoff) {
    if (searcher->refuted[node->depth][column / LANES] >> column % LANES & 1) return cutoff;
    const uint8_t *first = node->frame->table + column;
    const size_t stride = node->frame->stride;
    uint8_t *RESTRICT patterns = searcher->patterns;
    for (int member = 0; member < node->count; member++)
        patterns[member] = first[node->members[member] * stride];
    return cost_of_patterns(searcher, node, column_word(&searcher->job, node->frame, column), cutoff);
}

/* Returns the least cost of the moves, or `best` if none beats it. */
static Cost try_moves(Searcher *searcher, const Node *node, const Move *moves, int count, Cost floor,
                      Cost best) {
    if (searcher->width != EVERY_GUESS && count > searcher->width) count = searcher->width;
    for (int index = 0; index < count && best > floor && !job_stopped(&searcher->job); index++) {
        if (moves[index].bound >= best) continue;
        const Cost cost = cost_of_column(searcher, node, moves[index].column, best);
        if (cost < best) best = cost;
    }
    return best;
}

/* On fewer answers far fewer guesses matter, which shortens the move list and every scan below. */
static Cost try_moves_in_own_frame(Searcher *searcher, const Node *node, Cost floor, Cost best) {
    const Frame *parent = node->frame;
    const size_t count = node->count;
    int32_t *space = malloc((3 * count + parent->column_count) * sizeof *space);
    if (!space) return searcher->job.out_of_memory = true, best;
    int32_t *words = space, *members = space + count, *guesses = space + 3 * count;
    uint32_t *weights = (uint32_t *)space + 2 * count;
    for (int member = 0; member < node->count; member++) {
        words[member] = parent->words[node->members[member]];
        weights[member] = parent->weights[node->members[member]];
        members[member] = member;
    }
    const uint32_t *legal = legal_columns(searcher, node);
    int guess_count = 0;
    for (int column = 0; column < parent->column_count; column++) {
        guesses[guess_count] = parent->words[column];
        guess_count += !legal || legal[column / LANES] >> column % LANES & 1;
    }
    Frame *frame =
        frame_build(&searcher->job, (Answers){words, weights, node->count}, guesses, guess_count);
    if (frame) {
        const Node own = {frame, members, node->count, node->weight, node->depth, NULL, node->key};
        forget_refuted(searcher, &own);
        int move_count;
        Move *moves = list_moves(searcher, &own, best, &move_count);
        best = try_moves(searcher, &own, moves, move_count, floor, best);
        free(moves);
    }
    frame_free(frame);
    free(space);
    return best;
}

/* A strategy for a node also serves any part of it, so the node costs at least what its trap
 * does, and a guess for each other answer. In hard mode a loss is far quicker to show that way:
 * the trap is smaller, and many nodes share it. A tight cutoff is quicker still. */
static Cost trap_bound(Searcher *searcher, const Node *node, Cost cutoff) {
    const bool loose = 10 * cutoff >= LOOSE_CUTOFF_TENTHS * node->weight && cutoff < NO_CUTOFF / 2;
    if (!heeds_traps(searcher) || !loose) return 0;
    int32_t members[MAX_TRAP];
    Group trap;
    if (!find_trap(&searcher->job, node, members, &trap.node)) return 0;
    trap.value = plain_bound(&trap.node);
    recall(searcher, &trap);
    const Cost losses = (cutoff + LOSS - 1) / LOSS * LOSS;
    if (trap.value.certainty != EXACT && trap.value.cost < losses)
        trap.value.cost = solve(searcher, &trap.node, trap.value, losses);
    return trap.value.cost + node->weight - trap.node.weight;
}

/* No strategy plays more than all its guesses on every answer, so a bound past that means one more
 * loss. Saying so spares a new search each time the cutoff moves a little. */
static Cost round_up_to_loss(const Node *node, Cost bound) {
    const Cost guesses = bound % LOSS;
    return guesses > node->depth * node->weight ? bound - guesses + LOSS : bound;
}

static bool wants_own_frame(const Searcher *searcher, const Node *node, int move_count) {
    /* So near the end, refutations thin the moves for less. */
    if (searcher->width != EVERY_GUESS || (searcher->job.hard && node->depth <= 3)) return false;
    return node->count >= OWN_FRAME_ANSWERS && move_count >= OWN_FRAME_MOVES &&
           (int64_t)node->count * node->frame->column_count <= MAX_OWN_FRAME_CELLS;
}

static Cost solve(Searcher *searcher, const Node *node, Value known, Cost cutoff) {
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    const Cost trapped = trap_bound(searcher, node, cutoff);
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    if (trapped >= cutoff) {
        memo_store(searcher->job.memo, node->key, (Value){trapped, SCANNED}, node->count);
        return trapped;
    }
    Cost best = cutoff;
    forget_refuted(searcher, node);
    /* A first result tightens the cutoff, so that the scan lists few moves. */
    const Move opening = best_member(searcher, node, cutoff);
    best = try_moves(searcher, node, &opening, 1, known.cost, best);
    if (best > known.cost) {
        int count;
        Move *moves = list_moves(searcher, node, best, &count);
        best = wants_own_frame(searcher, node, count)
                   ? try_moves_in_own_frame(searcher, node, known.cost, best)
                   : try_moves(searcher, node, moves, count, known.cost, best);
        free(moves);
    }
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    const Value value =
        best < cutoff ? (Value){best, EXACT} : (Value){round_up_to_loss(node, cutoff), SCANNED};
    memo_store(searcher->job.memo, node->key, value, node->count);
    return value.cost;
}
