#include "cards/kinds.h"
#include "cards/card_phrases.h"

#include <stdio.h>
#include <string.h>

enum { STANDARD_RANKS = SH_ALL_RANKS << 2, EVERY_RANK = (2 << SH_MAX_RANKS) - 2 };

void sh_card_deck_init(sh_card_deck *deck)
{
    *deck = (sh_card_deck){STANDARD_RANKS, SH_SUITS, 1, false};
}

sh_status sh_check_card_deck(const sh_card_deck *deck, sh_error *error)
{
    if (!deck->ranks || deck->ranks & ~(uint32_t)EVERY_RANK)
        return SH_REFUSE_AS(error, "rules.no_ranks", SH_MAX_RANKS);
    if (deck->suits < 1 || deck->suits > SH_MAX_SUITS)
        return SH_REFUSE_AS(error, "common.out_of_range", SH_PHRASE("option.suits"), 1,
                            SH_MAX_SUITS, deck->suits);
    if (deck->copies < 1 || deck->copies > SH_MAX_DECKS)
        return SH_REFUSE_AS(error, "common.out_of_range", SH_PHRASE("option.copies"), 1,
                            SH_MAX_DECKS, deck->copies);
    return SH_OK;
}

static void add_kind(sh_kinds *kinds, sh_card card, int held)
{
    kinds->held[kinds->count] = (uint8_t)held;
    kinds->card[kinds->count] = card;
    kinds->code[card] = (sh_code)kinds->count++;
    if (!held) return;
    kinds->ranks |= 1U << sh_card_rank(card);
    kinds->suits |= 1U << sh_card_suit(card);
}

static void list_other_kinds(sh_kinds *kinds, const sh_card_deck *deck)
{
    sh_card cards[SH_MAX_RANKS + 1][SH_MAX_SUITS + 1];
    for (int card = 0; card <= SH_LAST_CARD; card++)
        cards[sh_card_rank((sh_card)card)][sh_card_suit((sh_card)card)] = (sh_card)card;
    for (int rank = 1; rank <= SH_MAX_RANKS; rank++)
        for (int suit = 1; suit <= deck->suits && deck->ranks >> rank & 1; suit++)
            add_kind(kinds, cards[rank][suit], deck->copies);
}

static void take_kinds_of_source(sh_kinds *kinds, const sh_source *source)
{
    *kinds = (sh_kinds){.source = source,
                        .count = source->count,
                        .copies = 1,
                        .replace = source->pools[0].change >= 0};
    for (int code = 0; code < kinds->count; code++) {
        if (!sh_is_card(kinds, code)) continue;
        kinds->ranks |= 1U << sh_rank_of_code(kinds, code);
        kinds->suits |= 1U << sh_suit_of_code(kinds, code);
    }
}

sh_phrase sh_code_phrase(const sh_kinds *kinds, int code)
{
    const sh_source *source = kinds->source;
    if (!source) return sh_card_phrase(kinds->card[code]);
    return SH_PHRASE("common.quoted", sh_quote(source->items.texts[source->kinds[code].item]).text);
}

sh_status sh_kinds_init(sh_kinds *kinds, const sh_deal_options *options, sh_error *error)
{
    const sh_rules *rules = options->rules;
    const sh_card_deck *deck = options->deck;
    if ((rules != NULL) + (deck != NULL) + (options->source != NULL) != 1)
        return SH_REFUSE_AS(error, "rules.and_deck");
    if (options->source) {
        take_kinds_of_source(kinds, options->source);
        return SH_OK;
    }
    *kinds = (sh_kinds){.rules = rules,
                        .copies = rules ? rules->decks : deck->copies,
                        .replace = deck && deck->replace};
    memset(kinds->code, SH_NO_CODE, sizeof kinds->code);
    if (deck) {
        SH_TRY(sh_check_card_deck(deck, error));
        list_other_kinds(kinds, deck);
    }
    for (sh_code code = 0; rules && code < SH_CARD_KINDS; code++)
        add_kind(kinds, sh_card_of_code(code), sh_copies_of(rules, sh_card_of_code(code)));
    return SH_OK;
}

int sh_size_of_deck(const sh_kinds *kinds)
{
    int size = 0;
    for (int code = 0; code < kinds->count; code++) size += kinds->held[code];
    return size;
}

sh_status sh_take_codes(const sh_kinds *kinds, const sh_card *cards, size_t count,
                        sh_code_counts *taken, sh_code *codes, sh_error *error)
{
    for (size_t i = 0; i < count; i++) {
        sh_code code = cards[i] <= SH_LAST_CARD ? kinds->code[cards[i]] : SH_NO_CODE;
        int held = code == SH_NO_CODE ? 0 : kinds->held[code];
        if (held == 0 || (++taken->of[code] > held && !kinds->replace))
            return sh_refuse_copy(kinds->rules, cards[i], held, error);
        if (codes) codes[i] = code;
    }
    return SH_OK;
}
