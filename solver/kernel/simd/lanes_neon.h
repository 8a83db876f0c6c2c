/* One byte for each of 32 guesses, in two NEON registers. lanes_avx2.h describes the operations. */
#pragma once

#include <arm_neon.h>

#include "base/platform.h"

#define SIMD
#define LANEWISE static ALWAYS_INLINE

/* Every 64-bit ARM processor has NEON. */
static inline bool has_simd(void) { return true; }

typedef struct {
    uint8x16_t low, high;
} Bytes;

#define ON_BOTH_HALVES(operation, a, b) (Bytes){operation(a.low, b.low), operation(a.high, b.high)}

LANEWISE Bytes load(const uint8_t *bytes) { return (Bytes){vld1q_u8(bytes), vld1q_u8(bytes + 16)}; }
LANEWISE void store(uint8_t *bytes, Bytes a) {
    vst1q_u8(bytes, a.low), vst1q_u8(bytes + 16, a.high);
}
LANEWISE Bytes all(uint8_t byte) { return (Bytes){vdupq_n_u8(byte), vdupq_n_u8(byte)}; }
LANEWISE Bytes both(Bytes a, Bytes b) { return ON_BOTH_HALVES(vandq_u8, a, b); }
LANEWISE Bytes either(Bytes a, Bytes b) { return ON_BOTH_HALVES(vorrq_u8, a, b); }
LANEWISE Bytes differing(Bytes a, Bytes b) { return ON_BOTH_HALVES(veorq_u8, a, b); }
LANEWISE Bytes without(Bytes a, Bytes b) { return ON_BOTH_HALVES(vbicq_u8, a, b); }
LANEWISE Bytes plus(Bytes a, Bytes b) { return ON_BOTH_HALVES(vaddq_u8, a, b); }
LANEWISE Bytes minus(Bytes a, Bytes b) { return ON_BOTH_HALVES(vsubq_u8, a, b); }
LANEWISE Bytes plus_saturating(Bytes a, Bytes b) { return ON_BOTH_HALVES(vqaddq_u8, a, b); }
LANEWISE Bytes same(Bytes a, Bytes b) { return ON_BOTH_HALVES(vceqq_u8, a, b); }
LANEWISE Bytes reaches(Bytes a, Bytes cap) { return ON_BOTH_HALVES(vcgeq_u8, a, cap); }
LANEWISE Bytes negative(Bytes a) { return reaches(a, all(0x80)); }

LANEWISE uint32_t lane_bits(Bytes mask) {
    /* Each lane keeps its own bit, and three pairwise sums gather eight lanes into a byte. */
    static const uint8_t OWN_BIT[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t own_bit = vld1q_u8(OWN_BIT);
    uint8x16_t sums = vpaddq_u8(vandq_u8(mask.low, own_bit), vandq_u8(mask.high, own_bit));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
}

typedef struct {
    uint16x8_t a, b, c, d;
} Shorts;

LANEWISE Bytes all_shorts(uint16_t value) {
    const uint8x16_t half = vreinterpretq_u8_u16(vdupq_n_u16(value));
    return (Bytes){half, half};
}

LANEWISE Shorts widened(Bytes a) {
    return (Shorts){vmovl_u8(vget_low_u8(a.low)), vmovl_high_u8(a.low),
                    vmovl_u8(vget_low_u8(a.high)), vmovl_high_u8(a.high)};
}

LANEWISE uint16x8_t plus_masked(uint16x8_t counts, uint8x16_t doubled_mask, Bytes weight) {
    return vqaddq_u16(counts, vreinterpretq_u16_u8(vandq_u8(doubled_mask, weight.low)));
}

LANEWISE Shorts shorts_plus(Shorts counts, Bytes mask, Bytes weight) {
    return (Shorts){plus_masked(counts.a, vzip1q_u8(mask.low, mask.low), weight),
                    plus_masked(counts.b, vzip2q_u8(mask.low, mask.low), weight),
                    plus_masked(counts.c, vzip1q_u8(mask.high, mask.high), weight),
                    plus_masked(counts.d, vzip2q_u8(mask.high, mask.high), weight)};
}

LANEWISE uint8x16_t pair_reaches(uint16x8_t first, uint16x8_t second, Bytes cap) {
    const uint16x8_t limit = vreinterpretq_u16_u8(cap.low);
    return vcombine_u8(vmovn_u16(vcgeq_u16(first, limit)), vmovn_u16(vcgeq_u16(second, limit)));
}

LANEWISE Bytes shorts_reach(Shorts counts, Bytes cap) {
    return (Bytes){pair_reaches(counts.a, counts.b, cap), pair_reaches(counts.c, counts.d, cap)};
}

LANEWISE void store_shorts(uint16_t *shorts, Shorts counts) {
    vst1q_u16(shorts, counts.a);
    vst1q_u16(shorts + 8, counts.b);
    vst1q_u16(shorts + 16, counts.c);
    vst1q_u16(shorts + 24, counts.d);
}
