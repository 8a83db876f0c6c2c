/* The few things that GCC, Clang and MSVC spell differently. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define X86_64 1
#elif defined(__aarch64__)
#define ARM_64 1
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define ALWAYS_INLINE __forceinline
#define RESTRICT __restrict

static inline int lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#ifdef X86_64
static inline void prefetch(const void *address) {
    _mm_prefetch((const char *)address, _MM_HINT_T0);
}
#else
static inline void prefetch(const void *address) { (void)address; }
#endif
static inline int64_t shared_load(const volatile int64_t *cell) { return *cell; }
static inline void shared_store(volatile int64_t *cell, int64_t value) { *cell = value; }
static inline bool shared_swap(volatile int64_t *cell, int64_t expected, int64_t value) {
    return _InterlockedCompareExchange64(cell, value, expected) == expected;
}
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define RESTRICT restrict

static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline void prefetch(const void *address) { __builtin_prefetch(address); }
static inline int64_t shared_load(const volatile int64_t *cell) {
    return __atomic_load_n(cell, __ATOMIC_ACQUIRE);
}
static inline void shared_store(volatile int64_t *cell, int64_t value) {
    __atomic_store_n(cell, value, __ATOMIC_RELEASE);
}
static inline bool shared_swap(volatile int64_t *cell, int64_t expected, int64_t value) {
    return __sync_bool_compare_and_swap(cell, expected, value);
}
#endif

/* Returns the value before the addition. */
static inline int64_t shared_add(volatile int64_t *cell, int64_t amount) {
    int64_t before;
    do before = shared_load(cell);
    while (!shared_swap(cell, before, before + amount));
    return before;
}

static inline void shared_lower(volatile int64_t *cell, int64_t value) {
    int64_t before;
    do before = shared_load(cell);
    while (value < before && !shared_swap(cell, before, value));
}
