#include "cards/deck.h"

void sh_question_init(sh_question *question, const sh_rules *rules)
{
    *question = (sh_question){.rules = rules, .cards = 5};
}

static sh_status refuse_copy(const sh_rules *rules, sh_card card, sh_error *error)
{
    const char *name = sh_card_name(card);
    int copies = sh_copies_of(rules, card);
    if (copies == 0 && card == SH_JOKER) return SH_REFUSE(error, "there is no joker in this deck");
    if (copies == 0)
        return SH_REFUSE(error, "\"%s\" is not in this deck, which runs from %c to the ace", name,
                         SH_RANK_LETTERS[rules->lowest_rank]);
    if (copies == 1) return SH_REFUSE(error, "\"%s\" appears twice", name);
    return SH_REFUSE(error, "\"%s\" appears %d times, but the deck holds only %d", name, copies + 1,
                     copies);
}

sh_status sh_take_cards(const sh_rules *rules, const sh_card *cards, size_t count, sh_copies *taken,
                        sh_error *error)
{
    for (size_t i = 0; i < count; i++) {
        sh_card card = cards[i];
        if (card > SH_JOKER) return SH_REFUSE(error, "%d is not a card", card);
        if (++taken->of[card] > sh_copies_of(rules, card)) return refuse_copy(rules, card, error);
    }
    return SH_OK;
}

static sh_status take_named_cards(const char *name, const sh_rules *rules, const sh_card *cards,
                                  size_t count, sh_copies *taken, sh_error *error)
{
    sh_status status = sh_take_cards(rules, cards, count, taken, error);
    if (status != SH_OK) sh_locate_message(error, "%s", name);
    return status;
}

sh_status sh_deck_for_dealing(const sh_question *question, int most_cards, sh_deck *out,
                              sh_error *error)
{
    const sh_rules *rules = question->rules;
    if (question->cards < 1 || question->cards > most_cards)
        return SH_FAIL(error, question->cards < 1 ? SH_INVALID : SH_TOO_LARGE,
                       "cards must be from 1 to %d, not %d", most_cards, question->cards);
    sh_copies dead = {{0}};
    *out = (sh_deck){.rules = rules, .known_cards = question->known};
    SH_TRY(take_named_cards("known", rules, question->known, question->known_count, &out->known,
                            error));
    SH_TRY(take_named_cards("dead", rules, question->dead, question->dead_count, &dead, error));
    for (sh_card card = 0; card < SH_CARD_KINDS; card++) {
        int left = sh_copies_of(rules, card) - out->known.of[card] - dead.of[card];
        if (left < 0)
            return SH_REFUSE(error, "\"%s\" is both known and dead, and the deck holds only %d",
                             sh_card_name(card), sh_copies_of(rules, card));
        out->left.of[card] = (uint8_t)left;
        out->size += left;
    }
    out->known_count = (int)question->known_count;
    out->drawn = question->cards - out->known_count;
    if (out->drawn < 0)
        return SH_REFUSE(error,
                         "%d cards are known, but a hand has only %d (cards counts them too)",
                         out->known_count, question->cards);
    if (out->drawn > out->size)
        return SH_REFUSE(error, "a hand needs %d more cards, but the deck has only %d left",
                         out->drawn, out->size);
    return SH_OK;
}

sh_status sh_deck_for_ranking(const sh_question *question, sh_deck *out, sh_error *error)
{
    int cards = question->cards;
    int most = sh_is_plain_deck(question->rules) ? SH_MAX_HAND : SH_MAX_HAND_ANY_RULES;
    if (cards < 5 || cards > most)
        return SH_FAIL(error, cards < 5 ? SH_INVALID : SH_TOO_LARGE,
                       "cards is %d, but a hand has 5 to %d cards under any rules, and up to %d "
                       "from one deck with no wild cards",
                       cards, SH_MAX_HAND_ANY_RULES, SH_MAX_HAND);
    return sh_deck_for_dealing(question, most, out, error);
}

void sh_list_codes(const sh_deck *deck, sh_code out[SH_MAX_DECK])
{
    for (sh_code code = 0; code < SH_CARD_KINDS; code++)
        for (int copy = 0; copy < deck->left.of[sh_card_of_code(code)]; copy++) *out++ = code;
}
