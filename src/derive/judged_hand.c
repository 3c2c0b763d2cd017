/* Judging five cards by hand: by the differences between neighbouring ranks. It shares no step with
 * the other rankers, so that each checks the other. */
#include "showhand/explain.h"

#include "cards/deck.h"
#include "words/markup.h"
#include "words/text.h"
#include "words/translate.h"

typedef struct {
    sh_card cards[5];
    int ranks[5]; /* sorted, with the ace as 1 */
    int differences[4];
    int zeros;
    bool zeros_in_a_row, in_sequence, suited;
} neighbours;

static neighbours look_at_neighbours(const sh_card cards[5])
{
    neighbours hand = {.suited = true};
    for (int i = 0; i < 5; i++) {
        int rank = cards[i] % SH_RANKS + 1, place = i;
        for (; place > 0 && hand.ranks[place - 1] > rank; place--)
            hand.ranks[place] = hand.ranks[place - 1];
        hand.ranks[place] = rank;
        hand.cards[i] = cards[i];
        hand.suited &= sh_suit_of(cards[i]) == sh_suit_of(cards[0]);
    }
    int *d = hand.differences, runs = 0;
    for (int i = 0; i < 4; i++) {
        d[i] = hand.ranks[i + 1] - hand.ranks[i];
        hand.zeros += d[i] == 0;
        runs += d[i] == 0 && (i == 0 || d[i - 1] != 0);
    }
    hand.zeros_in_a_row = runs == 1;
    hand.in_sequence = (d[0] == 1 || d[0] == 9) && d[1] == 1 && d[2] == 1 && d[3] == 1;
    return hand;
}

typedef struct {
    sh_category category;
    const char *reason; /* a code */
} verdict;

static verdict judge_neighbours(const neighbours *hand)
{
    if (hand->in_sequence && hand->suited)
        return (verdict){SH_STRAIGHT_FLUSH, "hand.suited_sequence"};
    if (hand->in_sequence) return (verdict){SH_STRAIGHT, "hand.sequence"};
    if (hand->zeros == 3 && hand->zeros_in_a_row)
        return (verdict){SH_FOUR_OF_A_KIND, "hand.three_zeros_together"};
    if (hand->zeros == 3) return (verdict){SH_FULL_HOUSE, "hand.three_zeros_apart"};
    if (hand->zeros == 2 && hand->zeros_in_a_row)
        return (verdict){SH_THREE_OF_A_KIND, "hand.two_zeros_together"};
    if (hand->zeros == 2) return (verdict){SH_TWO_PAIR, "hand.two_zeros_apart"};
    if (hand->zeros == 1) return (verdict){SH_ONE_PAIR, "hand.one_zero"};
    if (hand->suited) return (verdict){SH_FLUSH, "hand.suited"};
    return (verdict){SH_HIGH_CARD, "hand.nothing"};
}

static void write_step(sh_text *text, const sh_markup *markup, sh_phrase step)
{
    sh_write(text, "%s%s%s", markup->item_open, step.text, markup->item_close);
}

static void write_steps(sh_text *text, const sh_markup *markup, const neighbours *hand,
                        verdict found)
{
    static const char *const checks[] = {"hand.five_ranks", "hand.four_ranks", "hand.three_ranks",
                                         "hand.two_ranks"};
    const int *r = hand->ranks, *d = hand->differences;
    sh_text cards = {0};
    for (int i = 0; i < 5; i++) sh_write_card(&cards, markup, hand->cards[i]);
    SH_SAY(text, "hand.title", sh_written(&cards));
    sh_release_part(text, &cards);
    sh_write(text, "\n\n%s", markup->list_open);
    write_step(text, markup, SH_PHRASE("hand.sorted", r[0], r[1], r[2], r[3], r[4]));
    write_step(text, markup, SH_PHRASE("hand.differences", d[0], d[1], d[2], d[3]));
    if (hand->in_sequence && d[0] == 9) write_step(text, markup, SH_PHRASE("hand.high_ace"));
    write_step(
        text, markup,
        SH_PHRASE("hand.verdict", SH_PHRASE(found.reason), sh_category_phrase(found.category)));
    sh_write(text, "%s\n", markup->list_close);
    SH_SAY(text, "hand.check", 5 - hand->zeros, SH_PHRASE(checks[hand->zeros]));
}

static sh_status read_five_cards(const sh_hands *hand, sh_card cards[SH_MAX_DECK], sh_error *error)
{
    static const sh_rules one_deck = {.decks = 1};
    size_t count = 0;
    SH_TRY(sh_read_cards(hand, cards, &count, error));
    if (count != 5) return SH_REFUSE_AS(error, "deal.not_five", count);
    return sh_take_cards(&one_deck, cards, count, &(sh_copies){{0}}, error);
}

sh_status sh_explain_hand(const sh_hands *hand, sh_format format, const char *language,
                          sh_category *category, char **text, sh_error *error)
{
    const sh_markup *markup = sh_markup_for(format);
    if (!markup) return SH_REFUSE_AS(error, "formula.unknown_format");
    sh_card cards[SH_MAX_DECK];
    SH_TRY(read_five_cards(hand, cards, error));
    neighbours seen = look_at_neighbours(cards);
    verdict found = judge_neighbours(&seen);
    *category = found.category;
    if (!text) return SH_OK;
    sh_text out = {0};
    write_steps(&out, markup, &seen, found);
    SH_TRY(sh_finish_document(&out, markup, text, error));
    return sh_put_in_language(text, language, error);
}
