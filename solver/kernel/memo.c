#include "memo.h"

#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* An entry's data, from the low bits up: the set's size class, the certainty, the cost. */
enum { SIZE_BITS = 4, SIZE_MASK = (1 << SIZE_BITS) - 1, COST_SHIFT = SIZE_BITS + 2 };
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
        shared_add(&memo->entries[entry].data, 0);
}

void memo_free(Memo *memo) { free(memo->allocation); }

static bool holds(const Entry *entry, Key key, int64_t *data) {
    *data = shared_load(&entry->data);
    return (uint64_t)(shared_load(&entry->sealed) ^ *data) == key.check;
}

static Value value_of(int64_t data) {
    return (Value){data >> COST_SHIFT, (Certainty)(data >> SIZE_BITS & 3)};
}

void memo_improve(const Memo *memo, Key key, Value *value) {
    const Entry *bucket = memo_bucket(memo, key);
    int64_t data;
    for (int way = 0; way < BUCKET_SIZE; way++) {
        if (holds(&bucket[way], key, &data)) {
            *value = better_known(*value, value_of(data));
            return;
        }
    }
}

void memo_store(Memo *memo, Key key, Value value, int answer_count) {
    Entry *bucket = memo_bucket(memo, key), *victim = bucket;
    int64_t data, smallest = SIZE_MASK + 1;
    /* Large sets cost most to redo, so the smallest gives way. */
    for (int way = 0; way < BUCKET_SIZE; way++) {
        if (holds(&bucket[way], key, &data)) {
            value = better_known(value, value_of(data));
            victim = &bucket[way];
            break;
        }
        if ((data & SIZE_MASK) < smallest) smallest = data & SIZE_MASK, victim = &bucket[way];
    }
    int size_class = 0;
    while (size_class < SIZE_MASK && answer_count >> size_class) size_class++;
    data = value.cost << COST_SHIFT | (int64_t)value.certainty << SIZE_BITS | size_class;
    shared_store(&victim->data, data);
    shared_store(&victim->sealed, (int64_t)key.check ^ data);
}
