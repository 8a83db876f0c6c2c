#include "race.h"

#include <stdlib.h>

#include "bounds.h"
#include "search.h"

static void order_guesses(Root *root, Job *job) {
    Searcher searcher;
    if (!searcher_init(&searcher, job, root->frame, EVERY_GUESS)) searcher.job.out_of_memory = true;
    int count = 0;
    Move *moves = job_stopped(&searcher.job) ? NULL
                                             : list_moves(&searcher, &root->node, NO_CUTOFF, &count);
    for (int index = 0; index < count; index++) {
        root->columns[index] = moves[index].column;
        root->words[index] = root->frame->words[moves[index].column];
        root->bounds[index] = moves[index].bound;
    }
    *job = searcher.job;
    root->count = job_stopped(job) ? 0 : count;
    free(moves);
    searcher_free(&searcher);
}

void root_init(Root *root, Job *job, Answers answers, const int32_t *guesses, int guess_count,
               int depth) {
    Frame *frame = frame_build(job, answers, guesses, guess_count);
    *root = (Root){.frame = frame};
    if (!frame) return;
    root->members = malloc(answers.count * sizeof *root->members);
    root->words = malloc(frame->column_count * sizeof *root->words);
    root->columns = malloc(frame->column_count * sizeof *root->columns);
    root->bounds = malloc(frame->column_count * sizeof *root->bounds);
    if (!root->members || !root->words || !root->columns || !root->bounds) {
        job->out_of_memory = true;
        return;
    }
    root->node = (Node){.frame = frame, .members = root->members, .count = answers.count,
                        .depth = depth};
    for (int row = 0; row < answers.count; row++) {
        root->members[row] = row;
        root->node.weight += answers.weights[row];
    }
    order_guesses(root, job);
}

void root_free(Root *root) {
    frame_free(root->frame);
    free(root->members);
    free(root->words);
    free(root->columns);
    free(root->bounds);
}

static Cost cost_of_entrant(Searcher *searcher, const Race *race, int index, Cost cutoff) {
    const Root *root = race->root;
    if (race->words) return cost_of_word(searcher, &root->node, &race->words[index], cutoff);
    if (root->bounds[index] >= cutoff) return cutoff;
    return cost_of_column(searcher, &root->node, root->columns[index], cutoff);
}

void race_run(Race *race, Job *job) {
    Searcher searcher;
    if (!searcher_init(&searcher, job, race->root->frame, race->width))
        searcher.job.out_of_memory = true;
    while (!job_stopped(&searcher.job)) {
        /* Read before taking a guess, the cutoff can only come from earlier guesses. So the first
         * of several equally good guesses wins, however many threads run. */
        const Cost cutoff = shared_load(&race->cutoff);
        const int64_t index = shared_add(&race->next, 1);
        if (index >= race->count) break;
        if (shared_load(&race->costs[index]) != UNFINISHED) continue;
        const Cost cost = cost_of_entrant(&searcher, race, (int)index, cutoff);
        if (job_stopped(&searcher.job)) break;
        shared_store(&race->costs[index], cost < cutoff ? cost : BEATEN);
        if (race->competitive) shared_lower(&race->cutoff, cost);
    }
    *job = searcher.job;
    searcher_free(&searcher);
}
