/* The loops for AVX2 and NEON, with those of a batch. They run if the processor has them. */
#include "simd/vector.h"

#if defined(X86_64) || defined(ARM_64)

#ifdef X86_64
#include "simd/lanes_avx2.h"
#else
#include "simd/lanes_neon.h"
#endif
#include "simd/loops.h"

/* A number for each set of a batch, lowest bit first. */
typedef struct {
    Bytes bits[SCORE_BITS];
} Numbers;

enum { ADDED_AT_ONCE = 8 };

/* Adds two bits to a digit, and returns the carry. */
LANEWISE Bytes add_bits(Bytes *digit, Bytes one, Bytes two) {
    const Bytes odd = differing(one, two), carry = either(both(one, two), both(odd, *digit));
    *digit = differing(odd, *digit);
    return carry;
}

/* Reads a mark and clears it. */
LANEWISE Bytes take(Bits *marks, const uint8_t *pattern) {
    const Bytes mark = load(marks[*pattern].bytes);
    store(marks[*pattern].bytes, all(0));
    return mark;
}

LANEWISE Bytes add_four(Numbers *sum, Bits *marks, const uint8_t *patterns) {
    const Bytes twos = add_bits(&sum->bits[0], take(marks, patterns), take(marks, patterns + 1));
    const Bytes more =
        add_bits(&sum->bits[0], take(marks, patterns + 2), take(marks, patterns + 3));
    return add_bits(&sum->bits[1], twos, more);
}

/* Counts each set's marks, from one for the sets in `start`, and clears them. It may run on past
 * the last pattern, since all the marks are clear by then. */
LANEWISE Numbers count_marks(Bits *marks, const uint8_t *patterns, int count, Bytes start) {
    Numbers sum;
    for (int bit = 0; bit < SCORE_BITS; bit++) sum.bits[bit] = bit ? all(0) : start;
    for (const uint8_t *next = patterns; next < patterns + count; next += ADDED_AT_ONCE) {
        const Bytes fours = add_four(&sum, marks, next);
        Bytes carry = add_bits(&sum.bits[2], fours, add_four(&sum, marks, next + 4));
        for (int bit = 3; bit < SCORE_BITS; bit++) carry = add_bits(&sum.bits[bit], carry, all(0));
    }
    return sum;
}

/* The sets where the guess has as many of the demanded features as there are. */
LANEWISE Bytes where_legal(const Batch *batch, int column) {
    const uint16_t *features = features_of(batch->vocabulary, batch->words[column]);
    Bytes met[DEMAND_BITS], legal = all(0xff);
    for (int bit = 0; bit < DEMAND_BITS; bit++) met[bit] = all(0);
    for (int index = 0; index < batch->vocabulary->word_features; index += 2) {
        Bytes carry = add_bits(&met[0], load(batch->demanding[features[index]].bytes),
                               load(batch->demanding[features[index + 1]].bytes));
        for (int bit = 1; bit < DEMAND_BITS; bit++) carry = add_bits(&met[bit], carry, all(0));
    }
    for (int bit = 0; bit < DEMAND_BITS; bit++)
        legal = without(legal, differing(met[bit], load(batch->demand_count[bit].bytes)));
    return legal;
}

LANEWISE void score_column(Batch *batch, int column, Bits *marks) {
    const Columns *columns = batch->columns;
    const Bytes inside = column < columns->row_count ? load(batch->holding[column].bytes) : all(0);
    const Numbers score = count_marks(marks, columns->patterns + columns->starts[column],
                                      group_count(columns, column), inside);
    Bytes higher = all(0);
    for (int bit = 0; bit < SCORE_BITS; bit++) {
        const Bytes differ = differing(score.bits[bit], load(batch->best[bit].bytes));
        higher = either(both(differ, score.bits[bit]), without(higher, differ));
    }
    if (batch->demanding) higher = both(higher, where_legal(batch, column));
    if (lane_bits(same(higher, all(0))) == UINT32_MAX) return;
    for (int bit = 0; bit < SCORE_BITS; bit++) {
        uint8_t *best = batch->best[bit].bytes;
        store(best, either(both(higher, score.bits[bit]), without(load(best), higher)));
    }
}

/* Each pattern of a guess is marked with the sets that have an answer with that pattern. */
SIMD static void best_scores(Batch *batch, const int32_t *columns, int count) {
    const size_t rows = batch->columns->row_count;
    const Bits *holding = batch->holding;
    Bits *marks = batch->marks;
    for (const int32_t *next = columns; next < columns + count; next += COLUMNS_AT_ONCE) {
        const uint8_t *cells[COLUMNS_AT_ONCE];
        for (int lane = 0; lane < COLUMNS_AT_ONCE; lane++)
            cells[lane] = column_cells(batch->columns, next[lane]);
        for (size_t row = 0; row < rows; row++) {
            const Bytes sets = load(holding[row].bytes);
            for (int lane = 0; lane < COLUMNS_AT_ONCE; lane++) {
                uint8_t *mark = marks[lane * MARK_ROOM + cells[lane][row]].bytes;
                store(mark, either(load(mark), sets));
            }
        }
        for (int lane = 0; lane < COLUMNS_AT_ONCE; lane++)
            score_column(batch, next[lane], marks + lane * MARK_ROOM);
    }
}

SIMD static int find_all(const uint8_t *bytes, int count, uint8_t value, int32_t *places) {
    int found = 0;
    for (int first = 0; first < count; first += 2 * LANES) {
        uint64_t bits = lane_bits(same(load(bytes + first), all(value))) |
                        (uint64_t)lane_bits(same(load(bytes + first + LANES), all(value))) << LANES;
        if (count - first < 2 * LANES) bits &= ((uint64_t)1 << (count - first)) - 1;
        for (; bits; bits &= bits - 1) places[found++] = first + lowest_bit(bits);
    }
    return found;
}

static const Vector SIMD_VECTOR = {feedback, scan_pairwise, first_in_all, best_scores, find_all};

const Vector *fastest_vector(void) { return has_simd() ? &SIMD_VECTOR : &PORTABLE_VECTOR; }
#else
const Vector *fastest_vector(void) { return &PORTABLE_VECTOR; }
#endif
