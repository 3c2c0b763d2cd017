/* PokerStars text, and the dialect of GGPoker and converters. Lines that move no chips and show no
 * cards, such as chat, are passed over. One that is missed shows when the chips are added up. */
#include "histories/pages.h"

#include <math.h>

static const sh_wording stars_phrases[] = {
    SH_WORDING("folds", SH_FOLDS),
    SH_WORDING("checks", SH_CHECKS),
    SH_WORDING("calls ", SH_ADDS),
    SH_WORDING("bets ", SH_ADDS),
    SH_WORDING("raises ", SH_BETS_TO),
    SH_WORDING("posts small blind", SH_POSTS_SMALL),
    SH_WORDING("posts big blind", SH_POSTS_BIG),
    SH_WORDING("posts the ante", SH_POSTS_ANTE),
    SH_WORDING("collected ", SH_COLLECTS),
    SH_WORDING("shows [", SH_SHOWS),
    SH_WORDING("posts button blind", SH_POSTS_BIG),
    SH_WORDING("posts small & big blinds", SH_POSTS_BOTH),
    SH_WORDING("posts missed blind", SH_POSTS_DEAD),
    SH_WORDING("posts straddle", SH_POSTS_TO),
    SH_WORDING("straddle ", SH_POSTS_TO),
    SH_WORDING("cashed out the hand for", SH_CASHES_OUT),
    SH_WORDING("posts an ante", SH_POSTS_ANTE),
    SH_WORDING("posts ante", SH_POSTS_ANTE),
    SH_WORDING("posts a straddle", SH_POSTS_TO),
    SH_WORDING("Bet & Muck folds", SH_FOLDS),
    SH_WORDING("Bet & Muck ", SH_BETS_TO),
    SH_WORDING("Receives Cashout", SH_GETS_FROM_SITE),
    SH_WORDING("Pays Cashout Risk", SH_PAYS_SITE),
    SH_WORDING("get compensation of all-in insurance", SH_GETS_FROM_SITE),
    SH_WORDING("pay premium of all-in insurance", SH_PAYS_SITE),
    {0}};

/* "PokerStars Zoom Hand #12:", "PokerStars Home Game Hand #12:" or "Poker Hand #RC12:". */
static bool opens_stars_hand(sh_span line)
{
    if (!sh_pass(&line, "Poker")) return false;
    if (sh_pass(&line, "Stars") && !sh_pass(&line, " Zoom")) sh_pass(&line, " Home Game");
    return sh_pass(&line, " Hand #") || sh_pass(&line, " Game #");
}

/* GGPoker numbers its hands of All-in or Fold from "AF". In Omaha, they start with the flop. */
static void read_stars_heading(sh_draft *draft, sh_span line)
{
    draft->site = sh_span_of(sh_starts_with(line, "PokerStars") ? "PokerStars" : "GGPoker");
    sh_pass_to(&line, "#");
    draft->id = sh_up_to(line, ':');
    const char *after_club = sh_find_text(line, "{") ? sh_find_last(line, "}") : NULL;
    if (after_club) line.start = after_club;
    draft->hand.tournament = (int8_t)(sh_find_text(line, "Tournament #") != NULL);
    line = sh_read_game_name(draft, line);
    draft->flop_first = sh_hole_size(&draft->hand) > 2 && sh_starts_with(draft->id, "AF");
    sh_read_stakes(draft, line,
                   sh_find_text(line, "Limit") && !sh_find_text(line, "No Limit") &&
                       !sh_find_text(line, "Pot Limit"));
    /* The site's own time follows the player's in brackets, and is the same in every file. */
    const char *bracket = sh_find_last(line, "[");
    if (bracket) draft->hand.time = sh_scan_time((sh_span){bracket, line.end});
    if (isnan(draft->hand.time)) draft->hand.time = sh_scan_time(line);
}

/* Returns the seat of the button, or NaN. */
static double read_stars_table(sh_draft *draft, sh_span line)
{
    const char *close = sh_pass_to(&line, "'") ? sh_find_last(line, "'") : NULL;
    if (close) draft->table = (sh_span){line.start, close};
    const char *seat = sh_find_last(line, "Seat #");
    return seat ? sh_scan_amount(&(sh_span){seat, line.end}) : NAN;
}

/* GGPoker has such a line for every player, and cards in only one. */
static sh_status read_stars_deal(sh_draft *draft, sh_span rest, sh_error *error)
{
    sh_draft_player *player = sh_pass_player(draft, &rest, " ");
    if (!player) return SH_REFUSE_AS(error, "history.dealt_to_nobody");
    player->dealt_in = true;
    if (!sh_pass(&rest, " [")) return SH_OK;
    player->is_hero = true;
    return sh_record_cards(draft, player, sh_scan_card_row(rest), SH_DEALT_CARDS, error);
}

static sh_status read_stars_play(sh_draft *draft, sh_span line, sh_error *error)
{
    sh_span rest = line;
    sh_draft_player *player = sh_pass_player(draft, &rest, ": ");
    if (player && sh_pass(&rest, ": ")) {
        SH_TRY(sh_record_phrase(draft, player, rest, stars_phrases, error));
        if (!sh_pass(&rest, "folds [")) return SH_OK;
        return sh_record_cards(draft, player, sh_scan_card_row(rest), SH_SHOWN_CARDS, error);
    }
    if (sh_starts_with(line, "*** ")) return sh_read_street_line(draft, line, error);
    if (sh_pass(&line, "Dealt to ")) return read_stars_deal(draft, line, error);
    if (sh_pass(&line, "Uncalled bet (")) {
        double amount = sh_scan_amount(&line);
        player = sh_pass_to(&line, " returned to ") ? sh_pass_player(draft, &line, "") : NULL;
        if (!player) return SH_REFUSE_AS(error, "history.returned_to_nobody");
        return sh_record_deed(draft, player, SH_TAKES_BACK, amount, error);
    }
    if (sh_pass(&line, "Cash Drop to Pot")) draft->hand.added += fmax(0, sh_scan_amount(&line));
    if (!player || !sh_pass(&rest, " ")) return SH_OK;
    return sh_record_phrase(draft, player, rest, stars_phrases, error);
}

/* "Total pot $9 Main pot $6. Side pot $2.50. | Rake $0.40 | Jackpot $0.10" */
static sh_status read_stars_total(sh_draft *draft, sh_span rest, sh_error *error)
{
    draft->pot = sh_scan_amount(&rest);
    if (isnan(draft->pot)) return SH_REFUSE_AS(error, "history.bad_amount");
    while (sh_pass_to(&rest, "|")) {
        if (sh_pass(&rest, " Tax"))
            draft->tax = sh_scan_amount(&rest);
        else
            draft->fees = fmax(draft->fees, 0) + sh_scan_amount(&rest);
    }
    return SH_OK;
}

/* "Seat 2: Ann (button) mucked [Ah Kd]" */
static sh_status read_stars_summary(sh_draft *draft, sh_span line, sh_error *error)
{
    if (sh_pass(&line, "Total pot")) return read_stars_total(draft, line, error);
    SH_TRY(sh_read_board_line(draft, line, error));
    if (!sh_pass(&line, "Seat ") || !sh_find_text(line, "[") || !sh_pass_to(&line, ": "))
        return SH_OK;
    sh_draft_player *player = sh_pass_player(draft, &line, " ");
    if (!player || !(sh_pass_to(&line, " mucked [") || sh_pass_to(&line, " showed [")))
        return SH_OK;
    return sh_record_cards(draft, player, sh_scan_card_row(line), SH_SHOWN_CARDS, error);
}

static sh_status read_stars_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    int summary = sh_find_summary(lines);
    read_stars_heading(draft, lines->at[0]);
    if (summary < 0) draft->kind = SH_CUT_SHORT;
    if (!opens_stars_hand(lines->at[0])) draft->kind = SH_NO_HAND;
    for (int i = 1; i < summary; i++)
        if (sh_is_text(lines->at[i], "Hand cancelled")) draft->kind = SH_OTHER_GAME;
    if (draft->kind != SH_FINISHED_HAND) return SH_OK;

    bool seating = true;
    double button = NAN;
    for (draft->line = 1; draft->line < lines->count; draft->line++) {
        sh_span line = lines->at[draft->line];
        if (sh_length_of(line) == 0) continue;
        if (draft->line > summary) {
            SH_TRY(read_stars_summary(draft, line, error));
        } else if (draft->count == 0 && sh_starts_with(line, "Table ")) {
            button = read_stars_table(draft, line);
        } else if (seating && sh_starts_with(line, "Seat ")) {
            SH_TRY(sh_read_seat_line(draft, line, error));
        } else {
            seating = draft->count == 0;
            SH_TRY(read_stars_play(draft, line, error));
        }
    }
    sh_place_button(draft, button);
    if (isnan(draft->pot)) draft->kind = SH_CUT_SHORT;
    return SH_OK;
}

const sh_history_format sh_stars_format = {.recognises = opens_stars_hand,
                                           .next_hand = sh_next_hand_lines,
                                           .opens_hand = opens_stars_hand,
                                           .read = read_stars_hand};
