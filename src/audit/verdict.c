#include "audit/verdict.h"

#include "stats/special.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define APPEND(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

static void fill_residuals(const sh_deal_record *record, const sh_deal_counts *counts,
                           sh_audit *audit)
{
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        double share = (double)sh_copies_of(record->rules, card) / record->deck_size;
        double expected = share * (double)record->hands;
        for (int i = 0; i < record->size; i++)
            audit->residuals[i][card] =
                share > 0 ? (counts->by_position[i][card] - expected) / sqrt(expected * (1 - share))
                          : NAN;
    }
}

/* By the test of card frequencies, or where all cards are dealt, that of positions. */
static void write_detectable(const sh_deal_record *record, const sh_deal_counts *counts,
                             double alpha, sh_audit *audit)
{
    double share = (double)record->rules->decks / record->deck_size, df = round(1 / share) - 1;
    double cards = (double)record->hands * record->size,
           information = (double)record->hands * share / (1 - share);
    bool by_frequency = counts->frequency_variance > 0;
    if (by_frequency)
        information *= record->size * cards / counts->frequency_variance;
    else
        df *= fmax(1, record->size - 1);
    double critical = sh_chi_square_critical(alpha / fmax(1, audit->test_count), df);
    audit->detectable = sqrt(sh_noncentrality_for(0.8, critical, df) / information);
    APPEND(audit->notes,
           "A sample of this size could well miss one card coming up to %.*f%% too often%s.\n",
           audit->detectable < 0.1, 100 * audit->detectable,
           by_frequency ? "" : " in one position");
}

static void write_notes(const sh_deal_record *record, const sh_deal_counts *counts, sh_audit *audit)
{
    const sh_score *overlap = &counts->overlap;
    if (record->seats)
        APPEND(audit->notes,
               "Each %d hands share no card, like seats at one table, and were tested as one deal. "
               "Say so with group=.\n",
               record->seats);
    else if (sh_cards_are_unique(record) &&
             overlap->value < overlap->mean - 3.5 * sqrt(overlap->variance))
        APPEND(
            audit->notes,
            "Neighbouring hands share few cards, like seats at one table. If they are, say so with "
            "group=. If each had its own shuffle, the deal avoids repeats, and is not fair.\n");
    if (record->sorted)
        APPEND(audit->notes, "The cards of each hand are sorted, so their order was not tested.\n");
    if (!sh_has_whole_decks(record))
        APPEND(audit->notes, "Hands shown at a showdown are no fair sample: audit all that were "
                             "dealt, folded or not.\n");
}

void sh_conclude_audit(const sh_deal_record *record, const sh_deal_counts *counts, double alpha,
                       sh_audit *audit)
{
    audit->cards = record->size;
    audit->hands = record->hands;
    audit->shuffles = record->shuffles;
    audit->pvalue = 1;
    for (sh_audit_test *test = audit->tests; test < audit->tests + audit->test_count; test++) {
        test->adjusted = fmin(1, test->pvalue * audit->test_count);
        audit->pvalue = fmin(audit->pvalue, test->adjusted);
        if (test->adjusted > alpha) test->finding[0] = '\0';
    }
    APPEND(audit->verdict,
           "These deals are %sconsistent with a fair deal at the %g%% level (p %s %.2g)%s",
           audit->pvalue > alpha ? "" : "not ", 100 * alpha, audit->pvalue < 1e-300 ? "<" : "=",
           fmax(audit->pvalue, 1e-300),
           audit->pvalue > alpha ? ", which does not prove it fair" : ":");
    for (int i = 0, found = 0; i < audit->test_count; i++)
        if (audit->tests[i].finding[0])
            APPEND(audit->verdict, "%s %s", found++ ? ";" : "", audit->tests[i].finding);
    APPEND(audit->verdict, ".");
    fill_residuals(record, counts, audit);
    write_detectable(record, counts, alpha, audit);
    write_notes(record, counts, audit);
}
