#include "results/deal_words.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

sh_phrase result_deals(front_call *call, double total)
{
    double cards = result_number(call, "cards"), players = result_number(call, "players");
    return players > 1 ? SH_PHRASE("plot.deals_of", total, cards, players)
                       : SH_PHRASE("plot.hands_of", total, cards);
}

/* A card of no poker deck has only its number. */
void result_add_cards(front_call *call, sh_text *heading, const char *code, const char *name)
{
    size_t count = result_rows(call, name);
    bool are_named = front_argument(call, name).view.element == SH_TEXT;
    const char *const *names = are_named ? result_texts(call, name, count) : NULL;
    const double *numbers = are_named ? NULL : result_numbers(call, name, count);
    if (count == 0 || (!names && !numbers)) return;
    sh_text cards = {0};
    for (size_t i = 0; i < count; i++)
        sh_write(&cards, "%s%s", i ? " " : "", names ? names[i] : sh_whole(numbers[i]).text);
    RESULT_ADD_PART(heading, code, cards.data);
    sh_release_part(heading, &cards);
}

void result_add_seen_cards(front_call *call, sh_text *heading)
{
    double shared = result_number(call, "shared");
    if (shared > 0) RESULT_ADD_PART(heading, "plot.shared", shared);
    result_add_cards(call, heading, "plot.known", "known");
    result_add_cards(call, heading, "plot.board", "board");
    result_add_cards(call, heading, "plot.dead", "dead");
}

const char *result_deck_in_words(sh_store *store, const sh_card_deck *deck)
{
    int count = sh_count_bits(deck->ranks);
    int lowest = sh_lowest_bit(deck->ranks), highest = sh_highest_bit(deck->ranks);
    sh_text ranks = {0}, words = {0};
    if (count > 2 && highest - lowest + 1 == count)
        SH_SAY(&ranks, "report.from_to", lowest, highest);
    else
        for (uint32_t rest = deck->ranks; rest; rest &= rest - 1)
            sh_write(&ranks, "%s%d", rest == deck->ranks ? "" : ", ", sh_lowest_bit(rest));
    SH_SAY(&words, "report.deck", sh_whole(count * deck->suits * deck->copies).text, count,
           sh_written(&ranks), deck->suits,
           SH_PHRASE_IF(deck->copies > 1, "report.copies", deck->copies));
    if (deck->replace) SH_SAY(&words, "report.replaced");
    sh_release_part(&words, &ranks);
    return sh_store_text(store, &words);
}

static const char *rules_in_words(front_call *call, const sh_rules *rules)
{
    char *words = NULL;
    FRONT_DO(call, sh_rules_describe(rules, &words, &call->error));
    return front_ok(call) ? front_keep(call, words, sh_free) : NULL;
}

void result_remark_on_deck(front_call *call, sh_report *report)
{
    if (front_has(call, "ranks")) {
        const sh_card_deck *deck = front_deck(call);
        if (deck) sh_add_remark(report, result_deck_in_words(&report->store, deck));
        return;
    }
    const char *own = rules_in_words(call, front_rules(call));
    const char *facts = result_enter(call, NULL); /* where there are no rules */
    const char *standard = rules_in_words(call, front_rules(call));
    result_enter(call, facts);
    if (own && standard && strcmp(own, standard) != 0) sh_add_remark(report, own);
}
