#include "table/node.h"

#include <stdlib.h>
#include <string.h>

/* Hands out the next part of an allocation. With no allocation yet, it only measures. */
static void *carve(Searcher *searcher, size_t *used, size_t bytes) {
    const size_t start = *used;
    *used += (bytes + 15) / 16 * 16;
    return searcher->allocation ? (uint8_t *)searcher->allocation + start : NULL;
}

static size_t lay_out(Searcher *searcher, const Node *root) {
    const Vocabulary *vocabulary = searcher->job.vocabulary;
    const size_t rows = root->count + ROW_STEP, blocks = blocks_for(root->frame->column_count);
    const size_t groups = rows <= vocabulary->all_green ? rows : vocabulary->all_green + 1;
    size_t used = 0;
    searcher->by_stake = carve(searcher, &used, rows * sizeof(int32_t));
    searcher->rows = carve(searcher, &used, rows * sizeof *searcher->rows);
    searcher->scan_weights = carve(searcher, &used, rows * sizeof *searcher->scan_weights);
    searcher->legal = carve(searcher, &used, blocks * sizeof *searcher->legal);
    searcher->patterns = carve(searcher, &used, rows * sizeof(Pattern));
    searcher->distinct = carve(searcher, &used, (groups + 1) * sizeof(Pattern));
    searcher->spans = carve(searcher, &used, (groups + 1) * sizeof(Span));
    searcher->crowding = carve(searcher, &used, blocks * LANES * sizeof *searcher->crowding);
    for (int depth = 0; depth <= root->depth; depth++) {
        searcher->members[depth] = carve(searcher, &used, rows * sizeof(int32_t));
        searcher->ordinary_members[depth] = carve(searcher, &used, rows * sizeof(int32_t));
        searcher->groups[depth] = carve(searcher, &used, groups * sizeof(Group));
        searcher->refuted[depth] = carve(searcher, &used, blocks * sizeof(uint32_t));
        if (searcher->allocation) memset(searcher->refuted[depth], 0, blocks * sizeof(uint32_t));
    }
    return used;
}

bool searcher_init(Searcher *searcher, const Job *job, const Node *root, Guesses guesses,
                   int width) {
    const size_t patterns = job->vocabulary->all_green + 1;
    *searcher = (Searcher){
        .job = *job,
        .width = width,
        .guesses = guesses,
        .seen = calloc(patterns, sizeof *searcher->seen),
        .tally = calloc(patterns, sizeof *searcher->tally),
    };
    searcher->allocation = malloc(lay_out(searcher, root));
    if (!searcher->allocation || !searcher->seen || !searcher->tally) {
        searcher->job.out_of_memory = true;
        return false;
    }
    lay_out(searcher, root);
    return true;
}

void searcher_free(Searcher *searcher) {
    free(searcher->seen);
    free(searcher->tally);
    free(searcher->allocation);
}

Node whole_frame(const Frame *frame, int depth) {
    Node node = {.frame = frame, .members = frame->rows, .count = frame->row_count, .depth = depth};
    for (int row = 0; row < frame->row_count; row++) node.weight += frame->weights[row];
    return node;
}

Frame *own_frame(Job *job, const Node *node, Guesses guesses) {
    int32_t *words = malloc(3 * (size_t)node->count * sizeof *words);
    if (!words) return job->out_of_memory = true, NULL;
    uint32_t *weights = (uint32_t *)words + node->count;
    uint8_t *ordinary = (uint8_t *)(weights + node->count);
    for (int member = 0; member < node->count; member++) {
        ordinary[member] = node->frame->ordinary[node->members[member]];
        words[member] = node->frame->words[node->members[member]];
        weights[member] = node->frame->weights[node->members[member]];
    }
    Frame *frame = frame_build(job, (Answers){words, weights, ordinary, node->count}, guesses);
    free(words);
    return frame;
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

bool fresh_enter(Fresh *fresh, const Searcher *outer, const Node *node, Terms terms,
                 Guesses guesses, int width) {
    Job job = outer->job;
    job.terms = terms;
    job.work = 0, job.work_limit -= outer->job.work;
    *fresh = (Fresh){0};
    if (terms.hard && node->last_guess) {
        const Word *answer = column_word(&job, node->frame, node->members[0]);
        job.work += 10 * guesses.count;
        fresh->legal = malloc((guesses.count + 1) * sizeof *fresh->legal);
        job.out_of_memory |= !fresh->legal;
        if (fresh->legal)
            guesses = (Guesses){fresh->legal, legal_after(job.vocabulary, node->last_guess, answer,
                                                          guesses, fresh->legal)};
    }
    fresh->frame = own_frame(&job, node, guesses);
    fresh->searcher.job = job;
    if (!fresh->frame) return false;
    fresh->node = whole_frame(fresh->frame, node->depth);
    fresh->node.last_guess = node->last_guess;
    if (!searcher_init(&fresh->searcher, &job, &fresh->node, guesses, width)) return false;
    fresh->node.key = node_key(&fresh->searcher, &fresh->node);
    return true;
}

void fresh_leave(Fresh *fresh, Searcher *outer) {
    outer->job.work += fresh->searcher.job.work;
    outer->job.out_of_memory |= fresh->searcher.job.out_of_memory;
    searcher_free(&fresh->searcher);
    frame_free(fresh->frame);
    free(fresh->legal);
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
