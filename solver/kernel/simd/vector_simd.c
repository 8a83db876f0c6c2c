/* The inner loops for AVX2 and NEON. They are used only once the processor says that it can. */
#include "simd/vector_loops.h"

#if defined(X86_64) || defined(ARM_64)
#ifdef X86_64
#include "simd/lanes_avx2.h"
#else
#include "simd/lanes_neon.h"
#endif

/* Each tile's digit: 2 if it is green. Otherwise it is 1 if the answer's tiles that are not green
 * hold more copies of its letter than the guess's earlier ones ask for. */
LANEWISE void tile_digits(const GuessBlock *guesses, const Bytes *answer, int length,
                          Bytes *digits) {
    Bytes letters[MAX_LENGTH], green[MAX_LENGTH];
    for (int at = 0; at < length; at++) {
        letters[at] = load(guesses->letters[at]);
        green[at] = same(letters[at], answer[at]);
    }
    for (int at = 0; at < length; at++) {
        /* A mask is -1, so this counts downwards. */
        Bytes spare = all(0);
        for (int other = 0; other < length; other++) {
            if (other == at) continue;
            Bytes copies = same(letters[at], answer[other]);
            if (other < at) copies = minus(copies, same(letters[at], letters[other]));
            spare = plus(spare, without(copies, green[other]));
        }
        const Bytes yellow = without(negative(spare), green[at]);
        digits[at] = either(both(green[at], all(2)), both(yellow, all(1)));
    }
}

LANEWISE void feedback_of_length(const GuessBlock *guesses, int blocks, const Word *answer,
                                 int length, uint8_t *cells) {
    Bytes letters[MAX_LENGTH], digits[MAX_LENGTH];
    for (int at = 0; at < length; at++) letters[at] = all(answer->letters[at]);
    for (int block = 0; block < blocks; block++, cells += LANES * cell_bytes(length)) {
        tile_digits(&guesses[block], letters, length, digits);
        if (is_wide(length)) {
            Pattern patterns[LANES] = {0};
            for (int at = length; at--;) {
                uint8_t digit[LANES];
                store(digit, digits[at]);
                for (int lane = 0; lane < LANES; lane++)
                    patterns[lane] = 3 * patterns[lane] + digit[lane];
            }
            memcpy(cells, patterns, sizeof patterns);
        } else {
            Bytes sum = all(0);
            for (int at = length; at--;) sum = plus(plus(sum, sum), plus(sum, digits[at]));
            store(cells, sum);
        }
    }
}

SIMD static void feedback(const GuessBlock *guesses, int blocks, const Word *answer,
                          uint8_t *cells) {
    /* With a constant length the compiler unrolls the loops. */
    if (answer->length == USUAL_LENGTH)
        feedback_of_length(guesses, blocks, answer, USUAL_LENGTH, cells);
    else feedback_of_length(guesses, blocks, answer, answer->length, cells);
}

/* Saturating collision counts. A scan uses the bytes if its cap fits one, and else the shorts. */
typedef struct {
    Bytes bytes;
    Shorts shorts;
} Counts;

LANEWISE Counts add_row(Counts counts, Bytes repeated, Bytes weight, bool shorts) {
    if (shorts) counts.shorts = shorts_plus(counts.shorts, repeated, weight);
    else counts.bytes = plus_saturating(counts.bytes, both(repeated, weight));
    return counts;
}

LANEWISE Bytes spread(uint32_t value, bool shorts) {
    return shorts ? all_shorts((uint16_t)value)
                  : all((uint8_t)(value > UINT8_MAX ? UINT8_MAX : value));
}

/* Joins two comparisons: into a mask, or into the negated count of the matches. */
LANEWISE Bytes join(Bytes one, Bytes other, bool counting) {
    return counting ? plus(one, other) : either(one, other);
}

LANEWISE Bytes matches(Bytes row, Bytes one, Bytes two, bool counting) {
    return join(same(row, one), same(row, two), counting);
}

LANEWISE Bytes collides(Bytes matched, Bytes crowd, bool counting) {
    return counting ? reaches(minus(all(0), matched), crowd) : matched;
}

LANEWISE int scan_with(Scan *scan, int block, bool shorts, bool counting) {
    Bytes seen[MAX_PAIRWISE], weights[MAX_PAIRWISE];
    const Bytes cap = spread(scan->cap, shorts), crowd = spread(scan->crowd, false);
    const uint8_t *const *rows = scan->rows;
    const int row_count = scan->row_count;
    for (int row = 0; row < row_count; row++) weights[row] = spread(scan->weights[row], shorts);

    for (; block < scan->block_count; block++) {
        uint32_t alive = scan->legal ? scan->legal[block] : UINT32_MAX;
        const size_t offset = (size_t)block * LANES;
        Counts counts = {all(0), widened(all(0))};
        for (int row = 0; alive && row < row_count; row += ROW_STEP) {
            const Bytes a = load(rows[row] + offset), b = load(rows[row + 1] + offset),
                        c = load(rows[row + 2] + offset), d = load(rows[row + 3] + offset);
            for (int next = row; next < row + ROW_STEP; next++)
                prefetch(rows[next] + offset + 4 * LANES);
            Bytes a_repeats = all(0), b_repeats = same(b, a),
                  c_repeats = matches(c, a, b, counting),
                  d_repeats = join(matches(d, a, b, counting), same(d, c), counting);
            for (int earlier = 0; earlier < row; earlier += 2) {
                const Bytes one = seen[earlier], two = seen[earlier + 1];
                a_repeats = join(a_repeats, matches(a, one, two, counting), counting);
                b_repeats = join(b_repeats, matches(b, one, two, counting), counting);
                c_repeats = join(c_repeats, matches(c, one, two, counting), counting);
                d_repeats = join(d_repeats, matches(d, one, two, counting), counting);
            }
            seen[row] = a, seen[row + 1] = b, seen[row + 2] = c, seen[row + 3] = d;
            counts = add_row(counts, collides(a_repeats, crowd, counting), weights[row], shorts);
            counts =
                add_row(counts, collides(b_repeats, crowd, counting), weights[row + 1], shorts);
            counts =
                add_row(counts, collides(c_repeats, crowd, counting), weights[row + 2], shorts);
            counts =
                add_row(counts, collides(d_repeats, crowd, counting), weights[row + 3], shorts);
            alive &=
                ~lane_bits(shorts ? shorts_reach(counts.shorts, cap) : reaches(counts.bytes, cap));
        }
        if (alive) {
            scan->found = alive;
            store_shorts(scan->collisions, shorts ? counts.shorts : widened(counts.bytes));
            break;
        }
    }
    return block;
}

SIMD static int scan_pairwise(Scan *scan, int block) {
    if (scan->wide) return scan_wide_pairs(scan, block);
    /* Constant arguments give each case a loop of its own. */
    const bool shorts = scan->cap > UINT8_MAX;
    if (scan->crowd > 1)
        return shorts ? scan_with(scan, block, true, true) : scan_with(scan, block, false, true);
    return shorts ? scan_with(scan, block, true, false) : scan_with(scan, block, false, false);
}

LANEWISE int first_in_each(const Bits *chunks, int chunk_size, int chunk_count,
                           const uint16_t *listed, int count) {
    for (int chunk = 0; chunk < chunk_count; chunk++, chunks += chunk_size) {
        Bytes common = all(0xff);
        for (int index = 0; index < count; index++)
            common = both(common, load(chunks[listed[index]].bytes));
        const uint32_t lanes = ~lane_bits(same(common, all(0)));
        if (!lanes) continue;
        Bits bits;
        store(bits.bytes, common);
        const int lane = lowest_bit(lanes);
        return 8 * (chunk * LANES + lane) + lowest_bit(bits.bytes[lane]);
    }
    return NO_GUESS;
}

SIMD static int first_in_all(const Bits *chunks, int chunk_size, int chunk_count,
                             const uint16_t *listed, int count) {
    if (count == 2 * USUAL_LENGTH)
        return first_in_each(chunks, chunk_size, chunk_count, listed, 2 * USUAL_LENGTH);
    return first_in_each(chunks, chunk_size, chunk_count, listed, count);
}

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
