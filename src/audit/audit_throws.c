/* The audit of what a die, a coin or an urn gave. */
#include "audit/throw_tests.h"

#include "base/integers.h"
#include "cards/item_rows.h"
#include "run/run.h"
#include "stats/special.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_source *source;
    const sh_hands *hands;
    const sh_audit_options *options;
    sh_item_reader *reader;
    sh_item *items, *part;
    size_t *starts; /* by row, and one for the end */
    size_t room, rises, falls;
    int taken[SH_MAX_KINDS];
    sh_audit_test tests[SH_THROW_TESTS], of_parts;
} throw_audit;

/* With one pool, a code is its item's index. */
static sh_status check_row_of_throws(throw_audit *work, sh_error *error)
{
    const sh_item *items = work->reader->items;
    int count = work->reader->count;
    for (int i = 0; i < count; i++) {
        int64_t weight = work->source->kinds[items[i]].weight;
        if (weight == 0 || (work->source->pools[0].change && ++work->taken[items[i]] > weight))
            return SH_REFUSE_AS(
                error, "source.drawn_too_often",
                SH_PHRASE("common.quoted", sh_quote(work->source->items.texts[items[i]]).text),
                weight);
        work->rises += i && items[i] > items[i - 1];
        work->falls += i && items[i] < items[i - 1];
    }
    for (int i = 0; i < count; i++) work->taken[items[i]] = 0;
    return SH_OK;
}

static sh_status load_throws(throw_audit *work, const sh_run *run, sh_error *error)
{
    sh_item_reader *reader = work->reader = sh_new_item_reader(work->source, work->hands);
    work->starts = calloc(work->hands->rows + 1, sizeof *work->starts);
    if (!reader || !work->starts) return SH_OUT_OF_MEMORY(error);
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t row = 0, used = 0; row < work->hands->rows; work->starts[++row] = used) {
        reader->count = 0;
        SH_TRY(sh_read_item_row(reader, row, error));
        SH_TRY(sh_in_row(work->hands, row, check_row_of_throws(work, error), error));
        if (row % 1024 == 0)
            SH_TRY(sh_pace(&pacer, (double)row / (double)work->hands->rows, error));
        if (!work->items || used + (size_t)reader->count >= work->room) {
            sh_item *grown =
                realloc(work->items, (work->room = 2 * work->room + SH_MAX_DRAWS) * sizeof *grown);
            if (!grown) return SH_OUT_OF_MEMORY(error);
            work->items = grown;
        }
        memcpy(work->items + used, reader->items, (size_t)reader->count * sizeof *reader->items);
        used += (size_t)reader->count;
    }
    return work->starts[work->hands->rows] ? SH_OK : SH_REFUSE_AS(error, "throws.nothing");
}

static size_t common_width(const throw_audit *work)
{
    for (size_t row = 1; row < work->hands->rows; row++)
        if (work->starts[row + 1] - work->starts[row] != work->starts[1]) return 0;
    return work->starts[1];
}

/* People write down two dice with the lower first. */
static bool rows_look_sorted(const throw_audit *work)
{
    enum { TELLING_STEPS = 12 };
    bool goes_one_way = !work->rises || !work->falls;
    return !work->options->ordered && work->hands->rows > 1 && goes_one_way &&
           work->rises + work->falls >= TELLING_STEPS;
}

/* `next` links the rows of each part, from 1. It starts with the first row of each. */
static sh_status test_linked_parts(throw_audit *work, sh_throws throws, const size_t *next,
                                   const sh_run *run, sh_error *error)
{
    const sh_audit_options *options = work->options;
    sh_pacer pacer = sh_pacer_start(run);
    throws.items = work->part;
    for (size_t i = 0; i < options->part_count; i++) {
        throws.count = 0;
        for (size_t row = next[i]; row; row = next[options->part_count + row - 1])
            for (size_t at = work->starts[row - 1]; at < work->starts[row]; at++)
                work->part[throws.count++] = work->items[at];
        options->parts[i] = (sh_audit_part){options->parts[i].name, throws.count, "", 1, 1};
        sh_test_list list = {0};
        if (throws.count)
            SH_TRY(sh_test_throws(&throws, options->seed, run, work->tests, &list, error));
        sh_judge_part(&list, options->part_count, &options->parts[i], &work->of_parts);
        SH_TRY(sh_pace(&pacer, (double)i / (double)options->part_count, error));
    }
    return SH_OK;
}

static sh_status test_parts_of_throws(throw_audit *work, sh_throws throws, const sh_run *run,
                                      sh_error *error)
{
    const sh_audit_options *options = work->options;
    size_t rows = work->hands->rows;
    if (options->part_count > SH_MAX_AUDIT_PARTS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "audit.too_many_parts",
                          sh_grouped(SH_MAX_AUDIT_PARTS).text,
                          sh_grouped(options->part_count).text);
    for (size_t row = 0; row < rows; row++)
        if (options->part_of[row] < 0 || (size_t)options->part_of[row] >= options->part_count)
            return SH_REFUSE_AS(error, "audit.no_such_part", options->part_of[row]);
    work->part = calloc(throws.count, sizeof *work->part);
    size_t *next = work->part ? calloc(options->part_count + rows, sizeof *next) : NULL;
    if (!next) return SH_OUT_OF_MEMORY(error);
    for (size_t row = rows; row > 0; row--) {
        next[options->part_count + row - 1] = next[options->part_of[row - 1]];
        next[options->part_of[row - 1]] = row;
    }
    sh_status status = test_linked_parts(work, throws, next, run, error);
    free(next);
    return status;
}

/* For a face of the usual weight. */
static double detectable_in_throws(const sh_throws *throws, double level)
{
    double df = fmax(1, throws->source->count - 1);
    return sqrt(sh_noncentrality_for(0.8, sh_chi_square_critical(level, df), df) * df /
                (double)throws->count);
}

static void conclude_throws(const throw_audit *work, const sh_throws *throws,
                            const sh_test_list *list, sh_audit *out)
{
    double alpha = work->options->alpha;
    out->hands = throws->count;
    out->shuffles = work->hands->rows;
    out->arranged = rows_look_sorted(work);
    out->detectable = detectable_in_throws(throws, alpha / fmax(1, list->counted));
    sh_excerpt percent = sh_figure("%.*f", out->detectable < 0.1, 100 * out->detectable);
    bool is_possible = out->detectable < throws->source->count - 1;
    if (sh_reach_verdict(list, alpha, SH_PHRASE("throws.these"), out))
        sh_add_audit_note(out, is_possible ? SH_PHRASE("throws.could_miss", percent.text)
                                           : SH_PHRASE("throws.could_miss_much"));
    if (out->arranged) sh_add_audit_note(out, SH_PHRASE("throws.sorted"));
    if (throws->is_ordered && throws->width != 1 && out->shuffles > 1)
        sh_add_audit_note(out, SH_PHRASE("throws.row_by_row"));
    const sh_audit_gap gaps[] = {{work->source->pools[0].change != 0, "throws.no_order"},
                                 {!work->of_parts.name, "throws.no_parts"}};
    sh_note_audit_gaps(out, gaps, SH_COUNT_OF(gaps));
}

static sh_status audit_loaded_throws(throw_audit *work, const sh_run *run, sh_audit *out,
                                     sh_error *error)
{
    bool is_urn = work->source->pools[0].change != 0;
    SH_TRY(load_throws(work, run, error));
    sh_throws throws = {work->source, work->items, work->starts[work->hands->rows],
                        common_width(work), !is_urn && !rows_look_sorted(work)};
    if (is_urn && !throws.width) return SH_REFUSE_AS(error, "throws.uneven_deals");
    if (work->options->part_of) SH_TRY(test_parts_of_throws(work, throws, run, error));
    sh_test_list list;
    SH_TRY(sh_test_throws(&throws, work->options->seed, run, work->tests, &list, error));
    if (work->of_parts.name) sh_list_test(&list, &work->of_parts, SH_COUNTED);
    list.is_of_throws = true;
    conclude_throws(work, &throws, &list, out);
    return SH_OK;
}

sh_status sh_audit_throws(const sh_hands *throws, const sh_source *source,
                          const sh_audit_options *options, const sh_run *run, sh_audit *out,
                          sh_error *error)
{
    SH_TRY(sh_check_audit_level(options->alpha, error));
    if (sh_has_stages(source) || source->pools[0].change > 0 || options->of || options->groups)
        return SH_REFUSE_AS(error, "throws.needs_fit");
    throw_audit *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->source = source;
    work->hands = throws;
    work->options = options;
    memset(out, 0, sizeof *out);
    sh_status status = audit_loaded_throws(work, run, out, error);
    void *blocks[] = {work->reader, work->items, work->part, work->starts, work};
    for (size_t i = 0; i < SH_COUNT_OF(blocks); i++) free(blocks[i]);
    return status;
}
