/* What every part of the kernel needs while it works, and how it learns that it should stop. */
#ifndef JOB_H
#define JOB_H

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

#endif
