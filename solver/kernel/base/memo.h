/* A fixed-size table of what is known about sets of answers, shared by threads without locks. */
#pragma once

#include <stddef.h>

#include "base/limits.h"
#include "base/platform.h"

/* A cost orders strategies. Each unit of weight adds 1 for each guess played, and each unit of
 * stake that is lost adds a price; see Terms in job.h. Guesses never add up to PRICELESS. */
typedef int64_t Cost;
#define MAX_WEIGHT ((Cost)1 << 26)
#define PRICELESS (16 * MAX_WEIGHT)
/* No cost reaches this, and two such cutoffs still fit in a Cost. */
#define NO_CUTOFF ((Cost)7 << 59)

typedef enum {
    PARTIAL, /* a lower bound that another scan could raise */
    SCANNED, /* a lower bound that only a deeper search could raise */
    EXACT,
} Certainty;

typedef struct {
    Cost cost;
    Certainty certainty;
} Value;

static inline Value better_known(Value one, Value other) {
    if (one.certainty == EXACT) return one;
    if (other.certainty == EXACT) return other;
    return (Value){one.cost > other.cost ? one.cost : other.cost,
                   one.certainty > other.certainty ? one.certainty : other.certainty};
}

/* Two independent sums of random numbers, one number for each thing in the set. */
typedef struct {
    uint64_t slot, check;
} Key;

enum { BUCKET_SIZE = 4, BUSY_SLOTS = 512 };

/* `sealed` mixes the key's check with the cost, so an entry torn between two writers matches no
 * key. Its lowest bits hold the rest of the value. */
typedef struct {
    volatile int64_t sealed, cost;
} Entry;

typedef struct {
    void *allocation;
    Entry *entries;
    uint64_t bucket_mask;
    volatile int64_t busy[BUSY_SLOTS];
} Memo;

bool memo_init(Memo *memo, size_t bytes);
/* Takes all its pages from the system now, which a search would otherwise do as it goes. */
void memo_claim(Memo *memo);
void memo_free(Memo *memo);
/* Replaces the value if the memo knows more. */
void memo_improve(const Memo *memo, Key key, Value *value);
void memo_store(Memo *memo, Key key, Value value, int answer_count);

static inline Entry *memo_bucket(const Memo *memo, Key key) {
    return memo->entries + (key.slot & memo->bucket_mask) * BUCKET_SIZE;
}

/* A thread marks a long piece of work, so that others can put it off and later find it in the memo.
 * A mark only changes the order of work, so it does no harm to lose one. */
static inline void mark_busy(Memo *memo, Key key, bool busy) {
    shared_store(&memo->busy[key.slot % BUSY_SLOTS], busy ? (int64_t)key.check : 0);
}

static inline bool is_busy(const Memo *memo, Key key) {
    return shared_load(&memo->busy[key.slot % BUSY_SLOTS]) == (int64_t)key.check;
}

/* The SplitMix64 finaliser. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

typedef enum {
    KEY_ANSWER = 1,
    KEY_FEATURE,
    KEY_TERMS,
    KEY_ESTIMATE,
    KEY_GUESS,
    KEY_OUTCOME,
} KeyKind;

static inline Key key_of(KeyKind kind, uint64_t identity) {
    uint64_t check = scramble((uint64_t)kind << 60 | identity);
    return (Key){scramble(~check), check};
}

static inline Key key_add(Key key, Key other) {
    return (Key){key.slot + other.slot, key.check + other.check};
}
