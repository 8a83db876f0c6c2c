/* The inner loops for AVX2 and NEON. They are used only once the processor says that it can. */
#include "vector_loops.h"

#if defined(X86_64) || defined(ARM_64)
#ifdef X86_64
#include "lanes_avx2.h"
#else
#include "lanes_neon.h"
#endif

/* Each tile's digit: 2 if it is green. Otherwise it is 1 if the answer's tiles that are not green
 * hold more copies of its letter than the guess's earlier ones ask for. */
LANEWISE void tile_digits(const GuessBlock *guesses, const Bytes *answer, int length, Bytes *digits) {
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
                for (int lane = 0; lane < LANES; lane++) patterns[lane] = 3 * patterns[lane] + digit[lane];
            }
            memcpy(cells, patterns, sizeof patterns);
        } else {
            Bytes sum = all(0);
            for (int at = length; at--;) sum = plus(plus(sum, sum), plus(sum, digits[at]));
            store(cells, sum);
        }
    }
}

SIMD static void feedback(const GuessBlock *guesses, int blocks, const Word *answer, uint8_t *cells) {
    /* With a constant length the compiler unrolls the loops. */
    if (answer->length == USUAL_LENGTH) feedback_of_length(guesses, blocks, answer, USUAL_LENGTH, cells);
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
    return shorts ? all_shorts((uint16_t)value) : all((uint8_t)(value > UINT8_MAX ? UINT8_MAX : value));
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
            Bytes a_repeats = all(0), b_repeats = same(b, a), c_repeats = matches(c, a, b, counting),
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
            counts = add_row(counts, collides(b_repeats, crowd, counting), weights[row + 1], shorts);
            counts = add_row(counts, collides(c_repeats, crowd, counting), weights[row + 2], shorts);
            counts = add_row(counts, collides(d_repeats, crowd, counting), weights[row + 3], shorts);
            alive &= ~lane_bits(shorts ? shorts_reach(counts.shorts, cap) : reaches(counts.bytes, cap));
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

/* One bit for each label seen, and a count of the rows with a rare pattern. */
typedef struct {
    Bytes a, b, c, d, rare;
} Marks;

LANEWISE Marks mark(Marks marks, Bytes labels) {
    static const uint8_t LOW[16] = {1, 2, 4, 8, 16, 32, 64, 128},
                         HIGH[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    /* A look-up gives zero where the top bit is set, which tells the two halves apart. */
    const Bytes flipped = plus(labels, all(0x80));
    return (Marks){
        either(marks.a, look_up(LOW, labels)),
        either(marks.b, look_up(HIGH, labels)),
        either(marks.c, look_up(LOW, flipped)),
        either(marks.d, look_up(HIGH, flipped)),
        minus(marks.rare, same(labels, all(RARE_LABEL))),
    };
}

LANEWISE uint32_t more_patterns_than(Marks marks, int most) {
    marks.b = without(marks.b, all(0x80)); /* That is the rare label's bit. */
    const Bytes labelled = plus(plus(count_bits(marks.a), count_bits(marks.b)),
                                plus(count_bits(marks.c), count_bits(marks.d)));
    return lane_bits(reaches(plus(labelled, marks.rare), spread(most + 1, false)));
}

SIMD static uint64_t sieve(const uint8_t *strip, const int32_t *rows, int count, int most,
                           size_t next) {
    const Bytes zero = all(0);
    Marks left = {zero, zero, zero, zero, zero}, right = left;
    for (int row = 0; row < count; row++) {
        const uint8_t *labels = strip + (size_t)rows[row] * STRIP;
        prefetch(labels + next);
        left = mark(left, load(labels));
    }
    for (int row = 0; row < count; row++)
        right = mark(right, load(strip + (size_t)rows[row] * STRIP + LANES));
    return more_patterns_than(left, most) | (uint64_t)more_patterns_than(right, most) << LANES;
}

static const Vector SIMD_VECTOR = {feedback, scan_pairwise, sieve};

const Vector *fastest_vector(void) { return has_simd() ? &SIMD_VECTOR : &PORTABLE_VECTOR; }
#else
const Vector *fastest_vector(void) { return &PORTABLE_VECTOR; }
#endif
