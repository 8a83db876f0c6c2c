#include "root/race.h"

#include <stdlib.h>
#include <string.h>

#include "bounds/bounds.h"
#include "root/screen.h"
#include "tree/search.h"

enum { LIKELY_WINNERS = 500 };
/* The first guesses are tried singly, for a good cutoff. If enough of the others are still open,
 * threads then screen them in shares. */
enum { TRIED_SINGLY = 12, WORTH_SCREENING = 400, SHARED_STRETCH = 256, SMALLEST_SHARE = 2048 };
/* No scan shows that the answers take this many guesses each. */
enum { LOOSE_GUESSES = 4 };

/* `bounds` is scratch space for each column. */
static void sort_by_column(Move *moves, int count, int column_count, Cost *bounds) {
    memset(bounds, 0, column_count * sizeof *bounds);
    for (int index = 0; index < count; index++) bounds[moves[index].column] = moves[index].bound;
    for (int column = 0; column < column_count; column++)
        if (bounds[column]) *moves++ = (Move){bounds[column], column};
}

static void order_guesses(Root *root, Job *job) {
    const size_t most = root->frame->column_count;
    root->words = malloc(most * sizeof *root->words);
    root->columns = malloc(most * sizeof *root->columns);
    root->bounds = malloc(most * sizeof *root->bounds);
    if (!root->words || !root->columns || !root->bounds) {
        job->out_of_memory = true;
        return;
    }
    if (suits_screen(job, &root->node)) root->turned = turn_table(job, root->frame);
    Searcher searcher;
    Move *moves = NULL;
    if (searcher_init(&searcher, job, &root->node, root->guesses, EVERY_GUESS))
        moves = root->turned ? list_turned_moves(&searcher, &root->node, root->turned, &root->count)
                             : list_moves(&searcher, &root->node, NO_CUTOFF, &root->count);
    /* Past the likely winners, the table's order reads it far faster than the bounds' order does.
     */
    if (root->count > LIKELY_WINNERS)
        sort_by_column(moves + LIKELY_WINNERS, root->count - LIKELY_WINNERS, (int)most,
                       root->bounds);
    for (int index = 0; index < root->count; index++) {
        root->columns[index] = moves[index].column;
        root->words[index] = root->frame->words[moves[index].column];
        root->bounds[index] = moves[index].bound;
    }
    *job = searcher.job;
    free(moves);
    searcher_free(&searcher);
}

void root_init(Root *root, Job *job, Answers answers, Guesses guesses, int depth, bool bare) {
    Frame *frame = bare ? frame_bare(job, answers) : frame_build(job, answers, guesses);
    *root = (Root){.frame = frame, .guesses = guesses};
    if (!frame) return;
    root->node = whole_frame(frame, depth);
    if (!bare) order_guesses(root, job);
    if (!job_stopped(job)) return;
    frame_free(frame);
    root->frame = NULL;
}

void root_free(Root *root) {
    frame_free(root->frame);
    free(root->words);
    free(root->columns);
    free(root->bounds);
    free(root->turned);
}

static Node root_node(const Root *root, int width) {
    Node node = root->node;
    if (width == EVERY_GUESS) allow_estimates(&node);
    return node;
}

Outcome root_choose(const Root *root, Job *job, Cost least, const uint8_t *beaten) {
    const Node node = root_node(root, EVERY_GUESS);
    Searcher searcher;
    searcher_init(&searcher, job, &node, root->guesses, EVERY_GUESS);
    const Outcome outcome = choose(&searcher, &node, least, beaten);
    *job = searcher.job;
    searcher_free(&searcher);
    return outcome;
}

static Cost race_cutoff(const Race *race) {
    const Cost least = shared_load(&race->least);
    return least < NO_CUTOFF - race->margin ? least + race->margin : NO_CUTOFF;
}

static bool is_open(const Race *race, int index, Cost cutoff) {
    return shared_load(&race->costs[index]) == UNFINISHED && race->root->bounds[index] < cutoff;
}

static bool wants_screen(Race *race) {
    const Root *root = race->root;
    if (!root->turned || race->words || race->width != EVERY_GUESS) return false;
    const int64_t next = shared_load(&race->next);
    const Cost cutoff = race_cutoff(race);
    if (next < TRIED_SINGLY || cutoff >= LOOSE_GUESSES * root->node.weight) return false;
    if (shared_load(&race->next_share) >= race->shares) return false;
    int open = 0;
    for (int index = (int)next; index < race->count && open < WORTH_SCREENING; index++)
        open += is_open(race, index, cutoff);
    if (open < WORTH_SCREENING) shared_store(&race->next_share, race->shares);
    return open == WORTH_SCREENING;
}

/* The shares take stretches of the list in turn, since its first guesses take longest. */
static void screen_share(Searcher *searcher, const Node *node, Race *race) {
    const Root *root = race->root;
    const Cost cutoff = race_cutoff(race);
    const int64_t share = shared_add(&race->next_share, 1);
    Move *moves = malloc(race->count * sizeof *moves);
    int *indexes = malloc(race->count * sizeof *indexes), count = 0;
    for (int index = 0; moves && indexes && index < race->count; index++) {
        if (index / SHARED_STRETCH % race->shares != share || !is_open(race, index, cutoff))
            continue;
        moves[count] = (Move){root->bounds[index], root->columns[index]};
        indexes[count++] = index;
    }
    screen_moves(searcher, node, root->turned, moves, count, cutoff);
    while (count--)
        if (moves[count].bound >= cutoff)
            shared_swap(&race->costs[indexes[count]], UNFINISHED, BEATEN);
    free(moves);
    free(indexes);
}

void race_rewind(Race *race, int threads) {
    const int most = race->count / SMALLEST_SHARE + 1;
    race->shares = threads < most ? threads : most;
    race->next = race->next_share = 0;
}

static Cost run_entrant(Searcher *searcher, const Node *node, Race *race, int index) {
    if (race->words && !race->outcomes)
        return must_lose(searcher, node, &race->words[index]) ? BEATEN : 0;
    if (race->words) {
        const Outcome outcome = play_word(searcher, node, &race->words[index]);
        race->outcomes[index] = outcome;
        return cost_of(&searcher->job.terms, outcome);
    }
    const Cost cutoff = race_cutoff(race);
    if (race->root->bounds[index] >= cutoff) return BEATEN;
    const Cost cost = cost_of_column(searcher, node, race->root->columns[index], cutoff);
    return cost < cutoff ? cost : BEATEN;
}

/* A guess can take far longer under a loose cutoff, so it starts again whenever another thread
 * tightens that. The memo keeps what it had finished. */
static void finish_entrant(Searcher *searcher, const Node *node, Race *race, int index) {
    Job *job = &searcher->job;
    while (shared_load(&race->costs[index]) == UNFINISHED && !job_stopped(job)) {
        job->least = race->words ? NULL : &race->least;
        job->least_at_start = shared_load(&race->least);
        const Cost cost = run_entrant(searcher, node, race, index);
        const bool finished = !job_stopped(job);
        job->least = NULL;
        if (finished && shared_swap(&race->costs[index], UNFINISHED, cost) && cost != BEATEN)
            shared_lower(&race->least, cost);
    }
}

void race_run(Race *race, Job *job) {
    const Node node = root_node(race->root, race->width);
    Searcher searcher;
    searcher_init(&searcher, job, &node, race->root->guesses, race->width);
    while (!job_stopped(&searcher.job)) {
        if (wants_screen(race)) {
            screen_share(&searcher, &node, race);
            continue;
        }
        const int64_t index = shared_add(&race->next, 1);
        if (index >= race->count) break;
        finish_entrant(&searcher, &node, race, (int)index);
    }
    /* One guess can take longer than all the others, so a thread that is done joins in on it. */
    if (!race->words && race->width == EVERY_GUESS)
        for (int index = 0; index < race->count; index++)
            finish_entrant(&searcher, &node, race, index);
    *job = searcher.job;
    searcher_free(&searcher);
}
