#include "node.h"

#include <stdlib.h>

bool searcher_init(Searcher *searcher, const Job *job, const Node *root, Guesses guesses, int width) {
    const size_t rows = root->count + ROW_STEP, depths = root->depth + 1;
    const size_t blocks = blocks_for(root->frame->column_count);
    *searcher = (Searcher){
        .job = *job,
        .width = width,
        .root = root->frame,
        .guesses = guesses,
        .rows = malloc(rows * sizeof *searcher->rows),
        .scan_weights = malloc(rows * sizeof *searcher->scan_weights),
        .legal = malloc(blocks * sizeof *searcher->legal),
        .refuted[0] = calloc(depths * blocks, sizeof(uint32_t)),
        .patterns = malloc(rows),
        .sheet = malloc(rows * SHEET_COLUMNS),
        .members[0] = malloc(depths * rows * sizeof(int32_t)),
    };
    if (!searcher->rows || !searcher->scan_weights || !searcher->legal || !searcher->refuted[0] ||
        !searcher->patterns || !searcher->sheet || !searcher->members[0]) {
        searcher->job.out_of_memory = true;
        return false;
    }
    for (size_t depth = 1; depth < depths; depth++) {
        searcher->members[depth] = searcher->members[0] + depth * rows;
        searcher->refuted[depth] = searcher->refuted[0] + depth * blocks;
    }
    return true;
}

void searcher_free(Searcher *searcher) {
    free((void *)searcher->rows);
    free(searcher->scan_weights);
    free(searcher->labels);
    free(searcher->legal);
    free(searcher->refuted[0]);
    free(searcher->patterns);
    free(searcher->sheet);
    free(searcher->members[0]);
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

Key node_key(const Searcher *searcher, const Node *node) {
    const Terms *terms = &searcher->job.terms;
    /* Each guess removes an answer, so more guesses than answers make no difference. */
    const int depth = node->depth < node->count ? node->depth : node->count;
    const uint64_t search = (uint64_t)searcher->width << 8 | depth << 3 |
                            terms->unfiltered << 2 | terms->everyday << 1 | terms->hard;
    Key key = key_of(KEY_TERMS, search << 32 | (uint64_t)terms->price);
    for (int member = 0; member < node->count; member++)
        key = key_add(key, node->frame->keys[node->members[member]]);
    if (terms->hard) {
        uint16_t required[FEATURES];
        const Word *answer = column_word(&searcher->job, node->frame, node->members[0]);
        for (int index = shared_features(node->last_guess, answer, required); index--;)
            key = key_add(key, key_of(KEY_FEATURE, required[index]));
    }
    return key;
}
