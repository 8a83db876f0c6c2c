#include "tree/search.h"

#include <string.h>

#include "bounds/bounds.h"
#include "bounds/traps.h"

/* A node gets a frame of its own if it has this many answers and guesses to try. */
enum { OWN_FRAME_ANSWERS = 16, OWN_FRAME_MOVES = 200, MAX_OWN_FRAME_CELLS = 8 << 20 };
/* A cutoff of this many tenths of a guess for each answer rules out little but losses. */
enum { LOOSE_CUTOFF_TENTHS = 33 };
/* The light answers of a node have at most this part of its weight. */
enum { LIGHT_PART = 128 };
/* A node with this many answers may take long enough for several threads. */
enum { LARGE_NODE = 30 };
/* A smaller trap seldom loses a game. */
enum { TRAP_ANSWERS_PER_GUESS = 3 };

static void forget_refuted(Searcher *searcher, const Node *node) {
    const size_t bytes = blocks_for(node->frame->column_count) * sizeof(uint32_t);
    if (heeds_traps(searcher)) memset(searcher->refuted[node->depth], 0, bytes);
}

/* The part of a cost that nothing makes up for. */
static Cost losses_in(const Node *node, Cost cost) {
    return cost - cost % node->frame->terms.loss_step;
}

bool losses_decide(const Searcher *searcher, const Node *node, Cost cutoff) {
    if (searcher->losses_only) return true;
    return searcher->width == EVERY_GUESS && cutoff >= LOOSE_CUTOFF_TENTHS * node->weight / 10 &&
           cutoff < NO_CUTOFF / 2;
}

/* Where unlikely answers only have a price, they have no part in the losses. */
static Node without_priced_answers(Searcher *searcher, const Node *node) {
    const Frame *frame = node->frame;
    if (!prices_unlikely_words(&frame->terms) || !frame->two_classes) return *node;
    Node part = *node;
    int32_t *members = searcher->ordinary_members[node->depth];
    part.members = members, part.count = 0, part.weight = 0;
    for (int member = 0; member < node->count; member++) {
        const int row = members[part.count] = node->members[member];
        part.weight += frame->ordinary[row] * frame->weights[row];
        part.count += frame->ordinary[row];
    }
    return part.count < node->count && (!part.count || bounds_its_supersets(&part)) ? part : *node;
}

Cost cost_of_losses(Searcher *searcher, const Node *node, Value known, Cost cutoff) {
    const bool nested = searcher->losses_only;
    Group group = {nested ? *node : without_priced_answers(searcher, node),
                   {losses_in(node, known.cost), PARTIAL}};
    if (group.node.count <= node->depth) return 0;
    searcher->losses_only = true;
    group.node.key = node_key(searcher, &group.node);
    memo_improve(searcher->job.memo, group.node.key, &group.value);
    if (group.value.certainty != EXACT && losses_in(node, group.value.cost) < cutoff)
        group.value.cost = solve(searcher, &group.node, group.value, cutoff);
    searcher->losses_only = nested;
    return losses_in(node, group.value.cost);
}

bool must_lose(Searcher *searcher, const Node *node, const Word *guess) {
    const Cost step = node->frame->terms.loss_step;
    Split split;
    split_by_word(searcher, node, guess, false, &split);
    Cost total = split.total;
    for (Group *group = split.groups; group < split.groups + split.count && total < step; group++) {
        if (group->value.certainty == EXACT || group->node.count <= group->node.depth) continue;
        Fresh fresh;
        if (fresh_enter(&fresh, searcher, &group->node, searcher->job.terms, searcher->guesses,
                        EVERY_GUESS))
            total += cost_of_losses(&fresh.searcher, &fresh.node, group->value, step);
        fresh_leave(&fresh, searcher);
    }
    return total >= step;
}

/* A strategy for a node also serves its heavy answers, which are far quicker to solve where the
 * light ones are many. Each light one takes a second guess, unless it is the guess itself. */
static bool fails_on_heavy_answers(Searcher *searcher, const Node *node, int column, Cost cutoff) {
    if (node->frame->unweighted || node->depth <= 3 || cutoff >= NO_CUTOFF / 2) return false;
    if (searcher->width != EVERY_GUESS || searcher->losses_only) return false;
    Node heavy = *node;
    heavy.estimate = NULL;
    heavy.count = count_without_lightest(node, LIGHT_PART, 1);
    if (3 * heavy.count > 2 * node->count || !bounds_its_supersets(&heavy)) return false;
    for (int member = heavy.count; member < node->count; member++)
        heavy.weight -= member_weight(node, member);
    cutoff -= 2 * (node->weight - heavy.weight);
    if (is_member(node, column) && !is_member(&heavy, column))
        cutoff += node->frame->weights[column];
    Split split;
    split_by_column(searcher, &heavy, column, &split);
    return !tells_nothing(&heavy, &split) &&
           cost_of_split(searcher, &heavy, &split, cutoff) >= cutoff;
}

Cost cost_of_column(Searcher *searcher, const Node *node, int column, Cost cutoff) {
    if (searcher->refuted[node->depth][column / LANES] >> column % LANES & 1) return cutoff;
    if (fails_on_heavy_answers(searcher, node, column, cutoff)) return cutoff;
    Split split;
    split_by_column(searcher, node, column, &split);
    return cost_of_split(searcher, node, &split, cutoff);
}

static bool is_large(const Searcher *searcher, const Node *node) {
    return searcher->width == EVERY_GUESS && node->count >= LARGE_NODE && node->depth > 3;
}

static Key move_key(const Node *node, Move move) {
    return key_add(node->key, key_of(KEY_GUESS, node->frame->words[move.column]));
}

/* Threads that meet in a large node share out its moves, and find each other's groups in the memo.
 * This brings the first move that no other thread is trying to the front. */
static void put_free_move_first(const Searcher *searcher, const Node *node, Move *moves,
                                int count) {
    int busy = 0;
    while (busy < count && is_busy(searcher->job.memo, move_key(node, moves[busy]))) busy++;
    if (busy == count) return;
    const Move move = moves[busy];
    memmove(moves + 1, moves, busy * sizeof *moves);
    moves[0] = move;
}

/* Returns the least cost of the moves, or `best` if none beats it. */
static Cost try_moves(Searcher *searcher, const Node *node, Move *moves, int count, Cost floor,
                      Cost best) {
    if (searcher->width != EVERY_GUESS && count > searcher->width) count = searcher->width;
    const bool large = is_large(searcher, node);
    /* The choice looks this much further, and would otherwise have to search it all again. */
    const Cost margin = large && node->frame->terms.tolerance ? within_tolerance(node, 0) + 1 : 0;
    for (int index = 0; index < count && best > floor && !job_stopped(&searcher->job); index++) {
        if (large) put_free_move_first(searcher, node, moves + index, count - index);
        const Move move = moves[index];
        if (move.bound >= best) continue;
        if (large) mark_busy(searcher->job.memo, move_key(node, move), true);
        const Cost cost = cost_of_column(searcher, node, move.column, best + margin);
        if (large) mark_busy(searcher->job.memo, move_key(node, move), false);
        if (cost >= best) continue;
        best = counts_losses_only(searcher, node) ? losses_in(node, cost) : cost;
        searcher->best_word[node->depth] = node->frame->words[move.column];
    }
    return best;
}

/* On fewer answers far fewer guesses matter, which shortens the move list and every scan below. */
static Cost try_moves_in_own_frame(Searcher *searcher, const Node *node, Cost floor, Cost best) {
    const Frame *parent = node->frame;
    int32_t *guesses = malloc(parent->column_count * sizeof *guesses);
    if (!guesses) return searcher->job.out_of_memory = true, best;
    const uint32_t *legal = legal_columns(searcher, node);
    int guess_count = 0;
    for (int block = 0; block < blocks_for(parent->column_count); block++)
        for (uint32_t lanes = legal[block]; lanes; lanes &= lanes - 1)
            guesses[guess_count++] = parent->words[block * LANES + lowest_bit(lanes)];
    Frame *frame = own_frame(&searcher->job, node, (Guesses){guesses, guess_count});
    free(guesses);
    if (!frame) return best;
    Node own = whole_frame(frame, node->depth);
    own.most_groups = node->most_groups;
    own.key = node->key;
    forget_refuted(searcher, &own);
    int move_count;
    Move *moves = list_moves(searcher, &own, best, &move_count);
    best = try_moves(searcher, &own, moves, move_count, floor, best);
    free(moves);
    frame_free(frame);
    return best;
}

/* A strategy for a node also serves any part of it, so the node loses at least what its trap
 * does, and plays a guess for each answer. A loss is far quicker to show that way: the trap is
 * smaller, and many nodes share it. A tight cutoff is quicker still. Where the search is deep, ever
 * wider families are tried. In normal mode they matter only around a large narrow one. */
Cost trap_bound(Searcher *searcher, const Node *node, Cost cutoff) {
    if (node->depth <= 2 || !losses_decide(searcher, node, cutoff)) return 0;
    const bool hard = searcher->job.terms.hard;
    const int most_open =
        node->depth > 3 ? searcher->job.vocabulary->length - 2 + hard : OPEN_LETTERS;
    int32_t members[MAX_TRAP];
    int least = TRAP_ANSWERS_PER_GUESS * (node->depth - !hard);
    Cost losses = 0;
    for (int open = 1 + hard; open <= most_open && losses + node->weight < cutoff; open++) {
        Node trap;
        const bool found = find_trap(&searcher->job, node, open, least, members, &trap);
        if (!found && open > 1) continue;
        if (!found || trap.count == node->count || !bounds_its_supersets(&trap)) break;
        const Value known = better_known(plain_bound(&trap), (Value){losses, PARTIAL});
        losses = cost_of_losses(searcher, &trap, known, cutoff);
        least = trap.count + 1;
    }
    return losses + node->weight;
}

/* No strategy plays more than all its guesses on every answer, so a bound past that means one more
 * loss. Saying so spares a new search each time the cutoff moves a little. */
static Cost round_up_to_loss(const Node *node, Cost bound) {
    const Terms *terms = &node->frame->terms;
    const Cost most = (node->depth + prices_unlikely_words(terms) * terms->price) * node->weight;
    return bound - losses_in(node, bound) > most ? losses_in(node, bound) + terms->loss_step
                                                 : bound;
}

static bool wants_own_frame(const Searcher *searcher, const Node *node, int move_count) {
    if (searcher->width != EVERY_GUESS || node->count == node->frame->row_count) return false;
    /* So near the end, refutations thin the moves for less. */
    if (searcher->job.terms.hard && node->depth <= 3) return false;
    const bool long_proof = searcher->losses_only && !searcher->job.terms.hard && node->depth > 3;
    return node->count >= (OWN_FRAME_ANSWERS >> long_proof) && move_count >= OWN_FRAME_MOVES &&
           (int64_t)node->count * node->frame->column_count <= MAX_OWN_FRAME_CELLS;
}

Cost solve(Searcher *searcher, const Node *node, Value known, Cost cutoff) {
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    if (counts_losses_only(searcher, node))
        cutoff = losses_in(node, cutoff + node->frame->terms.loss_step - 1);
    const Cost trapped = trap_bound(searcher, node, cutoff);
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    if (trapped > known.cost) known.cost = trapped;
    if (trapped >= cutoff) {
        memo_store(searcher->job.memo, node->key, (Value){trapped, SCANNED}, node->count);
        return trapped;
    }
    Cost best = cutoff;
    forget_refuted(searcher, node);
    /* A first result tightens the cutoff, so that the scan lists few moves. */
    Move opening = best_member(searcher, node, cutoff);
    if (opening.column != NO_COLUMN)
        best = try_moves(searcher, node, &opening, 1, known.cost, best);
    if (best > known.cost) {
        int count;
        Node scanned = *node;
        Move *moves = list_moves(searcher, &scanned, best, &count);
        best = wants_own_frame(searcher, node, count)
                   ? try_moves_in_own_frame(searcher, &scanned, known.cost, best)
                   : try_moves(searcher, &scanned, moves, count, known.cost, best);
        free(moves);
    }
    if (job_stopped(&searcher->job)) return NO_CUTOFF;
    const Value value =
        best < cutoff ? (Value){best, EXACT} : (Value){round_up_to_loss(node, cutoff), SCANNED};
    if (!node->estimate) memo_store(searcher->job.memo, node->key, value, node->count);
    return value.cost;
}
