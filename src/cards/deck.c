#include "cards/deck.h"

#include "cards/setup.h"

void sh_question_init(sh_question *question, const sh_rules *rules)
{
    *question = (sh_question){.rules = rules, .cards = 5};
}

sh_status sh_take_cards(const sh_rules *rules, const sh_card *cards, size_t count, sh_copies *taken,
                        sh_error *error)
{
    for (size_t i = 0; i < count; i++) {
        sh_card card = cards[i];
        int held = card > SH_JOKER ? 0 : sh_copies_of(rules, card);
        if (held == 0 || ++taken->of[card] > held) return sh_refuse_copy(rules, card, held, error);
    }
    return SH_OK;
}

sh_status sh_check_ranked_size(const sh_rules *rules, int cards, sh_error *error)
{
    if (cards >= 5 && cards <= (sh_is_plain_deck(rules) ? SH_MAX_HAND : SH_MAX_HAND_ANY_RULES))
        return SH_OK;
    return SH_FAIL_AS(error, cards < 5 ? SH_INVALID : SH_TOO_LARGE, "deal.not_ranked", cards,
                      SH_MAX_HAND_ANY_RULES, SH_MAX_HAND);
}

sh_status sh_deck_for_ranking(const sh_question *question, sh_deck *out, sh_error *error)
{
    SH_TRY(sh_check_ranked_size(question->rules, question->cards, error));
    sh_deal_options options = sh_options_of_question(question);
    sh_setup setup;
    SH_TRY(sh_setup_init(&setup, &options, error));
    *out = (sh_deck){.rules = question->rules,
                     .known_cards = question->known,
                     .known_count = setup.known,
                     .drawn = setup.drawn,
                     .size = setup.size};
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        out->left.of[card] = setup.left[sh_code_of(card)];
    return sh_take_cards(question->rules, question->known, question->known_count, &out->known,
                         error);
}
