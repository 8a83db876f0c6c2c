/* One byte for each of 32 guesses, in loops that a compiler vectorises as well as it can.
 * lanes_avx2.h describes the operations. */
#pragma once

#include <string.h>

#include "simd/vector.h"

#define SIMD
#define LANEWISE static ALWAYS_INLINE

typedef struct {
    uint8_t at[LANES];
} Bytes;

typedef struct {
    uint16_t at[LANES];
} Shorts;

#define RETURN_EACH(Lanes, value)                                                                  \
    Lanes result;                                                                                  \
    for (int lane = 0; lane < LANES; lane++) result.at[lane] = (value);                            \
    return result
#define ON_BOTH(sign) RETURN_EACH(Bytes, a.at[lane] sign b.at[lane])

LANEWISE Bytes load(const uint8_t *bytes) { RETURN_EACH(Bytes, bytes[lane]); }
LANEWISE void store(uint8_t *bytes, Bytes a) { memcpy(bytes, &a, sizeof a); }
LANEWISE Bytes all(uint8_t byte) { RETURN_EACH(Bytes, byte); }
LANEWISE Bytes both(Bytes a, Bytes b) { ON_BOTH(&); }
LANEWISE Bytes either(Bytes a, Bytes b) { ON_BOTH(|); }
LANEWISE Bytes without(Bytes a, Bytes b) { ON_BOTH(& ~); }
LANEWISE Bytes plus(Bytes a, Bytes b) { ON_BOTH(+); }
LANEWISE Bytes minus(Bytes a, Bytes b) { ON_BOTH(-); }
LANEWISE Bytes same(Bytes a, Bytes b) { RETURN_EACH(Bytes, -(a.at[lane] == b.at[lane])); }
LANEWISE Bytes reaches(Bytes a, Bytes cap) { RETURN_EACH(Bytes, -(a.at[lane] >= cap.at[lane])); }
LANEWISE Bytes negative(Bytes a) { return reaches(a, all(0x80)); }
LANEWISE Bytes plus_saturating(Bytes a, Bytes b) {
    return either(plus(a, b), without(all(0xff), reaches(plus(a, b), a)));
}

LANEWISE uint32_t lane_bits(Bytes mask) {
    uint32_t bits = 0;
    for (int lane = 0; lane < LANES; lane++) bits |= (uint32_t)(mask.at[lane] & 1) << lane;
    return bits;
}

LANEWISE Bytes all_shorts(uint16_t value) { RETURN_EACH(Bytes, value >> lane % 2 * 8); }
LANEWISE uint16_t any_short(Bytes shorts) { return shorts.at[0] | shorts.at[1] << 8; }
LANEWISE Shorts widened(Bytes a) { RETURN_EACH(Shorts, a.at[lane]); }
LANEWISE void store_shorts(uint16_t *shorts, Shorts a) { memcpy(shorts, &a, sizeof a); }
LANEWISE Bytes shorts_reach(Shorts a, Bytes cap) {
    RETURN_EACH(Bytes, -(a.at[lane] >= any_short(cap)));
}

LANEWISE Shorts shorts_plus(Shorts a, Bytes mask, Bytes weight) {
    const uint16_t amount = any_short(weight), most = UINT16_MAX - amount;
    RETURN_EACH(Shorts,
                mask.at[lane] ? (a.at[lane] < most ? a.at[lane] : most) + amount : a.at[lane]);
}
