#include "root/race.h"

#include "bounds/bounds.h"
#include "root/screen.h"
#include "tree/search.h"

enum { LIKELY_WINNERS = 500 };
/* The first guesses are tried singly, for a good cutoff. If enough of the others are still open,
 * threads then screen them in shares. */
enum { TRIED_SINGLY = 12, WORTH_SCREENING = 400, SHARED_STRETCH = 256, SMALLEST_SHARE = 2048 };
/* No scan shows that the answers take this many guesses each. */
enum { LOOSE_GUESSES = 4 };

static void sort_by_column(const Root *root, Job *job, Move *moves, int count) {
    Cost *bounds = reserve_zeros(job, &root->frame->room, root->frame->column_count, sizeof(Cost));
    if (!bounds) return;
    for (int index = 0; index < count; index++) bounds[moves[index].column] = moves[index].bound;
    for (int column = 0; column < root->frame->column_count; column++)
        if (bounds[column]) *moves++ = (Move){bounds[column], column};
}

void root_init(Root *root, Job *job, Answers answers, Guesses guesses, int depth, bool bare) {
    *root = (Root){.guesses = guesses};
    root->frame = frame_build(job, answers, NULL, bare ? NULL : &guesses);
    if (!root->frame) return;
    root->node = whole_frame(root->frame, depth);
    if (bare) return;
    if (suits_screen(job, &root->node)) root->turned = turn_table(job, root->frame);
    Searcher searcher;
    if (searcher_init(&searcher, job, &root->node, guesses, EVERY_GUESS))
        root->moves = root->turned
                          ? list_turned_moves(&searcher, &root->node, root->turned, &root->count)
                          : list_moves(&searcher, &root->node, NO_CUTOFF, &root->count);
    searcher_leave(&searcher, job);
    /* Past the likely winners, the table's order reads it far faster than the bounds' does. */
    if (root->count > LIKELY_WINNERS)
        sort_by_column(root, job, root->moves + LIKELY_WINNERS, root->count - LIKELY_WINNERS);
}

void root_free(Root *root) {
    frame_free(root->frame);
    free(root->moves);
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
    searcher_leave(&searcher, job);
    return outcome;
}

static Cost race_cutoff(const Race *race) {
    const Cost least = shared_load(&race->least);
    return least < NO_CUTOFF - race->margin ? least + race->margin : NO_CUTOFF;
}

static bool is_open(const Race *race, int index, Cost cutoff) {
    return shared_load(&race->costs[index]) == UNFINISHED &&
           race->root->moves[index].bound < cutoff;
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
        moves[count] = root->moves[index];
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
    if (race->root->moves[index].bound >= cutoff) return BEATEN;
    const Cost cost = cost_of_column(searcher, node, race->root->moves[index].column, cutoff);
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
    searcher_leave(&searcher, job);
}
