#include "root/screen.h"

#include <string.h>

#include "bounds/batch.h"
#include "bounds/bounds.h"

enum { FEWEST_ANSWERS = 100, MAX_SCREENED_CELLS = 48 << 20 };
/* A move gets this many sweeps at most, and a sweep needs this many sets to be worth it. */
enum { MOST_GROUPS = 30, FEWEST_SETS = 3 * BATCH_SETS / 4 };
/* The square of the best score on a group is about this many times its size. */
enum { SQUARED_SCORE = 8 };
enum { NO_SET = -1 };

/* A move whose groups are taken up one by one, largest first. */
typedef struct {
    Move *move;
    uint8_t patterns[MOST_GROUPS], group_count, taken;
    int set;      /* the group that it waits for */
    Cost counted; /* what its bound holds for that group so far */
} Open;

/* A group that one move or more wait for. Any guess costs it at least three guesses an answer, less
 * the guess's score; see bounds.c. */
typedef struct {
    Key key;
    int column, count;
    uint8_t pattern;
    int score; /* before its batch, the most at which all those moves are beaten */
} Set;

typedef struct {
    Searcher *searcher;
    const Node *node;
    Cost cutoff;
    Batch batch;
    Open *open;
    Set *sets;
    int64_t *order;
    int32_t *slots; /* an open-addressed index of the sets, by key */
    int open_count, set_count, slot_count;
} Screen;

bool suits_screen(const Job *job, const Node *node) {
    const Frame *frame = node->frame;
    return job->vector->best_scores && frame->unweighted && !frame->wide && node->depth > 3 &&
           node->count >= FEWEST_ANSWERS &&
           (int64_t)frame->row_count * frame->column_count <= MAX_SCREENED_CELLS;
}

Move *list_turned_moves(Searcher *searcher, Node *node, const Columns *columns, int *count) {
    const int column_count = node->frame->column_count;
    Move *sorted = malloc(2 * (size_t)column_count * sizeof *sorted);
    *count = 0;
    if (!sorted) return searcher->job.out_of_memory = true, NULL;
    Move *moves = sorted + column_count;
    const Standing worst = tolerated(node);
    for (int column = 0; column < column_count; column++) {
        const int groups = group_count(columns, column), fits = column < node->count;
        if (groups > node->most_groups) node->most_groups = groups;
        if (!fits || member_standing(node, column) <= worst)
            moves[(*count)++] = (Move){3 * node->weight - groups - fits, column};
    }
    sort_roughly(moves, *count, sorted);
    return sorted;
}

/* Notes the patterns of the move's largest groups. A scan of one group takes time by the square of
 * its size, and a place in a batch by the frame's rows, so the small ones are left out. */
static void find_largest_groups(const Screen *screen, Open *open) {
    const Columns *columns = screen->batch.columns;
    const int column = open->move->column, rows = columns->row_count;
    const uint8_t *cells = column_cells(columns, column);
    const uint8_t *patterns = columns->patterns + columns->starts[column];
    uint32_t large[BYTE_PATTERNS + 1];
    uint16_t sizes[BYTE_PATTERNS] = {0};
    int count = 0;
    for (int row = 0; row < rows; row++) sizes[cells[row]]++;
    for (int index = group_count(columns, column); index--;) {
        const int size = sizes[patterns[index]];
        large[count] = (uint32_t)size << 8 | patterns[index];
        count += size * size >= rows;
    }
    for (int index = 0; index < count; index++) {
        int larger = 0;
        for (int other = 0; other < count; other++) larger += large[other] > large[index];
        if (larger < MOST_GROUPS) open->patterns[larger] = (uint8_t)large[index];
    }
    open->group_count = (uint8_t)(count < MOST_GROUPS ? count : MOST_GROUPS);
    screen->searcher->job.work += rows;
}

static Node group_of(const Screen *screen, int column, uint8_t pattern) {
    const Node *node = screen->node;
    int32_t *members = screen->searcher->members[node->depth];
    const int count = screen->searcher->job.vector->find_all(
        column_cells(screen->batch.columns, column), node->count, pattern, members);
    screen->searcher->job.work += 100 + 10 * count;
    return (Node){.frame = node->frame,
                  .members = members,
                  .count = count,
                  .depth = node->depth - 1,
                  .weight = count,
                  .last_guess = column_word(&screen->searcher->job, node->frame, column),
                  .most_groups = node->most_groups};
}

/* Guesses that are alike often leave the same group. */
static int find_or_add_set(Screen *screen, Set set) {
    uint64_t slot = set.key.slot % screen->slot_count;
    for (; screen->slots[slot] != NO_SET; slot = (slot + 1) % screen->slot_count) {
        Set *known = &screen->sets[screen->slots[slot]];
        if (known->key.check != set.key.check || known->key.slot != set.key.slot) continue;
        if (set.score < known->score) known->score = set.score;
        return screen->slots[slot];
    }
    screen->sets[screen->set_count] = set;
    return screen->slots[slot] = screen->set_count++;
}

/* Counts what is known of the move's next groups, up to one that has to wait for a batch.
 * Returns false if the move is beaten or has only small groups left. */
static bool take_up_group(Screen *screen, Open *open) {
    Move *move = open->move;
    while (move->bound < screen->cutoff) {
        if (open->taken == open->group_count) return false;
        const uint8_t pattern = open->patterns[open->taken++];
        const Node group = group_of(screen, move->column, pattern);
        const Key key = node_key(screen->searcher, &group);
        Value value = plain_bound(&group);
        memo_improve(screen->searcher->job.memo, key, &value);
        move->bound += value.cost - (2 * group.count - 1);
        if (move->bound >= screen->cutoff || value.certainty != PARTIAL) continue;
        const Cost score = 3 * group.count - value.cost - (screen->cutoff - move->bound);
        open->counted = value.cost;
        open->set = find_or_add_set(
            screen, (Set){key, move->column, group.count, pattern, score > 0 ? (int)score : 0});
        return true;
    }
    return false;
}

static void scan_together(Screen *screen, const int64_t *order, int count) {
    Job *job = &screen->searcher->job;
    int scores[BATCH_SETS];
    for (int index = 0; index < count; index++) {
        const Set *set = &screen->sets[(uint32_t)order[index]];
        const Node group = group_of(screen, set->column, set->pattern);
        batch_add(&screen->batch, screen->searcher, &group);
        scores[index] = set->score;
    }
    const int floor = batch_run(&screen->batch, job, screen->node->frame, scores);
    for (int index = 0; index < count && !job_stopped(job); index++) {
        Set *set = &screen->sets[(uint32_t)order[index]];
        set->score = scores[index];
        const Value value = {3 * set->count - set->score, set->score > floor ? SCANNED : PARTIAL};
        memo_store(job->memo, set->key, value, set->count);
    }
}

static int compare_descending(const void *one, const void *other) {
    const int64_t left = *(const int64_t *)one, right = *(const int64_t *)other;
    return (left < right) - (left > right);
}

/* A batch skips the guesses that matter to none of its sets, so like sets go together. */
static void scan_sets(Screen *screen) {
    for (int index = 0; index < screen->set_count; index++) {
        const Set *set = &screen->sets[index];
        const int64_t high = (int64_t)set->score * set->score, large = SQUARED_SCORE * set->count;
        screen->order[index] = (high > large ? high : large) << 32 | index;
    }
    qsort(screen->order, screen->set_count, sizeof *screen->order, compare_descending);
    for (int first = 0; first < screen->set_count; first += BATCH_SETS) {
        const int left = screen->set_count - first;
        if (job_stopped(&screen->searcher->job)) return;
        scan_together(screen, screen->order + first, left < BATCH_SETS ? left : BATCH_SETS);
    }
}

/* Takes one more group of each open move. Returns false if another sweep is not worth it. */
static bool sweep(Screen *screen) {
    const Job *job = &screen->searcher->job;
    memset(screen->slots, NO_SET, screen->slot_count * sizeof *screen->slots);
    screen->set_count = 0;
    int kept = 0;
    for (int index = 0; index < screen->open_count && !job_stopped(job); index++)
        if (take_up_group(screen, &screen->open[index])) screen->open[kept++] = screen->open[index];
    screen->open_count = kept;
    if (screen->set_count < FEWEST_SETS) return false;
    scan_sets(screen);
    if (job_stopped(job)) return false;
    for (const Open *open = screen->open; open < screen->open + kept; open++) {
        const Set *set = &screen->sets[open->set];
        const Cost cost = 3 * set->count - set->score;
        if (cost > open->counted) open->move->bound += cost - open->counted;
    }
    return true;
}

void screen_moves(Searcher *searcher, const Node *node, const Columns *columns, Move *moves,
                  int count, Cost cutoff) {
    Job *job = &searcher->job;
    Room room = NULL;
    Screen screen = {.searcher = searcher, .node = node, .cutoff = cutoff};
    screen.open_count = count, screen.slot_count = 2 * (count + 1);
    screen.open = reserve(job, &room, count, sizeof *screen.open);
    screen.sets = reserve(job, &room, count, sizeof *screen.sets);
    screen.order = reserve(job, &room, count, sizeof *screen.order);
    screen.slots = reserve(job, &room, screen.slot_count, sizeof *screen.slots);
    batch_init(&screen.batch, job, &room, node->frame, columns);
    for (int index = 0; index < count && !job_stopped(job); index++) {
        screen.open[index] = (Open){.move = &moves[index]};
        find_largest_groups(&screen, &screen.open[index]);
    }
    while (!job_stopped(job) && sweep(&screen)) continue;
    room_free(room);
}
