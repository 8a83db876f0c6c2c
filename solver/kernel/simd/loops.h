/* The inner loops, in the operations of whichever lanes_*.h was included before this. */
#pragma once

#include "simd/vector.h"

/* Each tile's digit: 2 if it is green. Otherwise it is 1 if the answer's tiles that are not green
 * hold more copies of its letter than the guess's earlier ones ask for. */
LANEWISE void tile_digits(const GuessBlock *guesses, const Bytes *answer, int length,
                          Bytes *digits) {
    /* Where a tile is green, `held` and `asked` have a code that no letter has. */
    Bytes green[MAX_LENGTH], held[MAX_LENGTH], asked[MAX_LENGTH];
    for (int at = 0; at < length; at++) {
        green[at] = same(load(guesses->letters[at]), answer[at]);
        held[at] = either(answer[at], green[at]);
        asked[at] = either(load(guesses->letters[at]), green[at]);
    }
    for (int at = 0; at < length; at++) {
        /* A mask is -1, so this counts downwards. */
        Bytes spare = all(0);
        for (int other = 0; other < length; other++)
            spare = plus(spare, same(asked[at], held[other]));
        for (int other = 0; other < at; other++)
            spare = minus(spare, same(asked[at], asked[other]));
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
        /* A byte holds the digits of five tiles. */
        uint8_t parts[3][LANES];
        for (int part = 0; part < (is_wide(length) ? 3 : 1); part++) {
            Bytes sum = all(0);
            for (int at = 5 * part + 5 < length ? 5 * part + 5 : length; at-- > 5 * part;)
                sum = plus(plus(sum, sum), plus(sum, digits[at]));
            store(is_wide(length) ? parts[part] : cells, sum);
        }
        for (int lane = 0; is_wide(length) && lane < LANES; lane++)
            ((Pattern *)cells)[lane] =
                parts[0][lane] + BYTE_PATTERNS * (parts[1][lane] + BYTE_PATTERNS * parts[2][lane]);
    }
}

SIMD static void feedback(const GuessBlock *guesses, int blocks, const Word *answer,
                          uint8_t *cells) {
    /* With a constant length the compiler unrolls the loops. */
    if (answer->length == 5) feedback_of_length(guesses, blocks, answer, 5, cells);
    else if (answer->length == 6) feedback_of_length(guesses, blocks, answer, 6, cells);
    else if (answer->length == 7) feedback_of_length(guesses, blocks, answer, 7, cells);
    else if (answer->length == 8) feedback_of_length(guesses, blocks, answer, 8, cells);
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
