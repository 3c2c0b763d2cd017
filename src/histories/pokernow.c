/* PokerNow's log: CSV of entry, time and order, with the newest line first. A player is written
 * "name @ id", and every amount is the player's total for the round. */
#include "histories/formats.h"

#include <math.h>

static const sh_wording pokernow_phrases[] = {
    SH_WORDING("folds", SH_FOLDS),
    SH_WORDING("checks", SH_CHECKS),
    SH_WORDING("calls ", SH_BETS_TO),
    SH_WORDING("bets ", SH_BETS_TO),
    SH_WORDING("raises ", SH_BETS_TO),
    SH_WORDING("posts a small blind", SH_POSTS_SMALL),
    SH_WORDING("posts a big blind", SH_POSTS_BIG),
    SH_WORDING("posts an ante", SH_POSTS_ANTE),
    SH_WORDING("posts a missing small blind", SH_POSTS_DEAD),
    SH_WORDING("posts a ", SH_POSTS_TO), /* a straddle, a missed big blind or a bomb pot's bet */
    SH_WORDING("collected ", SH_COLLECTS),
    SH_WORDING("shows a ", SH_SHOWS),
    {0}};

static bool opens_pokernow_hand(sh_span line)
{
    sh_pass(&line, "\"");
    return sh_starts_with(line, "-- starting hand #");
}

static bool is_pokernow_line(sh_span line)
{
    sh_pass(&line, "\"");
    if (!sh_pass(&line, "entry")) return opens_pokernow_hand(line);
    return sh_pass_to(&line, "at") && sh_pass_to(&line, "order") && sh_length_of(line) <= 1;
}

/* Passes the first field of a line, and writes it without its quotes. */
static sh_span pass_log_entry(sh_span *line, char **room)
{
    if (!sh_pass(line, "\"")) {
        const char *time = sh_find_last(*line, ",20");
        sh_span entry = {line->start, time ? time : line->end};
        line->start = entry.end;
        return entry;
    }
    const char *start = *room;
    while (line->start < line->end && (!sh_pass(line, "\"") || sh_starts_with(*line, "\"")))
        *(*room)++ = *line->start++;
    return (sh_span){start, *room};
}

static sh_draft_player *pass_quoted_player(sh_draft *draft, sh_span *text)
{
    sh_draft_player *player = sh_pass(text, "\"") ? sh_pass_player(draft, text, "\"") : NULL;
    return player && sh_pass(text, "\"") ? player : NULL;
}

/* #1 "Ann @ x1" (100) | #4 "Bob @ x2" (250) */
static sh_status read_pokernow_stacks(sh_draft *draft, sh_span rest, sh_error *error)
{
    do {
        double seat = sh_scan_amount(&rest);
        sh_span name = {sh_pass(&rest, " \"") ? rest.start : NULL, NULL};
        if (!name.start || !sh_pass_to(&rest, " @ ") || !sh_pass_to(&rest, "\" ("))
            return SH_REFUSE_AS(error, "history.bad_stacks");
        name.end = rest.start - strlen("\" (");
        SH_TRY(sh_seat_player(draft, name, seat, sh_scan_amount(&rest), error));
    } while (sh_pass(&rest, ") | #"));
    return SH_OK;
}

static sh_status read_pokernow_board(sh_draft *draft, sh_span rest, int size, sh_error *error)
{
    if (sh_starts_with(rest, " (second board)")) draft->kind = SH_OTHER_GAME;
    int run = sh_pass(&rest, " (second run)");
    if (!sh_pass(&rest, ":")) return SH_OK;
    return sh_record_board(draft, run, size, sh_scan_card_row(rest), error);
}

static sh_status read_pokernow_entry(sh_draft *draft, sh_span entry, sh_error *error)
{
    static const char *const streets[] = {"Flop", "Turn", "River"};
    if (sh_pass(&entry, "Player stacks: ")) return read_pokernow_stacks(draft, entry, error);
    if (sh_pass(&entry, "Your hand is ")) {
        draft->own_cards = sh_scan_card_row(entry);
        if (sh_row_size(draft->own_cards) > sh_hole_size(&draft->hand)) draft->kind = SH_OTHER_GAME;
        return SH_OK;
    }
    for (int i = 0; i < 3; i++)
        if (sh_pass(&entry, streets[i])) return read_pokernow_board(draft, entry, 3 + i, error);
    if (sh_pass(&entry, "Uncalled bet of ")) {
        double amount = sh_scan_amount(&entry);
        sh_draft_player *player =
            sh_pass(&entry, " returned to ") ? pass_quoted_player(draft, &entry) : NULL;
        if (!player) return SH_REFUSE_AS(error, "history.returned_to_nobody");
        return sh_record_deed(draft, player, SH_TAKES_BACK, amount, error);
    }
    sh_draft_player *player = pass_quoted_player(draft, &entry);
    if (!player || !sh_pass(&entry, " ") || sh_find_text(entry, " bounty")) return SH_OK;
    return sh_record_phrase(draft, player, entry, pokernow_phrases, error);
}

/* The button is known by name, and a player's name is kept without the id. */
static void finish_pokernow_players(sh_draft *draft, sh_span dealer)
{
    const sh_draft_player *button = pass_quoted_player(draft, &dealer);
    if (button) draft->button = button->place;
    for (int i = 0; i < draft->count; i++) {
        sh_span *name = &draft->players[i].name;
        name->end = sh_find_last(*name, " @ ");
    }
}

static sh_status read_pokernow_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    char *room = lines->scratch;
    sh_span line = lines->at[lines->count - 1];
    bool opened = opens_pokernow_hand(line), ended = false;
    for (int i = 0; i < lines->count; i++)
        ended |= sh_starts_with(lines->at[i], "\"-- ending hand #") ||
                 sh_starts_with(lines->at[i], "-- ending hand #");
    sh_span heading = pass_log_entry(&line, &room), dealer = heading;
    if (sh_pass_to(&dealer, "(dealer: ")) heading.end = dealer.start;
    sh_read_game_name(draft, heading);
    if (!opened || !ended) draft->kind = opened || ended ? SH_CUT_SHORT : SH_NO_HAND;
    draft->site = sh_span_of("PokerNow");
    draft->fees = 0;
    draft->hand.time = sh_scan_time(line);
    sh_pass_to(&heading, "#");
    draft->id = sh_pass_to(&heading, "(id: ") ? sh_up_to(heading, ')') : sh_up_to(heading, ' ');
    for (int i = lines->count - 2; i >= 0 && draft->kind == SH_FINISHED_HAND; i--) {
        draft->line = i;
        line = lines->at[i];
        SH_TRY(read_pokernow_entry(draft, pass_log_entry(&line, &room), error));
    }
    finish_pokernow_players(draft, dealer);
    return SH_OK;
}

const sh_history_format sh_pokernow_format = {is_pokernow_line, opens_pokernow_hand, true,
                                              read_pokernow_hand};
