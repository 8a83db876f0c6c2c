/* What every part of the kernel needs while it works, and how it learns that it should stop. */
#pragma once

#include <stdlib.h>

#include "base/memo.h"
#include "simd/vector.h"

/* What the search plays by. */
typedef struct {
    bool hard, everyday;
    /* The search may play offensive words, so that costs are the true optima. The policy still
     * never does. All the answers must weigh the same. */
    bool unfiltered;
    /* An unlikely answer's stake is its weight, and an ordinary one's is `precedence` times that.
     * Losing a unit of stake costs `price` guesses. */
    Cost price, precedence;
    /* Nothing makes up for losses of this much, since no other costs add up to it. It is the price,
     * or the price of an ordinary answer. */
    Cost loss_step;
    double tolerance; /* the mean number of guesses within which two plays are equally good */
    double safe_loss; /* the share of the weight that a safe play may lose, in unlikely answers */
} Terms;

typedef struct {
    const Vocabulary *vocabulary;
    const Vector *vector;
    Memo *memo;
    Terms terms;
    Guesses any_guesses; /* those that are legal at the root if unfamiliar words are allowed */
    const volatile int64_t *cancelled;
    /* Work is a nominal count of inner-loop steps, the same on every machine. */
    int64_t work, work_limit;
    bool out_of_memory;
    /* In a race, the least cost so far and its value when this work began. Otherwise NULL. */
    const volatile int64_t *least;
    Cost least_at_start;
} Job;

static inline bool prices_unlikely_words(const Terms *terms) {
    return terms->price < terms->loss_step;
}

static inline Standing standing_of(const Job *job, int word) {
    if (job->terms.unfiltered) return EVERYDAY;
    const Standing standing = (Standing)job->vocabulary->words[word].standing;
    return standing == UNFAMILIAR && !job->terms.everyday ? EVERYDAY : standing;
}

/* Whether the word may be played where it does not fit. */
static inline bool is_probe(const Job *job, int word) {
    return standing_of(job, word) == EVERYDAY && !job->vocabulary->words[word].doubtful;
}

/* Once true it stays true, so checking after a computation tells whether it was cut short. */
static inline bool job_stopped(const Job *job) {
    if (job->least && shared_load(job->least) < job->least_at_start) return true;
    return shared_load(job->cancelled) || job->work > job->work_limit || job->out_of_memory;
}

/* The patterns that the block of guesses from `first` on gets: a row of cells for each answer. */
static inline void colour_block(const Job *job, Guesses guesses, int first, Answers answers,
                                uint8_t *cells) {
    const Vocabulary *vocabulary = job->vocabulary;
    GuessBlock block;
    pack_guesses(vocabulary, guesses, first, &block);
    for (int row = 0; row < answers.count; row++, cells += LANES * cell_bytes(vocabulary->length))
        job->vector->feedback(&block, 1, &vocabulary->words[answers.words[row]], cells);
}

/* Memory that is freed together. Each allocation starts with the address of the one before. */
typedef void **Room;

enum { CACHE_LINE = 64 };

static inline void *add_to_room(Job *job, Room *room, Room allocation) {
    if (!allocation) return job->out_of_memory = true, NULL;
    *allocation = *room, *room = allocation;
    return (void *)(((uintptr_t)allocation / CACHE_LINE + 1) * CACHE_LINE);
}

/* Both start on a cache line. If memory has run out, they stop the job and return NULL. */
static inline void *reserve(Job *job, Room *room, size_t count, size_t size) {
    return add_to_room(job, room, malloc(count * size + CACHE_LINE));
}

static inline void *reserve_zeros(Job *job, Room *room, size_t count, size_t size) {
    return add_to_room(job, room, calloc(count * size + CACHE_LINE, 1));
}

static inline void room_free(Room room) {
    for (Room earlier; room; room = earlier) earlier = *room, free(room);
}
