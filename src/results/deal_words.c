#include "results/deal_words.h"
#include "cards/games.h"
#include "sources/source_words.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

enum { LONGEST_RULE_SHOWN = 250 };

bool result_has_items(front_call *call)
{
    return front_has(call, "drawn_from") || *result_text(call, "until");
}

sh_phrase result_draws(front_call *call)
{
    const sh_source *source = front_has(call, "drawn_from") ? front_source(call) : NULL;
    double cards = result_number(call, "cards"), players = result_number(call, "players");
    sh_phrase until = sh_shortened(result_text(call, "until"), LONGEST_RULE_SHOWN);
    return sh_draws_in_words(source, cards >= 0 && cards <= SH_MAX_DRAWS ? (int)cards : 1,
                             players > 1 && players <= SH_MAX_DECK ? (int)players : 1,
                             SH_KEPT(*result_text(call, "until") ? until.text : ""));
}

/* A count that may have been too long to make was kept in lower terms. */
bool result_shows_counts(front_call *call, const char *total)
{
    enum { LONGEST_TOTAL_SHOWN = 30, MOST_DRAWS_COUNTED = 400 };
    if (!result_has_items(call)) return true;
    const sh_source *source = *result_text(call, "until") ? NULL : front_source(call);
    double draws = result_number(call, "cards") * fmax(1, result_number(call, "players"));
    return source && sh_has_equal_outcomes(source) && strlen(total) <= LONGEST_TOTAL_SHOWN &&
           draws <= MOST_DRAWS_COUNTED;
}

sh_phrase result_deals(front_call *call, double total, bool is_exact)
{
    double cards = result_number(call, "cards"), players = result_number(call, "players");
    bool is_one_throw = front_has(call, "drawn_from") && cards == 1 && !(players > 1) && !is_exact;
    const sh_source *source = is_one_throw ? front_source(call) : NULL;
    if (source && (source->pools->kind == SH_DIE || source->pools->kind == SH_COIN))
        return sh_draws_in_words(source, total == 1 ? SH_ONE_UNSAID : SH_SEVERAL_UNSAID, 1,
                                 SH_KEPT(""));
    if (result_has_items(call))
        return SH_PHRASE(is_exact ? "source.outcomes_of" : "source.repetitions_of", total,
                         result_draws(call));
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
    const sh_poker_game *game = sh_game_named(result_text(call, "game"));
    if (shared > 0) RESULT_ADD_PART(heading, "plot.shared", shared);
    if (game) RESULT_ADD_PART(heading, "common.text", game->title);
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

const char *result_source_in_words(sh_store *store, const sh_source *source)
{
    sh_text words = {0};
    sh_describe_source(&words, source);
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
    if (front_has(call, "drawn_from")) {
        const sh_source *source = front_source(call);
        if (source && !sh_is_usual_source(source))
            sh_add_remark(report, result_source_in_words(&report->store, source));
        return;
    }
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
