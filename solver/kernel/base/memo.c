#include "base/memo.h"

#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* A seal's lowest bits hold the set's size class, and then the certainty. */
enum { SIZE_BITS = 4, SIZE_MASK = (1 << SIZE_BITS) - 1, FLAG_BITS = SIZE_BITS + 2 };
enum { BUCKET_BYTES = BUCKET_SIZE * sizeof(Entry), PAGE_BYTES = 4096 };

bool memo_init(Memo *memo, size_t bytes) {
    size_t buckets = 1;
    while (2 * buckets * BUCKET_BYTES <= bytes) buckets *= 2;
    memo->allocation = calloc(buckets * BUCKET_BYTES + PAGE_BYTES, 1);
    if (!memo->allocation) return false;
    memo->entries = (Entry *)(((uintptr_t)memo->allocation / PAGE_BYTES + 1) * PAGE_BYTES);
#ifdef MADV_HUGEPAGE
    madvise(memo->entries, buckets * BUCKET_BYTES, MADV_HUGEPAGE); /* a hint, so it may fail */
#endif
    memo->bucket_mask = buckets - 1;
    return true;
}

void memo_claim(Memo *memo) {
    const size_t entries = (memo->bucket_mask + 1) * BUCKET_SIZE;
    for (size_t entry = 0; entry < entries; entry += PAGE_BYTES / sizeof(Entry))
        shared_add(&memo->entries[entry].cost, 0);
}

void memo_free(Memo *memo) { free(memo->allocation); }

/* Every bit of the cost reaches the bits that are compared. */
static uint64_t seal_of(Key key, Cost cost) {
    return (key.check ^ (uint64_t)cost << FLAG_BITS ^ (uint64_t)cost) >> FLAG_BITS;
}

static bool holds(const Entry *entry, Key key, Value *value, int *size_class) {
    const uint64_t sealed = (uint64_t)shared_load(&entry->sealed);
    *value = (Value){shared_load(&entry->cost), (Certainty)(sealed >> SIZE_BITS & 3)};
    *size_class = sealed & SIZE_MASK;
    return sealed >> FLAG_BITS == seal_of(key, value->cost);
}

void memo_improve(const Memo *memo, Key key, Value *value) {
    const Entry *bucket = memo_bucket(memo, key);
    Value held;
    for (int way = 0, size_class; way < BUCKET_SIZE; way++) {
        if (holds(&bucket[way], key, &held, &size_class)) {
            *value = better_known(*value, held);
            return;
        }
    }
}

void memo_store(Memo *memo, Key key, Value value, int answer_count) {
    Entry *bucket = memo_bucket(memo, key), *victim = bucket;
    Value held;
    int size_class, smallest = SIZE_MASK + 1;
    /* Large sets cost most to redo, so the smallest gives way. */
    for (int way = 0; way < BUCKET_SIZE; way++) {
        if (holds(&bucket[way], key, &held, &size_class)) {
            value = better_known(value, held);
            victim = &bucket[way];
            break;
        }
        if (size_class < smallest) smallest = size_class, victim = &bucket[way];
    }
    for (size_class = 0; size_class < SIZE_MASK && answer_count >> size_class;) size_class++;
    const uint64_t flags = (uint64_t)value.certainty << SIZE_BITS | (uint64_t)size_class;
    shared_store(&victim->cost, value.cost);
    shared_store(&victim->sealed, (int64_t)(seal_of(key, value.cost) << FLAG_BITS | flags));
}
