#include "node.h"

#include <stdlib.h>
#include <string.h>

/* Hands out the next part of an allocation. With no allocation yet, it only measures. */
static void *carve(Searcher *searcher, size_t *used, size_t bytes) {
    const size_t start = *used;
    *used += (bytes + 15) / 16 * 16;
    return searcher->allocation ? (uint8_t *)searcher->allocation + start : NULL;
}

static size_t lay_out(Searcher *searcher, const Node *root) {
    const Lexicon *lexicon = searcher->job.lexicon;
    const size_t rows = root->count + ROW_STEP, blocks = blocks_for(root->frame->column_count);
    const size_t groups = rows <= lexicon->all_green ? rows : lexicon->all_green + 1;
    size_t used = 0;
    searcher->rows = carve(searcher, &used, rows * sizeof *searcher->rows);
    searcher->scan_weights = carve(searcher, &used, rows * sizeof *searcher->scan_weights);
    searcher->legal = carve(searcher, &used, blocks * sizeof *searcher->legal);
    searcher->patterns = carve(searcher, &used, rows * sizeof(Pattern));
    searcher->distinct = carve(searcher, &used, (groups + 1) * sizeof(Pattern));
    searcher->spans = carve(searcher, &used, (groups + 1) * sizeof(Span));
    searcher->crowding = carve(searcher, &used, blocks * LANES * sizeof *searcher->crowding);
    for (int depth = 0; depth <= root->depth; depth++) {
        searcher->members[depth] = carve(searcher, &used, rows * sizeof(int32_t));
        searcher->groups[depth] = carve(searcher, &used, groups * sizeof(Group));
        searcher->refuted[depth] = carve(searcher, &used, blocks * sizeof(uint32_t));
        if (searcher->allocation) memset(searcher->refuted[depth], 0, blocks * sizeof(uint32_t));
    }
    return used;
}

bool searcher_init(Searcher *searcher, const Job *job, const Node *root, Guesses guesses,
                   int width) {
    const size_t patterns = job->lexicon->all_green + 1;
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
    int32_t *words = malloc(2 * (size_t)node->count * sizeof *words);
    if (!words) return job->out_of_memory = true, NULL;
    uint32_t *weights = (uint32_t *)words + node->count;
    for (int member = 0; member < node->count; member++) {
        words[member] = node->frame->words[node->members[member]];
        weights[member] = node->frame->weights[node->members[member]];
    }
    Frame *frame = frame_build(job, (Answers){words, weights, node->count}, guesses);
    free(words);
    return frame;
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
    Key key = key_of(KEY_TERMS, search << 32 | (uint64_t)terms->price);
    for (int member = 0; member < node->count; member++)
        key = key_add(key, node->frame->keys[node->members[member]]);
    uint16_t required[MAX_WORD_FEATURES];
    for (int index = demands_of(searcher, node, required); index--;)
        key = key_add(key, key_of(KEY_FEATURE, required[index]));
    return key;
}

Guesses legal_guesses(Searcher *searcher, const Node *node, int32_t **space) {
    *space = NULL;
    if (!searcher->job.terms.hard || !node->last_guess) return searcher->guesses;
    *space = malloc((searcher->guesses.count + 1) * sizeof **space);
    if (!*space) return searcher->job.out_of_memory = true, (Guesses){NULL, 0};
    const Word *answer = column_word(&searcher->job, node->frame, node->members[0]);
    searcher->job.work += 10 * searcher->guesses.count;
    return (Guesses){*space, legal_after(searcher->job.lexicon, node->last_guess, answer,
                                         searcher->guesses, *space)};
}
