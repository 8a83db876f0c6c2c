/* The inner loops for AVX2. Only these functions use it, and only once the processor says so. */
#include "vector_loops.h"

#ifdef X86_64
#include <immintrin.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define AVX2
static bool has_avx2(void) {
    int registers[4];
    __cpuid(registers, 1);
    bool system_saves_state = (registers[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    __cpuidex(registers, 7, 0);
    return system_saves_state && (registers[1] >> 5 & 1);
}
#else
#define AVX2 __attribute__((target("avx2")))
static bool has_avx2(void) { return __builtin_cpu_supports("avx2"); }
#endif

#define LOAD(address) _mm256_loadu_si256((const __m256i *)(address))
#define SAME _mm256_cmpeq_epi8
#define OR _mm256_or_si256
#define AND _mm256_and_si256

AVX2 static void feedback(const GuessBlock *guesses, int blocks, const Word *answer,
                          uint8_t *patterns) {
    feedback_blocks(guesses, blocks, answer, patterns);
}

/* Saturating collision counts: bytes in `low` alone, or 16-bit counts in both halves. */
typedef struct {
    __m256i low, high;
} Counts;

AVX2 static ALWAYS_INLINE Counts add_row(Counts counts, __m256i repeated, __m256i weight,
                                         bool shorts) {
    if (!shorts) {
        counts.low = _mm256_adds_epu8(counts.low, AND(repeated, weight));
        return counts;
    }
    __m256i low = _mm256_unpacklo_epi8(repeated, repeated);
    __m256i high = _mm256_unpackhi_epi8(repeated, repeated);
    counts.low = _mm256_adds_epu16(counts.low, AND(low, weight));
    counts.high = _mm256_adds_epu16(counts.high, AND(high, weight));
    return counts;
}

AVX2 static ALWAYS_INLINE uint32_t lanes_under(Counts counts, __m256i cap, bool shorts) {
    __m256i reached =
        shorts ? _mm256_packs_epi16(_mm256_cmpeq_epi16(_mm256_min_epu16(counts.low, cap), cap),
                                  _mm256_cmpeq_epi16(_mm256_min_epu16(counts.high, cap), cap))
             : SAME(_mm256_min_epu8(counts.low, cap), cap);
    return ~(uint32_t)_mm256_movemask_epi8(reached);
}

AVX2 static ALWAYS_INLINE void store_counts(Counts counts, uint16_t *collisions, bool shorts) {
    if (!shorts) {
        counts.high = _mm256_unpackhi_epi8(counts.low, _mm256_setzero_si256());
        counts.low = _mm256_unpacklo_epi8(counts.low, _mm256_setzero_si256());
    }
    /* Unpacking works within each 128-bit half, so the quarters need putting back in order. */
    __m256i *halves = (__m256i *)collisions;
    _mm256_storeu_si256(halves, _mm256_permute2x128_si256(counts.low, counts.high, 0x20));
    _mm256_storeu_si256(halves + 1, _mm256_permute2x128_si256(counts.low, counts.high, 0x31));
}

AVX2 static ALWAYS_INLINE __m256i spread(uint32_t value, bool shorts) {
    return shorts ? _mm256_set1_epi16((short)value)
                : _mm256_set1_epi8((char)(value > UINT8_MAX ? UINT8_MAX : value));
}

#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

AVX2 static ALWAYS_INLINE __m256i count_bits(__m256i bytes) {
    const __m256i in_nibble = TABLE(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    return _mm256_add_epi8(_mm256_shuffle_epi8(in_nibble, AND(bytes, nibble)),
                           _mm256_shuffle_epi8(in_nibble, AND(_mm256_srli_epi16(bytes, 4), nibble)));
}

AVX2 static ALWAYS_INLINE int scan_with(Scan *scan, int block, bool shorts) {
    __m256i seen[MAX_PAIRWISE], weights[MAX_PAIRWISE];
    const __m256i cap = spread(scan->cap, shorts);
    const uint8_t *const *rows = scan->rows;
    const int row_count = scan->row_count;
    for (int row = 0; row < row_count; row++) weights[row] = spread(scan->weights[row], shorts);

    for (; block < scan->block_count; block++) {
        uint32_t alive = scan->legal ? scan->legal[block] : UINT32_MAX;
        const size_t offset = (size_t)block * LANES;
        Counts counts = {_mm256_setzero_si256(), _mm256_setzero_si256()};
        for (int row = 0; alive && row < row_count; row += ROW_STEP) {
            const __m256i a = LOAD(rows[row] + offset), b = LOAD(rows[row + 1] + offset),
                          c = LOAD(rows[row + 2] + offset), d = LOAD(rows[row + 3] + offset);
            for (int next = row; next < row + ROW_STEP; next++)
                prefetch(rows[next] + offset + 4 * LANES);
            __m256i a_repeats = _mm256_setzero_si256(), b_repeats = SAME(b, a),
                    c_repeats = OR(SAME(c, a), SAME(c, b)),
                    d_repeats = OR(OR(SAME(d, a), SAME(d, b)), SAME(d, c));
            for (int earlier = 0; earlier < row; earlier += 2) {
                const __m256i one = seen[earlier], two = seen[earlier + 1];
                a_repeats = OR(a_repeats, OR(SAME(a, one), SAME(a, two)));
                b_repeats = OR(b_repeats, OR(SAME(b, one), SAME(b, two)));
                c_repeats = OR(c_repeats, OR(SAME(c, one), SAME(c, two)));
                d_repeats = OR(d_repeats, OR(SAME(d, one), SAME(d, two)));
            }
            seen[row] = a, seen[row + 1] = b, seen[row + 2] = c, seen[row + 3] = d;
            counts = add_row(counts, a_repeats, weights[row], shorts);
            counts = add_row(counts, b_repeats, weights[row + 1], shorts);
            counts = add_row(counts, c_repeats, weights[row + 2], shorts);
            counts = add_row(counts, d_repeats, weights[row + 3], shorts);
            alive &= lanes_under(counts, cap, shorts);
        }
        if (alive) {
            scan->found = alive;
            store_counts(counts, scan->collisions, shorts);
            break;
        }
    }
    return block;
}

AVX2 static int scan_pairwise(Scan *scan, int block) {
    if (scan->wide) return scan_wide_pairs(scan, block);
    return scan->cap > UINT8_MAX ? scan_with(scan, block, true) : scan_with(scan, block, false);
}

/* One bit for each label seen, and a count of the rows with a rare pattern. */
typedef struct {
    __m256i a, b, c, d, rare;
} Marks;

AVX2 static ALWAYS_INLINE Marks mark(Marks marks, __m256i labels) {
    const __m256i low = TABLE(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0),
                  high = TABLE(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
    /* A shuffle gives zero where the top bit is set, which tells the two halves apart. */
    const __m256i flipped = _mm256_xor_si256(labels, _mm256_set1_epi8(-128));
    return (Marks){
        OR(marks.a, _mm256_shuffle_epi8(low, labels)),
        OR(marks.b, _mm256_shuffle_epi8(high, labels)),
        OR(marks.c, _mm256_shuffle_epi8(low, flipped)),
        OR(marks.d, _mm256_shuffle_epi8(high, flipped)),
        _mm256_sub_epi8(marks.rare, SAME(labels, _mm256_set1_epi8(RARE_LABEL))),
    };
}

AVX2 static ALWAYS_INLINE uint32_t more_patterns_than(Marks marks, int most) {
    marks.b = _mm256_andnot_si256(_mm256_set1_epi8(-128), marks.b); /* the rare label's bit */
    __m256i patterns = _mm256_add_epi8(_mm256_add_epi8(count_bits(marks.a), count_bits(marks.b)),
                                       _mm256_add_epi8(count_bits(marks.c), count_bits(marks.d)));
    patterns = _mm256_add_epi8(patterns, marks.rare);
    return ~lanes_under((Counts){patterns, patterns}, spread(most + 1, false), false);
}

AVX2 static uint64_t sieve(const uint8_t *strip, const int32_t *rows, int count, int most,
                           size_t next) {
    const __m256i zero = _mm256_setzero_si256();
    Marks left = {zero, zero, zero, zero, zero}, right = left;
    for (int row = 0; row < count; row++) {
        const uint8_t *labels = strip + (size_t)rows[row] * STRIP;
        prefetch(labels + next);
        left = mark(left, LOAD(labels));
    }
    for (int row = 0; row < count; row++)
        right = mark(right, LOAD(strip + (size_t)rows[row] * STRIP + LANES));
    return more_patterns_than(left, most) | (uint64_t)more_patterns_than(right, most) << LANES;
}

static const Vector AVX2_VECTOR = {feedback, scan_pairwise, sieve};

const Vector *fastest_vector(void) { return has_avx2() ? &AVX2_VECTOR : &PORTABLE_VECTOR; }
#else
const Vector *fastest_vector(void) { return &PORTABLE_VECTOR; }
#endif
