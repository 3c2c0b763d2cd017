/* The entries of PokerNow's log. A player is written "name @ id", and every amount is the player's
 * total for the round. */
#include "histories/pokernow_log.h"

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

/* A player may take another name during a hand, so the id decides. */
static sh_draft_player *pass_quoted_player(sh_draft *draft, sh_span *text)
{
    if (!sh_pass(text, "\"")) return NULL;
    for (sh_span rest = *text; (rest.start = sh_find_text(rest, "\"")); rest.start++) {
        for (int i = 0; i < draft->count; i++) {
            sh_span key = draft->players[i].key;
            size_t length = sh_length_of(key);
            if (length > (size_t)(rest.start - text->start) || rest.start[-1] != key.end[-1] ||
                memcmp(rest.start - length, key.start, length) != 0)
                continue;
            text->start = rest.start + 1;
            return &draft->players[i];
        }
    }
    return NULL;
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
        sh_draft_player *player = &draft->players[draft->count - 1];
        player->key = (sh_span){sh_find_last(name, " @ "), name.end};
        player->name.end = player->key.start;
    } while (sh_pass(&rest, ") | #"));
    return SH_OK;
}

/* Two boards that are each run twice are more than a hand can hold. */
static sh_status read_pokernow_board(sh_draft *draft, sh_span rest, int size, sh_error *error)
{
    bool is_second_board = sh_pass(&rest, " (second board)");
    bool is_second_run = sh_pass(&rest, " (second run)");
    if (sh_starts_with(rest, " (") || (is_second_run && sh_row_size(draft->hand.boards[1]) == 5))
        draft->kind = SH_OTHER_GAME;
    if (draft->kind == SH_OTHER_GAME || !sh_pass(&rest, ":")) return SH_OK;
    return sh_record_board(draft, is_second_board || is_second_run, size, sh_scan_card_row(rest),
                           error);
}

static sh_status read_pokernow_entry(sh_draft *draft, sh_span entry, sh_error *error)
{
    static const char *const streets[] = {"Flop", "Turn", "River"};
    sh_draft_player *player = pass_quoted_player(draft, &entry);
    if (player) {
        if (!sh_pass(&entry, " ") || sh_find_text(entry, "bounty")) return SH_OK;
        return sh_record_phrase(draft, player, entry, pokernow_phrases, error);
    }
    if (sh_pass(&entry, "Player stacks: ")) return read_pokernow_stacks(draft, entry, error);
    if (sh_pass(&entry, "Your hand is ")) {
        draft->own_cards = sh_scan_card_row(entry);
        if (sh_row_size(draft->own_cards) > sh_hole_size(&draft->hand)) draft->kind = SH_OTHER_GAME;
        return SH_OK;
    }
    for (int i = 0; i < 3; i++)
        if (sh_pass(&entry, streets[i])) return read_pokernow_board(draft, entry, 3 + i, error);
    if (!sh_pass(&entry, "Uncalled bet of ")) return SH_OK;
    double amount = sh_scan_amount(&entry);
    player = sh_pass(&entry, " returned to ") ? pass_quoted_player(draft, &entry) : NULL;
    if (!player) return SH_REFUSE_AS(error, "history.returned_to_nobody");
    return sh_record_deed(draft, player, SH_TAKES_BACK, amount, error);
}

/* The player "Ann @ x2" changed the ID from x1 to x2 because authenticated login. */
static void read_id_change(sh_draft *draft, sh_span entry)
{
    if (!sh_pass(&entry, "The player ") || !sh_pass_to(&entry, "\" changed the ID from ")) return;
    sh_span before = sh_up_to(entry, ' ');
    if (draft->id_change_count < SH_MAX_SEATS && sh_pass_to(&entry, " to "))
        draft->id_changes[draft->id_change_count++] = (sh_id_change){before, sh_up_to(entry, ' ')};
}

/* Returns the text that names the dealer. */
static sh_span read_pokernow_heading(sh_draft *draft, sh_span heading)
{
    sh_span dealer = heading;
    if (sh_pass_to(&dealer, "(dealer: ")) heading.end = dealer.start;
    sh_read_game_name(draft, heading);
    draft->site = sh_span_of("PokerNow");
    draft->fees = 0;
    draft->names_may_repeat = true;
    draft->id = sh_pass_to(&heading, "(id: ") ? sh_up_to(heading, ')') : sh_up_to(heading, ' ');
    return dealer;
}

static sh_status read_pokernow_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    sh_span heading = lines->at[0];
    bool opened = sh_pass(&heading, "-- starting hand #"), ended = false;
    for (int i = 0; i < lines->count; i++) {
        ended |= sh_starts_with(lines->at[i], "-- ending hand #");
        read_id_change(draft, lines->at[i]);
    }
    sh_span dealer = read_pokernow_heading(draft, heading);
    draft->hand.time = sh_scan_time(lines->time);
    if (!opened || !ended) draft->kind = opened || ended ? SH_CUT_SHORT : SH_NO_HAND;
    if (opened && !ended && lines->is_redealt) draft->kind = SH_OTHER_GAME;
    for (int i = 1; i < lines->count && draft->kind == SH_FINISHED_HAND; i++) {
        draft->line = i;
        SH_TRY(read_pokernow_entry(draft, lines->at[i], error));
    }
    const sh_draft_player *button = pass_quoted_player(draft, &dealer);
    if (button) draft->button = button->place;
    return SH_OK;
}

const sh_history_format sh_pokernow_format = {.recognises = sh_is_log_line,
                                              .next_hand = sh_next_logged_hand,
                                              .read = read_pokernow_hand,
                                              .release = sh_log_free};
