/* The steps of a question, a deal a byte lane. Each is one loop over a whole batch, as in a column
 * store. A set of cards is a byte lookup in each plane, and a count is the sum of those. */

LANES_INLINE bytes one_if_below(bytes a, bytes b)
{
    return (bytes)(a < b) & 1;
}

LANES_INLINE bytes choose_bytes(bytes mask, bytes if_set, bytes if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

/* The shift is one of words, and the mask clears what it brings in from the next byte. */
LANES_INLINE bytes look_up_codes(const sh_byte_table *table, int blocks, const sh_code *codes)
{
    return look_up_bytes(table->bytes, blocks,
                         (bytes)(load_words(codes) >> table->shift) & table->mask);
}

/* A round at a time, so that the work for a plane is shared by the vectors of 64 lanes. */
LANES_INLINE void fold_planes(const sh_step *step, sh_step_kind kind, int blocks,
                              const sh_batch *batch, uint8_t *restrict out)
{
    enum { VECTORS = SH_ROUND / BYTE_LANES };
    int start = kind == SH_STEP_FIRST ? step->plane_count + 1 : -(kind == SH_STEP_LEAST);
    for (int lane = 0; lane < batch->lanes; lane += SH_ROUND) {
        bytes folded[VECTORS];
        UNROLLED
        for (int v = 0; v < VECTORS; v++) folded[v] = all_bytes(start);
        for (int i = step->plane_count - 1; i >= 0; i--) {
            const sh_code *codes = batch->planes[step->planes[i]] + lane;
            UNROLLED
            for (int v = 0; v < VECTORS; v++) {
                bytes card = look_up_codes(&step->table, blocks, codes + v * BYTE_LANES);
                if (kind == SH_STEP_SUM) folded[v] += card;
                if (kind == SH_STEP_LEAST) folded[v] = min_bytes(folded[v], card);
                if (kind == SH_STEP_GREATEST) folded[v] = max_bytes(folded[v], card);
                if (kind == SH_STEP_FIRST)
                    folded[v] = choose_bytes((bytes)(card == 0), folded[v], all_bytes(i + 1));
            }
        }
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            store_bytes(out + lane + v * BYTE_LANES, folded[v] + step->base);
    }
}

LANES_INLINE void fold_any_planes(const sh_step *step, sh_step_kind kind, const sh_batch *batch,
                                  uint8_t *restrict out)
{
    if (step->table.blocks == 1)
        fold_planes(step, kind, 1, batch, out);
    else
        fold_planes(step, kind, step->table.blocks, batch, out);
}

enum { KEYS_AT_ONCE = 4 };

/* Writes how many cards have each key, and some past the last. */
LANES_INLINE void count_keys(const sh_step *step, int blocks, const sh_batch *batch, int lane,
                             bytes *sizes)
{
    for (int first = 0; first < step->keys; first += KEYS_AT_ONCE) {
        bytes counts[KEYS_AT_ONCE] = {{0}};
        for (int i = 0; i < step->plane_count; i++) {
            bytes key = look_up_codes(&step->table, blocks, batch->planes[step->planes[i]] + lane);
            UNROLLED
            for (int k = 0; k < KEYS_AT_ONCE; k++)
                counts[k] -= (bytes)(key == all_bytes(first + k));
        }
        UNROLLED
        for (int k = 0; k < KEYS_AT_ONCE; k++) sizes[first + k] = counts[k];
    }
}

/* A selection sort, which needs no branch: each pass brings the longest of the rest forward. */
LANES_INLINE bytes pattern_of_sizes(const sh_step *step, int keys, int parts, bytes *sizes)
{
    bytes number = {0};
    UNROLLED
    for (int place = 0; place < parts; place++) {
        bytes longest = sizes[place];
        UNROLLED
        for (int key = place + 1; key < keys; key++) {
            bytes size = sizes[key];
            sizes[key] = min_bytes(longest, size);
            longest = max_bytes(longest, size);
        }
        if (place > 0)
            number += look_up_bytes(step->pattern_terms + place * SH_PATTERN_ROW,
                                    SH_PATTERN_ROW / SH_TABLE_BLOCK, longest);
    }
    return number;
}

LANES_INLINE bytes summary_of_sizes(const sh_step *step, const bytes *sizes)
{
    bytes held = {0}, most = {0}, run = {0}, longest = {0};
    for (int key = 0; key < step->keys; key++) {
        bytes absent = (bytes)(sizes[key] == 0);
        held += absent + 1;
        most = max_bytes(most, sizes[key]);
        run = (run + 1) & ~absent;
        longest = max_bytes(longest, run);
    }
    if (step->kind == SH_STEP_LONGEST_PART) return most;
    if (step->kind != SH_STEP_CIRCLE) return step->kind == SH_STEP_DISTINCT ? held : longest;
    return min_bytes(held, max_bytes(longest, (run + 1) & (bytes)(sizes[0] != 0)));
}

LANES_INLINE void summarise_keys(const sh_step *step, const sh_batch *batch, uint8_t *restrict out)
{
    bytes sizes[SH_BYTE_KINDS + KEYS_AT_ONCE];
    sizes[0] = (bytes){0};
    for (int lane = 0; lane < batch->lanes; lane += BYTE_LANES) {
        if (step->table.blocks == 1)
            count_keys(step, 1, batch, lane, sizes);
        else
            count_keys(step, step->table.blocks, batch, lane, sizes);
        if (step->kind != SH_STEP_PATTERN)
            store_bytes(out + lane, summary_of_sizes(step, sizes));
        else if (step->keys == SH_SUITS && step->parts == SH_SUITS)
            store_bytes(out + lane, pattern_of_sizes(step, SH_SUITS, SH_SUITS, sizes));
        else
            store_bytes(out + lane, pattern_of_sizes(step, step->keys, step->parts, sizes));
    }
}

LANES_INLINE void combine_columns(sh_step_kind kind, uint8_t base, int lanes,
                                  const uint8_t *const in[3], uint8_t *restrict out)
{
    const uint8_t *first = in[0], *second = in[1], *third = in[2];
    for (int lane = 0; lane < lanes; lane += BYTE_LANES) {
        bytes a = load_bytes(first + lane), b = load_bytes(second + lane), result = a + b;
        if (kind == SH_STEP_SUBTRACT) result = a - b;
        if (kind == SH_STEP_MULTIPLY) result = a * b;
        if (kind == SH_STEP_LESSER) result = min_bytes(a - base, b - base) + base;
        if (kind == SH_STEP_GREATER) result = max_bytes(a - base, b - base) + base;
        if (kind == SH_STEP_IS_EQUAL) result = (bytes)(a == b) & 1;
        if (kind == SH_STEP_IS_LESS) result = one_if_below(a - base, b - base);
        if (kind == SH_STEP_CHOOSE) result = choose_bytes(-a, b, load_bytes(third + lane));
        store_bytes(out + lane, result);
    }
}

/* Each case names its kind again, so that its loop is compiled for that kind alone. */
LANES_KERNEL void run_step(const sh_step *step, const sh_batch *batch, const uint8_t *const in[3],
                           uint8_t *out)
{
#define FOLD_CASE(kind)                                                                            \
    case kind:                                                                                     \
        fold_any_planes(step, kind, batch, out);                                                   \
        break
#define COMBINE_CASE(kind)                                                                         \
    case kind: combine_columns(kind, step->base, batch->lanes, in, out); break
    switch (step->kind) {
        FOLD_CASE(SH_STEP_SUM);
        FOLD_CASE(SH_STEP_LEAST);
        FOLD_CASE(SH_STEP_GREATEST);
        FOLD_CASE(SH_STEP_FIRST);
        COMBINE_CASE(SH_STEP_ADD);
        COMBINE_CASE(SH_STEP_SUBTRACT);
        COMBINE_CASE(SH_STEP_MULTIPLY);
        COMBINE_CASE(SH_STEP_LESSER);
        COMBINE_CASE(SH_STEP_GREATER);
        COMBINE_CASE(SH_STEP_IS_EQUAL);
        COMBINE_CASE(SH_STEP_IS_LESS);
        COMBINE_CASE(SH_STEP_CHOOSE);
    default: summarise_keys(step, batch, out);
    }
#undef FOLD_CASE
#undef COMBINE_CASE
}

/* The last value has the lanes that the others leave. */
LANES_KERNEL void tally_column(const sh_batch *batch, const uint8_t *column, uint8_t first,
                               int count, uint64_t *counts)
{
    unsigned rest = (unsigned)batch->hands;
    for (int i = 0; i + 1 < count; i++) {
        bytes found = {0}, wanted = all_bytes(first + i);
        for (int lane = 0; lane < batch->lanes; lane += BYTE_LANES)
            found -= (bytes)(load_bytes(column + lane) == wanted) & load_bytes(batch->valid + lane);
        counts[i] += sum_bytes(found);
        rest -= sum_bytes(found);
    }
    counts[count - 1] += rest;
}
