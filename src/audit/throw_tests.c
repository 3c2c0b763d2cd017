/* People who make up throws change the face too often, and shun long runs. Each test here has an
 * exact null distribution, or needs five expected in every cell. */
#include "audit/throw_tests.h"

#include "showhand/stats.h"

#include "base/integers.h"
#include "stats/special.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_EXPECTED = 5, MOST_GROUPS = 12 };

static double chance_of_code(const sh_source *source, int code)
{
    return (double)source->kinds[code].weight / (double)source->pools[0].total;
}

static sh_excerpt name_of_code(const sh_source *source, int code)
{
    return sh_quote(source->items.texts[source->kinds[code].item]);
}

/* Keeps the cells that are furthest out, the furthest first. */
static void add_throw_cell(sh_audit_test *test, sh_phrase label, double observed, double expected,
                           double variance)
{
    sh_audit_cell cell = {"", observed, expected,
                          variance > 0 ? (observed - expected) / sqrt(variance) : 0};
    sh_append_phrase(cell.label, sizeof cell.label, label.text);
    int place = test->cell_count;
    test->cell_count = sh_min(place + 1, SH_MAX_AUDIT_CELLS);
    for (; place > 0 && fabs(test->cells[place - 1].residual) < fabs(cell.residual); place--)
        if (place < SH_MAX_AUDIT_CELLS) test->cells[place] = test->cells[place - 1];
    if (place < SH_MAX_AUDIT_CELLS) test->cells[place] = cell;
}

static void write_throw_finding(sh_audit_test *test, const char *code)
{
    const sh_audit_cell *cell = test->cells;
    SH_APPEND(test->finding, code, SH_KEPT(cell->label), sh_grouped((uint64_t)cell->observed).text,
              sh_figure("%.1f", cell->expected).text);
}

static void set_two_sided(sh_audit_test *test, const char *name, const char *method, double at_most,
                          double at_least)
{
    test->name = name;
    test->method = method;
    test->df = 1;
    test->pvalue = fmin(1, 2 * fmin(at_most, at_least));
    test->statistic = test->pvalue < 1 ? sh_chi_square_critical(fmax(test->pvalue, 1e-300), 1) : 0;
}

/* Items from an urn vary less than throws, by a known factor. Where the cells are too small for a
 * formula they are tested as throws, which errs on the high side. */
static sh_status test_faces(const sh_throws *throws, uint64_t seed, const sh_run *run,
                            double *counts, sh_audit_test *test, sh_error *error)
{
    const sh_source *source = throws->source;
    const sh_pool *pool = source->pools;
    double *weights = counts + source->count, n = (double)throws->count, least = n, narrowing = 1;
    if (pool->change)
        narrowing =
            (double)(pool->total - (int64_t)throws->width) / fmax(1, (double)pool->total - 1);
    int possible = 0;
    for (size_t i = 0; i < throws->count; i++) counts[throws->items[i]]++;
    for (int code = 0; code < source->count; code++) {
        double chance = weights[code] = chance_of_code(source, code);
        possible += chance > 0;
        if (chance > 0) least = fmin(least, n * chance);
        add_throw_cell(test, SH_PHRASE("common.text", name_of_code(source, code).text),
                       counts[code], n * chance, n * chance * (1 - chance) * narrowing);
    }
    if (possible < 2 || narrowing == 0) return SH_OK;
    sh_table table = {.observed = {(size_t)source->count, counts, NULL},
                      .weights = {(size_t)source->count, weights, NULL}};
    sh_gof_options options;
    sh_gof_result result;
    sh_gof_options_init(&options);
    options.seed = seed;
    bool is_scaled = narrowing < 1 && least >= LEAST_EXPECTED;
    if (is_scaled) options.method = "asymptotic";
    SH_TRY(sh_gof_test(&table, &options, run, &result, NULL, error));
    test->name = "faces";
    test->method = narrowing < 1 ? "bound" : result.method;
    test->statistic = result.statistic / narrowing;
    test->df = result.df;
    test->pvalue = result.pvalue;
    if (is_scaled) {
        test->method = "asymptotic";
        test->pvalue = exp(sh_log_chi_square_tail(test->statistic, test->df));
    }
    write_throw_finding(test, "throws.came");
    return SH_OK;
}

/* Whether a throw repeats the one `gap` before it. With equal faces those events are independent.
 * Otherwise only pairs that share no throw are. */
static void test_repeats(const sh_throws *throws, size_t gap, const char *name, sh_audit_test *test)
{
    const sh_source *source = throws->source;
    bool is_even = sh_is_even_pool(source, source->pools);
    double chance = 0, repeats = 0, trials = 0;
    for (int code = 0; code < source->count; code++) chance += pow(chance_of_code(source, code), 2);
    for (size_t i = gap; i < throws->count; i++) {
        if (!is_even && i / gap % 2 == 0) continue;
        trials++;
        repeats += throws->items[i] == throws->items[i - gap];
    }
    if (trials < LEAST_EXPECTED || chance >= 1) return;
    sh_binomial_law law = {trials, chance, 1 - chance};
    set_two_sided(test, name, "exact",
                  exp(sh_log_binomial_tail(trials - repeats, sh_failures_of(law))),
                  exp(sh_log_binomial_tail(repeats, law)));
    double variance = trials * chance * (1 - chance);
    add_throw_cell(test, SH_PHRASE(gap == 1 ? "throws.repeat" : "throws.repeat_above"), repeats,
                   trials * chance, variance);
    add_throw_cell(test, SH_PHRASE("throws.change"), trials - repeats, trials * (1 - chance),
                   variance * (1 + 1e-9));
    write_throw_finding(test, "throws.came");
}

/* The chance that no run is longer than `longest`, by dynamic programming over the throws. The
 * state is the face of the current run, and its length. `lengths` has room for those. Equal faces
 * are taken as one. */
static double chance_of_short_runs(const sh_throws *throws, int faces, size_t longest,
                                   double *lengths)
{
    double all = 1, copies = faces == 1 ? throws->source->count : 1;
    for (size_t i = 0; i < throws->count && all > 1e-300; i++) {
        double before = all;
        all = 0;
        for (int face = 0; face < faces; face++) {
            double chance = chance_of_code(throws->source, face),
                   *own = lengths + (size_t)face * longest;
            double same = own[longest - 1], sum = 0;
            for (size_t length = longest - 1; length > 0; length--) {
                same += own[length - 1];
                sum += own[length] = own[length - 1] * chance;
            }
            own[0] = fmax(0, before - same) * chance;
            all += copies * (sum + own[0]);
        }
    }
    return all;
}

/* The expected number of runs of at least this length, which bounds the chance of one. */
static double runs_expected(const sh_throws *throws, size_t length)
{
    double runs = 0;
    for (int code = 0; code < throws->source->count && length <= throws->count; code++) {
        double chance = chance_of_code(throws->source, code);
        runs += pow(chance, (double)length) * (1 + (double)(throws->count - length) * (1 - chance));
    }
    return runs;
}

static sh_status test_longest_run(const sh_throws *throws, sh_audit_test *test, sh_error *error)
{
    enum { FEW_THROWS = 10, MOST_STEPS_OF_RUNS = 200000000 };
    size_t longest = 0, usual = 1;
    for (size_t i = 0, run = 0; i < throws->count; i++) {
        run = i && throws->items[i] == throws->items[i - 1] ? run + 1 : 1;
        if (run > longest) longest = run;
    }
    int faces = sh_is_even_pool(throws->source, throws->source->pools) ? 1 : throws->source->count;
    bool may_be_short = runs_expected(throws, longest + 1) > 0.5;
    double steps = (double)throws->count * faces * (double)longest, at_most = 1;
    if (throws->count < FEW_THROWS || longest == 0 || (may_be_short && steps > MOST_STEPS_OF_RUNS))
        return SH_OK;
    double *lengths = may_be_short ? calloc((size_t)faces * longest, sizeof *lengths) : NULL;
    if (may_be_short && !lengths) return SH_OUT_OF_MEMORY(error);
    if (lengths) at_most = chance_of_short_runs(throws, faces, longest, lengths);
    free(lengths);
    for (size_t step = throws->count; step > 0; step /= 2)
        while (runs_expected(throws, usual + step) > log(2)) usual += step;
    set_two_sided(test, "longest_run", "bound", at_most, runs_expected(throws, longest));
    double gap = (double)longest - (double)usual;
    add_throw_cell(test, SH_PHRASE("test.longest_run"), (double)longest, (double)usual,
                   gap * gap / fmax(test->statistic, 1e-9));
    SH_APPEND(test->finding, "throws.longest", sh_grouped(longest).text, sh_grouped(usual).text);
    return SH_OK;
}

typedef struct {
    int count, first[MOST_GROUPS + 1];
    uint8_t of[SH_MAX_KINDS];
    double pairs[MOST_GROUPS][MOST_GROUPS], before[MOST_GROUPS], after[MOST_GROUPS];
} face_groups;

/* Joins neighbouring faces until each pair of groups is expected often enough. */
static void group_faces(const sh_throws *throws, face_groups *groups)
{
    double least =
        fmax(sqrt(LEAST_EXPECTED / (double)throws->count), 1.0 / MOST_GROUPS) * (1 - 1e-9);
    double share = 0;
    for (int code = 0; code < throws->source->count; code++) {
        groups->of[code] = (uint8_t)groups->count;
        share += chance_of_code(throws->source, code);
        if (share < least) continue;
        groups->first[++groups->count] = code + 1;
        share = 0;
    }
    for (int code = groups->first[groups->count]; groups->count && code < throws->source->count;
         code++)
        groups->of[code]--;
    groups->first[groups->count] = throws->source->count;
}

static sh_phrase name_of_group(const sh_source *source, const face_groups *groups, int group)
{
    int first = groups->first[group], last = groups->first[group + 1] - 1;
    if (first == last) return SH_PHRASE("common.text", name_of_code(source, first).text);
    return SH_PHRASE("report.from_to", name_of_code(source, first).text,
                     name_of_code(source, last).text);
}

/* Pearson's test that a throw is independent of the one before. */
static void test_pairs(const sh_throws *throws, sh_audit_test *test)
{
    face_groups groups = {0};
    group_faces(throws, &groups);
    if (groups.count < 2) return;
    for (size_t i = 1; i < throws->count; i++) {
        int a = groups.of[throws->items[i - 1]], b = groups.of[throws->items[i]];
        groups.pairs[a][b]++;
        groups.before[a]++;
        groups.after[b]++;
    }
    double n = (double)throws->count - 1;
    for (int a = 0; a < groups.count; a++) {
        for (int b = 0; b < groups.count; b++) {
            double expected = groups.before[a] * groups.after[b] / n;
            if (expected == 0) return;
            test->statistic += pow(groups.pairs[a][b] - expected, 2) / expected;
            add_throw_cell(test,
                           SH_PHRASE("throws.then", name_of_group(throws->source, &groups, a),
                                     name_of_group(throws->source, &groups, b)),
                           groups.pairs[a][b], expected,
                           expected * (1 - groups.before[a] / n) * (1 - groups.after[b] / n));
        }
    }
    test->name = "pairs";
    test->method = "asymptotic";
    test->df = (groups.count - 1) * (groups.count - 1);
    test->pvalue = exp(sh_log_chi_square_tail(test->statistic, test->df));
    write_throw_finding(test, "throws.came");
}

sh_status sh_test_throws(const sh_throws *throws, uint64_t seed, const sh_run *run,
                         sh_audit_test tests[SH_THROW_TESTS], sh_test_list *list, sh_error *error)
{
    enum { ROWS_OF_A_COLUMN = 20 };
    memset(tests, 0, SH_THROW_TESTS * sizeof *tests);
    double *room = calloc(2 * (size_t)throws->source->count, sizeof *room);
    if (!room) return SH_OUT_OF_MEMORY(error);
    sh_status status = test_faces(throws, seed, run, room, &tests[0], error);
    free(room);
    SH_TRY(status);
    if (throws->is_ordered) {
        test_repeats(throws, 1, "runs", &tests[1]);
        SH_TRY(test_longest_run(throws, &tests[2], error));
        test_pairs(throws, &tests[3]);
    }
    if (throws->is_ordered && throws->width > 1 &&
        throws->count / throws->width >= ROWS_OF_A_COLUMN)
        test_repeats(throws, throws->width, "column_runs", &tests[4]);
    *list = (sh_test_list){0};
    for (int t = 0; t < SH_THROW_TESTS; t++)
        if (tests[t].name) sh_list_test(list, &tests[t], SH_COUNTED);
    return SH_OK;
}
