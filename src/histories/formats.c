#include "histories/formats.h"

#include <math.h>

sh_status sh_read_seat_line(sh_draft *draft, sh_span line, sh_error *error)
{
    double seat = sh_scan_amount(&line);
    const char *chips = sh_pass(&line, ": ") ? sh_find_last(line, " in chips") : NULL;
    const char *bracket = chips ? sh_find_last((sh_span){line.start, chips}, " (") : NULL;
    if (!bracket) return SH_REFUSE_AS(error, "history.bad_seat_line");
    double stack = sh_scan_amount(&(sh_span){bracket, chips});
    return sh_seat_player(draft, (sh_span){line.start, bracket}, seat, stack, error);
}

sh_status sh_read_street_line(sh_draft *draft, sh_span line, sh_error *error)
{
    static const char *const runs[] = {"FIRST ", "SECOND ", "THIRD "};
    static const char *const streets[] = {"FLOP ***", "TURN ***", "RIVER ***"};
    int run = 0;
    sh_pass(&line, "*** ");
    for (int i = 0; i < SH_MAX_RUNS; i++)
        if (sh_pass(&line, runs[i])) run = i;
    for (int i = 0; i < 3; i++)
        if (sh_pass(&line, streets[i]))
            return sh_record_board(draft, run, 3 + i, sh_scan_card_row(line), error);
    return SH_OK;
}

sh_status sh_read_board_line(const sh_draft *draft, sh_span line, sh_error *error)
{
    if (!sh_pass(&line, "Board [") ||
        sh_pack_of_row(sh_scan_card_row(line)) == sh_pack_of_row(draft->hand.boards[0]))
        return SH_OK;
    return SH_REFUSE_AS(error, "history.other_board");
}

int sh_find_summary(const sh_hand_lines *lines)
{
    int at = lines->count - 1;
    while (at >= 0 && !sh_starts_with(lines->at[at], "*** SUMMARY ***")) at--;
    return at;
}

static bool mentions_any(sh_span text, const char *const *words)
{
    while (*words && !sh_find_text(text, *words)) words++;
    return *words;
}

void sh_read_game_name(sh_draft *draft, sh_span heading)
{
    static const char *const holdem[] = {"Hold'em", "HOLDEM", "Hold’em", NULL};
    static const char *const omaha[] = {"Omaha", "OMAHA", NULL};
    static const char *const short_deck[] = {"6+ Hold", "ShortDeck", "Short Deck", NULL};
    static const char *const not_holdem[] = {"Split Hold", "Swap Hold", "Showtime", NULL};
    static const char *const not_omaha[] = {"Hi/Lo", "HiLo", "H/L", " Card", "Omaha 5", NULL};
    if (mentions_any(heading, short_deck))
        draft->hand.game = SH_SHORT_DECK_HAND;
    else if (mentions_any(heading, holdem) && !mentions_any(heading, not_holdem))
        draft->hand.game = SH_HOLDEM_HAND;
    else if (mentions_any(heading, omaha) && !mentions_any(heading, not_omaha))
        draft->hand.game = SH_OMAHA_HAND;
    else
        draft->kind = SH_OTHER_GAME;
}

void sh_read_stakes(sh_draft *draft, sh_span heading, bool fixed_limit)
{
    while (sh_pass_to(&heading, "(")) {
        sh_span stakes = sh_up_to(heading, ')');
        double small = sh_scan_amount(&stakes);
        double big = sh_pass(&stakes, "/") ? sh_scan_amount(&stakes) : NAN;
        if (isnan(small) || isnan(big)) continue;
        draft->hand.small_blind = fixed_limit ? 0 : small;
        draft->hand.big_blind = fixed_limit ? small : big;
        return;
    }
}
