/* Audits and shuffles, across the binding. */
#include "base/integers.h"
#include "front/routines.h"
#include "sources/source_words.h"

#include "cards/row_patterns.h"
#include "cards/view.h"
#include "words/text.h"

#include <math.h>

/* A number for each row, where a missing one goes with the row above. Or one number: the hands of
 * each shuffle. */
static const int32_t *read_groups(front_call *call, size_t rows)
{
    if (!front_has(call, "group")) return NULL;
    front_value value = host_argument(call, "group");
    bool listed = value.shape == FRONT_VECTOR && value.view.element != SH_TEXT;
    size_t seats = listed ? 0 : front_whole(call, "group", 1, SH_MAX_DECK);
    if (listed && value.view.rows != rows)
        FRONT_REFUSE_AS(call, "audit.label_count", "group", sh_grouped(value.view.rows).text,
                        sh_grouped(rows).text);
    int32_t *groups = front_allocate(call, rows, sizeof *groups);
    double last = NAN;
    for (size_t row = 0; groups && row < rows; row++) {
        size_t table = listed ? 0 : row / seats;
        double label = listed ? sh_number_at(&value.view, row, 0) : (double)table;
        if (row > 0) groups[row] = groups[row - 1] ^ (!isnan(label) && label != last);
        if (!isnan(label)) last = label;
    }
    return groups;
}

/* `by` has for each row a place in `parts`, which are names. */
static void read_parts(front_call *call, size_t rows, sh_audit_options *options)
{
    if (!front_has(call, "by")) return;
    size_t count = 0;
    const double *places = front_numbers(call, "by", &count);
    const char *const *names = front_texts(call, "parts", &options->part_count);
    if (count != rows)
        FRONT_REFUSE_AS(call, "audit.label_count", "by", sh_grouped(count).text,
                        sh_grouped(rows).text);
    int32_t *part_of = front_allocate(call, rows, sizeof *part_of);
    options->part_of = part_of;
    options->parts = front_allocate(call, options->part_count, sizeof *options->parts);
    if (!front_ok(call)) return;
    for (size_t row = 0; row < rows; row++) part_of[row] = (int32_t)places[row] - call->origin;
    for (size_t i = 0; i < options->part_count; i++) options->parts[i].name = names[i];
}

/* Cards that have a group each are rows, and not one hand. */
static sh_hands read_deals(front_call *call)
{
    bool single = false;
    front_value deals = host_argument(call, "deals");
    if (deals.shape != FRONT_VECTOR || !front_has(call, "group") ||
        host_argument(call, "group").view.rows != deals.view.rows)
        return front_hands(call, "deals", &single);
    deals.view.origin = call->origin;
    return deals.view;
}

static void put_parts(front_call *call, const sh_audit_part *parts, size_t count)
{
    FRONT_PUT_NUMBERS(call, "part_hands", count, parts[i].hands);
    FRONT_PUT_TEXTS(call, "part_test", count, parts[i].test);
    FRONT_PUT_NUMBERS(call, "part_pvalue", count, parts[i].pvalue);
    FRONT_PUT_NUMBERS(call, "part_adjusted", count, parts[i].adjusted);
}

static void put_worst_test(front_call *call, const sh_audit *audit)
{
    const sh_audit_test *test = &audit->tests[audit->worst < 0 ? 0 : audit->worst];
    size_t count = audit->worst < 0 ? 0 : (size_t)test->cell_count;
    const char *labels[SH_MAX_AUDIT_CELLS];
    for (size_t i = 0; i < count; i++) labels[i] = test->cells[i].label;
    front_put_phrases(call, "label", labels, count);
    FRONT_PUT_NUMBERS(call, "observed", count, test->cells[i].observed);
    FRONT_PUT_NUMBERS(call, "expected", count, test->cells[i].expected);
    FRONT_PUT_NUMBERS(call, "residual", count, test->cells[i].residual);
    if (front_ok(call) && audit->worst >= 0) host_put_text(call, "worst", test->name);
}

void front_put_audit(front_call *call, const sh_audit *audit, const sh_audit_part *parts,
                     size_t part_count)
{
    size_t count = (size_t)audit->test_count;
    FRONT_PUT_TEXTS(call, "test", count, audit->tests[i].name);
    FRONT_PUT_NUMBERS(call, "statistic", count, audit->tests[i].statistic);
    FRONT_PUT_NUMBERS(call, "df", count, audit->tests[i].df);
    FRONT_PUT_NUMBERS(call, "pvalues", count, audit->tests[i].pvalue);
    FRONT_PUT_NUMBERS(call, "adjusted", count, audit->tests[i].adjusted);
    FRONT_PUT_TEXTS(call, "method", count, audit->tests[i].method);
    const char *findings[SH_MAX_AUDIT_TESTS];
    for (size_t i = 0; i < count; i++) findings[i] = audit->tests[i].finding;
    front_put_phrases(call, "finding", findings, count);
    front_put_matrix(call, "residuals", audit->residuals[0], (size_t)audit->cards, SH_JOKER + 1);
    put_worst_test(call, audit);
    put_parts(call, parts, part_count);
    if (!front_ok(call)) return;
    host_put_whole(call, "cards", audit->cards);
    host_put_whole(call, "shared", audit->shared);
    host_put_whole(call, "arranged", audit->arranged);
    host_put_whole(call, "hands", (int64_t)audit->hands);
    host_put_whole(call, "shuffles", (int64_t)audit->shuffles);
    host_put_number(call, "pvalue", audit->pvalue);
    host_put_number(call, "detectable", audit->detectable);
    front_put_phrase(call, "verdict", audit->verdict);
    front_put_phrase(call, "notes", audit->notes);
}

static void audit_throws(front_call *call, const sh_experiment *experiment)
{
    const sh_source *source = experiment->deal.source;
    bool single = false;
    sh_hands throws = front_item_rows(call, "deals", source, false, &single);
    sh_audit_options options;
    sh_audit_options_init(&options);
    if (front_has(call, "group") || experiment->deal.until || experiment->deal.shared > 0)
        FRONT_REFUSE_AS(call, "throws.needs_fit");
    if (front_has_rules(call)) FRONT_REFUSE_AS(call, "rules.and_deck");
    if (experiment->deal.game)
        FRONT_REFUSE_AS(call, "family.needs_poker_deck", sh_quote(experiment->deal.game).text);
    read_parts(call, throws.rows, &options);
    options.ordered = experiment->ordered;
    options.of = front_text(call, "of", NULL);
    options.alpha = front_number(call, "alpha", options.alpha);
    options.seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_audit *audit = front_allocate(call, 1, sizeof *audit);
    FRONT_RUN(call, sh_audit_throws(&throws, source, &options, run, audit, &call->error));
    if (!front_ok(call)) return;
    front_put_audit(call, audit, options.parts, options.part_count);
    int count = (int)sh_min_u64(audit->hands, INT32_MAX);
    front_put_phrase(
        call, "heading",
        SH_PHRASE("throws.heading", sh_draws_in_words(source, count, 1, SH_KEPT(""))).text);
}

static void route_audit(front_call *call)
{
    sh_experiment carried = front_carried_experiment(call), experiment = front_experiment(call);
    const sh_deal_options *deal = &experiment.deal;
    if (deal->source) {
        audit_throws(call, &experiment);
        return;
    }
    if (front_has(call, "ranks")) FRONT_REFUSE_AS(call, "source.deck_not_read");
    if (deal->until) FRONT_REFUSE_AS(call, "throws.needs_fit");
    const sh_rules *rules = front_rules_of_hands(call, &carried);
    if (!front_has_rules(call) && deal->known_count + deal->board_count + deal->dead_count)
        FRONT_REFUSE_AS(call, "deal.not_the_whole_deck");
    sh_hands deals = front_ok(call) ? read_deals(call) : (sh_hands){0};
    bool is_bare = !front_knows_deck(call);
    if (is_bare) FRONT_DO(call, sh_check_standard_deck(&deals, &call->error));
    sh_audit_options options;
    sh_audit_options_init(&options);
    options.groups = read_groups(call, deals.rows);
    options.shared = deal->shared > 0 ? deal->shared : 0;
    options.ordered = experiment.ordered;
    options.has_known_seats = experiment.has_known_seats;
    options.game = deal->game;
    if (!options.groups && !options.has_known_seats) {
        if (sh_boards_come_again(&deals, options.shared, true))
            FRONT_REFUSE_AS(call, "deal.seats_apart");
        options.shared = 0; /* it is looked for */
    }
    read_parts(call, deals.rows, &options);
    options.of = front_text(call, "of", NULL);
    options.alpha = front_number(call, "alpha", options.alpha);
    options.seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_audit *audit = front_allocate(call, 1, sizeof *audit);
    FRONT_RUN(call, sh_audit_deals(&deals, rules, &options, run, audit, &call->error));
    if (is_bare) front_advise_on_deck(call);
    if (front_ok(call)) front_put_audit(call, audit, options.parts, options.part_count);
}

/* What people call the `tests` of these names. */
static void route_test_labels(front_call *call)
{
    size_t count = 0;
    const char *const *names = front_texts(call, "tests", &count);
    sh_phrase *labels = front_allocate(call, count, sizeof *labels);
    for (size_t i = 0; labels && i < count; i++)
        sh_audit_test_label(names[i] ? names[i] : "", labels[i].text);
    FRONT_PUT_TEXTS(call, "phrases", count, labels[i].text);
}

static void route_position_matrix(front_call *call)
{
    sh_shuffling shuffling = front_shuffling(call);
    size_t cards = front_whole(call, "cards", 2, SH_MAX_SHUFFLED);
    double *matrix = front_allocate(call, cards * cards, sizeof *matrix);
    FRONT_RUN(call, sh_position_matrix(&shuffling, (int)cards, &call->run, matrix, &call->error));
    front_put_matrix(call, "matrix", matrix, cards, cards);
}

static void route_riffle_distance(front_call *call)
{
    size_t count = 0;
    const double *riffles = front_numbers(call, "riffles", &count);
    int cards = front_int(call, "cards", 52);
    double *out = front_put_array(call, "distances", SH_DOUBLE, count, 0).data;
    FRONT_RUN(call, sh_riffle_distances(riffles, count, cards, &call->run, out, &call->error));
}

const front_routine front_audit_routines[] = {
    {"audit", route_audit,
     FRONT_RULES FRONT_DECK FRONT_SEED "drawn_from deals group ordered by parts alpha of game"},
    {"test_labels", route_test_labels, "tests"},
    {"position_matrix", route_position_matrix, FRONT_SHUFFLING "cards"},
    {"riffle_distance", route_riffle_distance, "riffles cards"},
    {0},
};
