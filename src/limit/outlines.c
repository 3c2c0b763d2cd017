#include "limit/outlines.h"

static const char *const starting_groups[] = {"QQ+",
                                              "99+ AQs+ AKo",
                                              "77+ ATs+ KQs AJo+",
                                              "55+ A7s+ KTs+ QTs+ JTs ATo KQo",
                                              "A2s+ K8s+ Q9s J9s T9s KTo+ QJo",
                                              "22+",
                                              "A2o+ K9o",
                                              "K2s+ Q8s J8s T8s 98s 87s QTo JTo",
                                              "Q2s+ J7s T7s 97s 86s 76s 65s 54s",
                                              "K2o+ Q8o+ J8o+ T8o+ 98o",
                                              "J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s",
                                              "Q2o+ J5o+ T6o+ 96o+ 86o+ 76o",
                                              "*"};

static sh_status add_preflop_rows(sh_crossing *crossing, const char *const *situations,
                                  size_t count, sh_error *error)
{
    for (size_t situation = 0; situation < count; situation++)
        for (size_t hand = 0; hand < SH_COUNT_OF(starting_groups); hand++)
            SH_TRY(sh_crossing_calling_row(crossing, SH_PREFLOP, "*", starting_groups[hand],
                                           situations[situation], error));
    return SH_OK;
}

static const char *const blank_seats[] = {"two_players small_blind", "two_players", "early|middle",
                                          "cutoff|button",           "small_blind", "big_blind"};

static const sh_hand_group blank_hands[] = {
    {SH_ON_BOARD, "*", "straight_flush|four_of_a_kind|full_house"},
    {SH_ON_RIVER, "four_flush", "straight|set|trips|two_pair|overpair|top_pair no_flush_draw"},
    {SH_ON_BOARD, "*", "flush|straight|set"},
    {SH_ON_BOARD, "*", "trips|two_pair"},
    {SH_ON_BOARD, "*", "overpair|top_pair top_kicker|good_kicker|no_kicker"},
    {SH_ON_BOARD, "*", "top_pair"},
    {SH_WITH_DRAWS, "*", "flush_draw"},
    {SH_ON_BOARD, "*", "middle_pair"},
    {SH_WITH_DRAWS, "*", "open_ended|double_gutshot"},
    {SH_ON_BOARD, "*", "bottom_pair|underpair"},
    {SH_WITH_DRAWS, "*", "gutshot"},
    {SH_ON_BOARD, "paired|two_paired|trips", "top_kicker"},
    {SH_ON_BOARD, "*", "top_kicker"},
    {SH_ON_BOARD, "*", "good_kicker"},
    {SH_ON_BOARD, "*", "*"}};

static const char *const blank_situations[] = {"two_players they_3bet|they_4bet|we_4bet",
                                               "two_players they_led|they_2bet",
                                               "two_players no_raise",
                                               "two_players",
                                               "they_3bet|they_4bet|we_4bet",
                                               "they_led|they_2bet",
                                               "*"};

sh_status sh_fill_blank(sh_crossing *crossing, sh_error *error)
{
    SH_TRY(add_preflop_rows(crossing, blank_seats, SH_COUNT_OF(blank_seats), error));
    for (sh_street street = SH_FLOP; street < SH_STREETS; street++) {
        for (size_t hand = 0; hand < SH_COUNT_OF(blank_hands); hand++) {
            const sh_hand_group *group = &blank_hands[hand];
            if (!(group->streets >> street & 1)) continue;
            for (size_t situation = 0; situation < SH_COUNT_OF(blank_situations); situation++)
                SH_TRY(sh_crossing_calling_row(crossing, street, group->board, group->hand,
                                               blank_situations[situation], error));
        }
    }
    return SH_OK;
}

/* Each situation of the outline is either heads-up or multiway, so that the two can be balanced one
 * after the other. */
#define MULTIWAY "three_players|four_plus_players"

static const char *const outline_seats[] = {"two_players unopened",   "two_players limped",
                                            "two_players two_bets",   "two_players",
                                            MULTIWAY " early|middle", MULTIWAY " cutoff|button",
                                            MULTIWAY " small_blind",  MULTIWAY " big_blind"};

static const sh_hand_group outline_hands[] = {
    {SH_ON_BOARD, "*", "straight_flush|four_of_a_kind|full_house"},
    {SH_AFTER_FLOP, "four_flush|monotone", "flush weak_rank"},
    {SH_ON_BOARD, "*", "flush"},
    {SH_AFTER_FLOP, "four_flush|monotone", "straight|set|trips|two_pair|overpair|top_pair"},
    {SH_AFTER_FLOP, "*", "straight weak_rank|good_rank"},
    {SH_AFTER_FLOP, "four_straight", "set|trips|two_pair|overpair|top_pair"},
    {SH_ON_BOARD, "*", "straight|set|trips|two_pair"},
    {SH_ON_BOARD, "*", "overpair|top_pair top_kicker|good_kicker|no_kicker"},
    {SH_ON_BOARD, "*", "top_pair"},
    {SH_ON_RIVER, "four_flush|monotone", "middle_pair|bottom_pair|underpair"},
    {SH_ON_BOARD, "*", "middle_pair top_rank"},
    {SH_WITH_DRAWS, "*", "flush_draw"},
    {SH_AFTER_FLOP, "*", "middle_pair"},
    {SH_ON_BOARD, "*", "middle_pair|bottom_pair|underpair"},
    {SH_WITH_DRAWS, "*", "open_ended|double_gutshot"},
    {SH_ON_BOARD, "paired|two_paired|trips|quads", "ace_high"},
    {SH_WITH_DRAWS, "*", "gutshot"},
    {SH_ON_BOARD, "*", "ace_high"},
    {SH_ON_BOARD, "*", "king_high"},
    {SH_WITH_DRAWS, "*", "overcards"},
    {SH_ON_BOARD, "*", "queen_high"},
    {SH_ON_FLOP, "*", "backdoor_straight"},
    {SH_ON_RIVER, "*", "board_plays"},
    {SH_ON_BOARD, "*", "*"}};

static const struct {
    unsigned streets;
    const char *words;
} outline_situations[] = {{SH_ON_BOARD, "two_players no_raise"},
                          {SH_ON_BOARD, "two_players we_led"},
                          {SH_ON_BOARD, "two_players we_2bet|we_3bet|we_4bet"},
                          {SH_ON_BOARD, "two_players one_check"},
                          {SH_AFTER_FLOP, "two_players they_led continuation_bet"},
                          {SH_AFTER_FLOP, "two_players they_led"},
                          {SH_ON_BOARD, "two_players continuation_bet"},
                          {SH_ON_FLOP, "two_players they_2bet"},
                          {SH_ON_BOARD, "two_players"},
                          {SH_ON_BOARD, MULTIWAY " they_led|they_2bet|they_3bet|they_4bet"},
                          {SH_ON_BOARD, MULTIWAY}};

static sh_status add_outline_hands(sh_crossing *crossing, sh_street street, const char *situation,
                                   sh_error *error)
{
    for (size_t hand = 0; hand < SH_COUNT_OF(outline_hands); hand++) {
        const sh_hand_group *group = &outline_hands[hand];
        if (group->streets >> street & 1)
            SH_TRY(sh_crossing_calling_row(crossing, street, group->board, group->hand, situation,
                                           error));
    }
    return SH_OK;
}

sh_status sh_fill_outline(sh_crossing *crossing, sh_error *error)
{
    const char *const nuts[] = {"postflop", "*", "nuts", "*"};
    SH_TRY(sh_crossing_row(crossing, nuts, sh_calling_limits(SH_RIVER, SH_MOST_BETS), error));
    SH_TRY(add_preflop_rows(crossing, outline_seats, SH_COUNT_OF(outline_seats), error));
    for (sh_street street = SH_FLOP; street < SH_STREETS; street++)
        for (size_t situation = 0; situation < SH_COUNT_OF(outline_situations); situation++)
            if (outline_situations[situation].streets >> street & 1)
                SH_TRY(add_outline_hands(crossing, street, outline_situations[situation].words,
                                         error));
    return SH_OK;
}
