#include "audit/by_parts.h"

#include "audit/trial.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_deal_record *whole;
    const sh_audit_options *options;
    sh_deal_record sorted; /* the hands again, part after part */
    struct {
        size_t next;         /* the place of its next hand in `sorted` */
        size_t last_shuffle; /* that gave it a hand, from 1 */
    } places[SH_MAX_AUDIT_PARTS];
    sh_trial trial;
} parts_work;

static sh_status count_part_hands(const parts_work *work, sh_error *error)
{
    const sh_audit_options *options = work->options;
    size_t step = work->whole->rows_per_hand;
    for (size_t i = 0; i < options->part_count; i++)
        options->parts[i] = (sh_audit_part){options->parts[i].name, 0, "", 1, 1};
    for (size_t row = 0; row < work->whole->hands * step; row++) {
        int32_t part = options->part_of[row];
        if (part < 0 || (size_t)part >= options->part_count)
            return SH_REFUSE_AS(error, "audit.no_such_part", part);
        if (part != options->part_of[row - row % step])
            return SH_REFUSE_AS(error, "audit.hand_in_two_parts", step);
        options->parts[part].hands += row % step == 0;
    }
    return SH_OK;
}

/* A counting sort, in which hands from one shuffle stay together. */
static void sort_into_parts(parts_work *work)
{
    const sh_deal_record *whole = work->whole;
    for (size_t i = 1; i < work->options->part_count; i++)
        work->places[i].next = work->places[i - 1].next + work->options->parts[i - 1].hands;
    for (size_t row = 0, shuffle = 0; row < whole->hands; row++) {
        int32_t part = work->options->part_of[row * whole->rows_per_hand];
        size_t place = work->places[part].next++;
        shuffle += whole->opens_shuffle[row];
        memcpy(sh_hand_at(&work->sorted, place), sh_hand_at(whole, row), (size_t)whole->size);
        work->sorted.opens_shuffle[place] = work->places[part].last_shuffle != shuffle;
        work->places[part].last_shuffle = shuffle;
    }
}

static sh_deal_record record_of_part(const parts_work *work, size_t first, size_t hands)
{
    sh_deal_record part = work->sorted;
    part.cards = sh_hand_at(&part, first);
    part.opens_shuffle += first;
    part.hands = hands;
    part.shuffles = 0;
    part.is_part = true;
    part.is_sorted = !part.ordered; /* one of many players may sort unseen */
    for (size_t row = 0; row < hands; row++) part.shuffles += part.opens_shuffle[row];
    return part;
}

static sh_status test_each_part(parts_work *work, const sh_run *run, sh_audit_test *out,
                                sh_error *error)
{
    const sh_audit_options *options = work->options;
    SH_TRY(count_part_hands(work, error));
    sort_into_parts(work);
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t i = 0, first = 0; i < options->part_count; first += options->parts[i++].hands) {
        sh_audit_part *part = &options->parts[i];
        if (part->hands == 0) continue;
        work->trial.record = record_of_part(work, first, part->hands);
        SH_TRY(sh_measure_record(&work->trial, &pacer, error));
        sh_test_list list = sh_tests_of_trial(&work->trial, false);
        sh_judge_part(&list, options->part_count, part, out);
    }
    return SH_OK;
}

sh_status sh_test_parts(const sh_deal_record *record, const sh_audit_options *options,
                        const sh_run *run, sh_audit_test *out, sh_error *error)
{
    *out = (sh_audit_test){0};
    if (options->part_count > SH_MAX_AUDIT_PARTS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "audit.too_many_parts",
                          sh_grouped(SH_MAX_AUDIT_PARTS).text,
                          sh_grouped(options->part_count).text);
    parts_work *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->whole = record;
    work->options = options;
    work->sorted = *record;
    work->sorted.cards = malloc(record->hands * (size_t)record->size);
    work->sorted.opens_shuffle = calloc(record->hands, 1);
    sh_status status = work->sorted.cards && work->sorted.opens_shuffle
                           ? test_each_part(work, run, out, error)
                           : SH_OUT_OF_MEMORY(error);
    sh_deal_record_free(&work->sorted);
    free(work);
    return status;
}
