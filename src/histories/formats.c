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
    if (!sh_pass(&line, "Board [") && !sh_pass(&line, "Board: [")) return SH_OK;
    sh_pack stated = sh_pack_of_row(sh_scan_card_row(line));
    for (int run = 0; run < sh_runs_of(&draft->hand); run++)
        if (stated == sh_pack_of_row(draft->hand.boards[run])) return SH_OK;
    return SH_REFUSE_AS(error,
                        draft->hand.boards[0] ? "history.other_board" : "history.no_streets");
}

int sh_find_summary(const sh_hand_lines *lines)
{
    int at = lines->count - 1;
    while (at >= 0 && !sh_starts_with(lines->at[at], "*** SUMMARY ***")) at--;
    return at;
}

static bool starts_with_any(sh_span text, const char *const *words)
{
    while (*words && !sh_starts_with(text, *words)) words++;
    return *words;
}

static bool ends_with_any(sh_span text, const char *const *words)
{
    for (; *words; words++)
        if (sh_length_of(text) >= strlen(*words) &&
            sh_starts_with((sh_span){text.end - strlen(*words), text.end}, *words))
            return true;
    return false;
}

/* Passes the name of a game. SH_HAND_GAMES if there is none. */
static sh_history_game pass_game_name(sh_span *text)
{
    if (sh_pass(text, "Hold'em") || sh_pass(text, "HOLDEM") || sh_pass(text, "Hold’em") ||
        sh_pass(text, "Holdem"))
        return SH_HOLDEM_HAND;
    if (sh_pass(text, "Omaha") || sh_pass(text, "OMAHA") || sh_pass(text, "PLO"))
        return SH_OMAHA_HAND;
    return sh_pass(text, "ShortDeck") || sh_pass(text, "Short Deck") ? SH_SHORT_DECK_HAND
                                                                     : SH_HAND_GAMES;
}

/* Passes one of the words, if the text starts with any. */
static bool pass_any(sh_span *text, const char *const *words)
{
    for (; *words; words++)
        if (sh_pass(text, *words)) return true;
    return false;
}

/* Such as "5 Card Omaha Hi/Lo", "Omaha 5 Hi" or "PLO8". A row has no room for six cards. */
static sh_history_game omaha_variant_of(bool says_five_cards, sh_span after)
{
    static const char *const fives[] = {"-5", " 5", "5", NULL}, *const sixes[] = {"-6", " 6", "6",
                                                                                  NULL};
    static const char *const splits[] = {" Hi/Lo", " HiLo", "HiLo", " Hi-Lo",
                                         " H/L",   "/8",    "8",    NULL};
    bool has_five_cards = pass_any(&after, fives) || says_five_cards;
    if (starts_with_any(after, sixes)) return SH_HAND_GAMES;
    return sh_omaha_variant(has_five_cards, starts_with_any(after, splits));
}

static sh_history_game variant_of(sh_history_game game, sh_span before, sh_span after)
{
    static const char *const short_decks[] = {"6+ ", "Short Deck ", "Six Plus ", NULL};
    static const char *const five_cards[] = {"5 Card ", "5-Card ", NULL};
    static const char *const openings[] = {"Split ", "Swap ",  "Showtime ",
                                           " Card ", "-Card ", NULL};
    if (ends_with_any(before, short_decks))
        return game == SH_OMAHA_HAND ? SH_HAND_GAMES : SH_SHORT_DECK_HAND;
    if (game == SH_OMAHA_HAND && ends_with_any(before, five_cards))
        return omaha_variant_of(true, after);
    if (ends_with_any(before, openings)) return SH_HAND_GAMES;
    return game == SH_OMAHA_HAND ? omaha_variant_of(false, after) : game;
}

sh_span sh_read_game_name(sh_draft *draft, sh_span heading)
{
    sh_history_game game = SH_HAND_GAMES;
    sh_span rest = heading;
    for (const char *at = heading.end; at > heading.start;) {
        at--;
        if (*at != 'H' && *at != 'O' && *at != 'P' && *at != 'S') continue;
        rest.start = at;
        game = pass_game_name(&rest);
        if (game == SH_HAND_GAMES) continue;
        game = variant_of(game, (sh_span){heading.start, at}, rest);
        break;
    }
    if (game == SH_HAND_GAMES)
        draft->kind = SH_OTHER_GAME;
    else
        draft->hand.game = (int8_t)game;
    return rest;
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
