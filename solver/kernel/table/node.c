#include "table/node.h"

#include <string.h>

bool searcher_init(Searcher *searcher, const Job *outer, const Node *root, Guesses guesses,
                   int width) {
    const size_t rows = root->count + ROW_STEP, blocks = blocks_for(root->frame->column_count);
    const size_t patterns = outer->vocabulary->all_green + 1;
    const size_t groups = rows < patterns ? rows : patterns;
    *searcher = (Searcher){.job = *outer, .width = width, .guesses = guesses};
    Job *job = &searcher->job;
    job->work = 0, job->work_limit -= outer->work;
    Room *room = &searcher->room;
    searcher->seen = reserve_zeros(job, room, patterns, sizeof *searcher->seen);
    searcher->tally = reserve_zeros(job, room, patterns, sizeof *searcher->tally);
    searcher->by_stake = reserve(job, room, rows, sizeof *searcher->by_stake);
    searcher->rows = reserve(job, room, rows, sizeof *searcher->rows);
    searcher->scan_weights = reserve(job, room, rows, sizeof *searcher->scan_weights);
    searcher->legal = reserve(job, room, blocks, sizeof *searcher->legal);
    searcher->patterns = reserve(job, room, rows, sizeof *searcher->patterns);
    searcher->distinct = reserve(job, room, groups + 1, sizeof *searcher->distinct);
    searcher->spans = reserve(job, room, groups + 1, sizeof *searcher->spans);
    searcher->crowding = reserve(job, room, blocks * LANES, sizeof *searcher->crowding);
    for (int depth = 0; depth <= root->depth; depth++) {
        searcher->members[depth] = reserve(job, room, rows, sizeof(int32_t));
        searcher->ordinary_members[depth] = reserve(job, room, rows, sizeof(int32_t));
        searcher->groups[depth] = reserve(job, room, groups, sizeof(Group));
        searcher->refuted[depth] = reserve_zeros(job, room, blocks, sizeof(uint32_t));
    }
    return !job->out_of_memory;
}

void searcher_leave(Searcher *searcher, Job *outer) {
    outer->work += searcher->job.work;
    outer->out_of_memory |= searcher->job.out_of_memory;
    room_free(searcher->room);
}

Node whole_frame(const Frame *frame, int depth) {
    Node node = {.frame = frame, .members = frame->rows, .count = frame->row_count, .depth = depth};
    for (int row = 0; row < frame->row_count; row++) node.weight += frame->weights[row];
    return node;
}

Frame *own_frame(Job *job, const Node *node, Guesses guesses) {
    const Frame *frame = node->frame;
    const Answers answers = {frame->words, frame->weights, frame->ordinary, node->count};
    return frame_build(job, answers, node->members, &guesses);
}

const int32_t *members_by_stake(Searcher *searcher, const Node *node) {
    if (!node->frame->two_classes) return node->members;
    int32_t *next = searcher->by_stake;
    for (int ordinary = 1; ordinary >= 0; ordinary--) {
        for (int member = 0; member < node->count; member++) {
            *next = node->members[member];
            next += node->frame->ordinary[*next] == ordinary;
        }
    }
    return searcher->by_stake;
}

int ordinary_count(const Node *node) {
    int count = 0;
    for (int member = 0; member < node->count; member++)
        count += node->frame->ordinary[node->members[member]];
    return count;
}

Cost stake_after(const Node *node, Cost few) {
    const Frame *frame = node->frame;
    if (frame->unweighted) return node->count - few;
    Cost stake = 0;
    for (int ordinary = 1; ordinary >= 0; ordinary--) {
        for (int member = 0; member < node->count; member++) {
            const int row = node->members[member];
            if (frame->ordinary[row] == ordinary && --few < 0) stake += frame->stakes[row];
        }
    }
    return stake;
}

int demands_of(const Searcher *searcher, const Node *node, uint16_t *required) {
    if (!searcher->job.terms.hard || !node->last_guess) return 0;
    const Word *answer = column_word(&searcher->job, node->frame, node->members[0]);
    return shared_features(node->last_guess, answer, required);
}

Key node_key(const Searcher *searcher, const Node *node) {
    const Terms *terms = &searcher->job.terms;
    /* Each guess removes an answer, so more guesses than answers make no difference. */
    const int depth = node->depth < node->count ? node->depth : node->count;
    const bool losses_only = counts_losses_only(searcher, node);
    const uint64_t search = (uint64_t)searcher->width << 8 | depth << 4 | losses_only << 3 |
                            terms->unfiltered << 2 | terms->everyday << 1 | terms->hard;
    Key key = key_of(KEY_TERMS, search << 32 | (uint64_t)(terms->price + terms->precedence));
    for (int member = 0; member < node->count; member++)
        key = key_add(key, node->frame->keys[node->members[member]]);
    uint16_t required[MAX_WORD_FEATURES];
    for (int index = demands_of(searcher, node, required); index--;)
        key = key_add(key, key_of(KEY_FEATURE, required[index]));
    return key;
}

bool fresh_enter(Fresh *fresh, Searcher *outer, const Node *node, Terms terms,
                 Guesses guesses, int width) {
    *fresh = (Fresh){0};
    Job job = outer->job;
    job.terms = terms;
    if (terms.hard && node->last_guess) {
        const Word *answer = column_word(&job, node->frame, node->members[0]);
        int32_t *legal = reserve(&job, &fresh->room, guesses.count + 1, sizeof *legal);
        job.work += 10 * guesses.count;
        if (legal) guesses = legal_after(job.vocabulary, node->last_guess, answer, guesses, legal);
    }
    fresh->frame = own_frame(&job, node, guesses);
    outer->job.work = job.work, outer->job.out_of_memory = job.out_of_memory;
    if (!fresh->frame) return false;
    fresh->node = whole_frame(fresh->frame, node->depth);
    fresh->node.last_guess = node->last_guess;
    if (!searcher_init(&fresh->searcher, &job, &fresh->node, guesses, width)) return false;
    fresh->node.key = node_key(&fresh->searcher, &fresh->node);
    return true;
}

void fresh_leave(Fresh *fresh, Searcher *outer) {
    searcher_leave(&fresh->searcher, &outer->job);
    frame_free(fresh->frame);
    room_free(fresh->room);
}

uint32_t *legal_columns(Searcher *searcher, const Node *node) {
    const Frame *frame = node->frame;
    const size_t blocks = blocks_for(frame->column_count);
    uint32_t *RESTRICT legal = searcher->legal;
    memcpy(legal, frame->playable, blocks * sizeof *legal);
    uint16_t required[MAX_WORD_FEATURES];
    const int count = demands_of(searcher, node, required);
    for (int index = 0; index < count; index++) {
        const uint32_t *holders = frame->holders + required[index] * blocks;
        for (size_t block = 0; block < blocks; block++) legal[block] &= holders[block];
    }
    return legal;
}
