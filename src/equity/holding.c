/* A holding in words, and its prospects. */
#include "equity/holding.h"

#include "equity/board_classes.h"
#include "rank/category.h"
#include "rank/strength.h"

#include <string.h>

const char *const sh_rank_names[SH_RANKS] = {"2", "3", "4", "5", "6", "7", "8",
                                             "9", "T", "J", "Q", "K", "A"};

typedef struct {
    const sh_rules *rules;
    sh_card cards[7]; /* the hole, then the board */
    int count;
    sh_category category;
} holding_now;

/* For a straight or better. */
static bool beats_board(const holding_now *now, int cards)
{
    sh_best_hand best = sh_best_hand_of(now->rules, now->cards, cards);
    if (sh_category_at(now->rules, best.strength >> SH_LEVEL_SHIFT) == SH_FOUR_OF_A_KIND)
        return memchr(best.cards, now->cards[0], 4) || memchr(best.cards, now->cards[1], 4);
    return cards < 7 || best.strength > sh_best_hand_of(now->rules, now->cards + 2, 5).strength;
}

/* Whether the cards up to `cards` make a better category, and one that is more than everyone's
 * gain. */
static bool has_improved(const holding_now *now, int cards)
{
    sh_category category = sh_category_of(now->rules, now->cards, cards);
    if (category >= now->category) return false;
    if (category <= SH_STRAIGHT) return beats_board(now, cards);
    for (int i = now->count; i < cards; i++)
        for (int hole = 0; hole < 2; hole++)
            if (sh_rank_of(now->cards[i]) == sh_rank_of(now->cards[hole])) return true;
    return false;
}

static void find_prospects(holding_now *now, const sh_copies *taken, sh_holding_description *out)
{
    int next = now->count, left = SH_JOKER - next, improving_runouts = 0;
    for (int code = SH_JOKER - 1; next < 7 && code >= 0; code--) {
        sh_card card = now->cards[next] =
            sh_card_of(code / SH_SUITS, SH_SUITS - 1 - code % SH_SUITS);
        if (taken->of[card]) continue;
        if (has_improved(now, next + 1)) out->outs[out->out_count++] = card;
        for (sh_card river = 0; next == 5 && river < card; river++) {
            now->cards[6] = river;
            improving_runouts += !taken->of[river] && has_improved(now, 7);
        }
    }
    out->improve_by_turn = next == 5 ? (double)out->out_count / left : 0;
    out->improve_by_river = next == 5 ? improving_runouts / (double)sh_binomial(left, 2)
                                      : (double)out->out_count / left;
}

static void name_classes(sh_pack hole, sh_pack shown, sh_holding_description *out)
{
    static const char *const kickers[] = {"top", "good", "weak", ""};
    sh_board board = sh_board_of(sh_suits_of(shown));
    sh_hand_class hand = sh_class_hand(&board, sh_suits_of(hole));
    *out = (sh_holding_description){
        .pairing = sh_pairing_names[board.pairing],
        .suits = sh_suiting_names[board.suiting],
        .connectedness = sh_spacing_names[board.spacing],
        .high_card = sh_rank_names[board.high_card],
        .made_hand = sh_made_hand_names[hand.made],
        .kicker = hand.kicker_class == SH_NO_KICKER ? "" : sh_rank_names[hand.kicker],
        .kicker_class = kickers[hand.kicker_class]};
    for (int draw = 0; draw < SH_DRAWS; draw++)
        if (hand.draws >> draw & 1) out->draws[out->draw_count++] = sh_draw_names[draw];
}

sh_status sh_take_hole(const sh_rules *rules, const sh_card *hole, size_t count, sh_copies *taken,
                       sh_pack *out, sh_error *error)
{
    if (count != 2) return SH_REFUSE_AS(error, "holdem.hole_size", count);
    return sh_take_pack(rules, hole, count, taken, out, error);
}

static sh_status describe_under(const sh_rules *rules, const sh_card *hole, size_t hole_count,
                                const sh_card *board, size_t board_count,
                                sh_holding_description *out, sh_error *error)
{
    sh_copies taken = {{0}};
    sh_pack held = 0, shown = 0;
    SH_TRY(sh_take_hole(rules, hole, hole_count, &taken, &held, error));
    if (board_count < 3 || board_count > 5)
        return SH_REFUSE_AS(error, "holdem.board_size", board_count);
    SH_TRY(sh_take_pack(rules, board, board_count, &taken, &shown, error));
    name_classes(held, shown, out);

    holding_now now = {.rules = rules, .cards = {hole[0], hole[1]}, .count = 2 + (int)board_count};
    memcpy(now.cards + 2, board, board_count);
    out->category = now.category = sh_category_of(rules, now.cards, now.count);
    find_prospects(&now, &taken, out);
    out->strength = sh_best_hand_of(rules, now.cards, now.count).strength;
    return sh_describe_strength(out->strength, rules, "en", out->description, error);
}

sh_status sh_describe_holding(const sh_card *hole, size_t hole_count, const sh_card *board,
                              size_t board_count, sh_holding_description *out, sh_error *error)
{
    sh_rules *rules = NULL;
    SH_TRY(sh_rules_preset("standard", &rules, error));
    sh_status status = describe_under(rules, hole, hole_count, board, board_count, out, error);
    sh_rules_free(rules);
    return status;
}
