/* One byte for each of 32 guesses, in an AVX2 register. lanes_neon.h has the same operations.
 * They are intrinsics because MSVC does not use AVX2 for plain loops. */
#pragma once

#include <immintrin.h>

#include "base/platform.h"

#if defined(_MSC_VER) && !defined(__clang__)
#define SIMD
static inline bool has_simd(void) {
    int registers[4];
    __cpuid(registers, 1);
    bool system_saves_state = (registers[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    __cpuidex(registers, 7, 0);
    return system_saves_state && (registers[1] >> 5 & 1);
}
#else
#define SIMD __attribute__((target("avx2")))
static inline bool has_simd(void) { return __builtin_cpu_supports("avx2"); }
#endif
#define LANEWISE SIMD static ALWAYS_INLINE

typedef __m256i Bytes;

LANEWISE Bytes load(const uint8_t *bytes) { return _mm256_loadu_si256((const __m256i *)bytes); }
LANEWISE void store(uint8_t *bytes, Bytes a) { _mm256_storeu_si256((__m256i *)bytes, a); }
LANEWISE Bytes all(uint8_t byte) { return _mm256_set1_epi8((char)byte); }
LANEWISE Bytes both(Bytes a, Bytes b) { return _mm256_and_si256(a, b); }
LANEWISE Bytes either(Bytes a, Bytes b) { return _mm256_or_si256(a, b); }
LANEWISE Bytes differing(Bytes a, Bytes b) { return _mm256_xor_si256(a, b); }
LANEWISE Bytes without(Bytes a, Bytes b) { return _mm256_andnot_si256(b, a); }
LANEWISE Bytes plus(Bytes a, Bytes b) { return _mm256_add_epi8(a, b); }
LANEWISE Bytes minus(Bytes a, Bytes b) { return _mm256_sub_epi8(a, b); }
LANEWISE Bytes plus_saturating(Bytes a, Bytes b) { return _mm256_adds_epu8(a, b); }

/* A comparison gives a mask: 0xff, which is -1, where it holds. */
LANEWISE Bytes same(Bytes a, Bytes b) { return _mm256_cmpeq_epi8(a, b); }
LANEWISE Bytes reaches(Bytes a, Bytes cap) { return same(_mm256_min_epu8(a, cap), cap); }
LANEWISE Bytes negative(Bytes a) { return _mm256_cmpgt_epi8(all(0), a); }
LANEWISE uint32_t lane_bits(Bytes mask) { return (uint32_t)_mm256_movemask_epi8(mask); }

/* A 16-bit count for each lane, in the order that unpacking gives. */
typedef struct {
    __m256i low, high;
} Shorts;

LANEWISE Bytes all_shorts(uint16_t value) { return _mm256_set1_epi16((short)value); }

LANEWISE Shorts widened(Bytes a) {
    return (Shorts){_mm256_unpacklo_epi8(a, all(0)), _mm256_unpackhi_epi8(a, all(0))};
}

/* Adds `all_shorts(weight)` where the mask is set, saturating. */
LANEWISE Shorts shorts_plus(Shorts a, Bytes mask, Bytes weight) {
    return (Shorts){_mm256_adds_epu16(a.low, both(_mm256_unpacklo_epi8(mask, mask), weight)),
                    _mm256_adds_epu16(a.high, both(_mm256_unpackhi_epi8(mask, mask), weight))};
}

LANEWISE Bytes shorts_reach(Shorts a, Bytes cap) {
    return _mm256_packs_epi16(_mm256_cmpeq_epi16(_mm256_min_epu16(a.low, cap), cap),
                              _mm256_cmpeq_epi16(_mm256_min_epu16(a.high, cap), cap));
}

LANEWISE void store_shorts(uint16_t *shorts, Shorts a) {
    /* Unpacking works within each 128-bit half, so the quarters need putting back in order. */
    store((uint8_t *)shorts, _mm256_permute2x128_si256(a.low, a.high, 0x20));
    store((uint8_t *)(shorts + 16), _mm256_permute2x128_si256(a.low, a.high, 0x31));
}
