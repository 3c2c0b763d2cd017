/* The text of Bovada, Ignition and Bodog. Players go by their positions, and every player's cards
 * are given. */
#include "histories/pages.h"

#include <math.h>

static const sh_wording bovada_phrases[] = {SH_WORDING("Card dealt to a spot", SH_IS_DEALT),
                                            SH_WORDING("Fold", SH_FOLDS),
                                            SH_WORDING("Check", SH_CHECKS),
                                            SH_WORDING("Call", SH_ADDS),
                                            SH_WORDING("Bets", SH_ADDS),
                                            SH_WORDING("Raises", SH_BETS_TO),
                                            SH_WORDING("All-in(raise", SH_BETS_TO),
                                            SH_WORDING("All-in", SH_ADDS),
                                            SH_WORDING("Ante chip", SH_POSTS_ANTE),
                                            SH_WORDING("Ante/Small ", SH_POSTS_SMALL),
                                            SH_WORDING("Small ", SH_POSTS_SMALL),
                                            SH_WORDING("Big ", SH_POSTS_BIG),
                                            SH_WORDING("Posts chip", SH_POSTS_BOTH),
                                            SH_WORDING("Posts dead chip", SH_POSTS_BOTH),
                                            SH_WORDING("Return uncalled", SH_TAKES_BACK),
                                            SH_WORDING("Hand result", SH_COLLECTS),
                                            SH_WORDING("Hand Result", SH_COLLECTS),
                                            {0}};

static bool opens_bovada_hand(sh_span line)
{
    return (sh_pass(&line, "Bovada") || sh_pass(&line, "Ignition") || sh_pass(&line, "Bodog")) &&
           sh_find_text(line, " Hand #");
}

static void read_bovada_heading(sh_draft *draft, sh_span line)
{
    draft->site = sh_up_to(sh_up_to(line, ' '), '.');
    sh_pass_to(&line, "#");
    draft->id = sh_up_to(sh_up_to(line, ' '), ':');
    sh_read_game_name(draft, line);
    sh_read_stakes(draft, line, sh_find_text(line, "Fixed Limit"));
    draft->hand.time = sh_scan_time(line);
    draft->hand.tournament = (int8_t)sh_pass_to(&line, "Tournament #");
    if (draft->hand.tournament)
        draft->table = sh_up_to(line, ',');
    else if (sh_pass_to(&line, "#"))
        draft->table = sh_up_to(line, ' ');
}

static sh_status read_bovada_seat(sh_draft *draft, sh_span line, sh_error *error)
{
    SH_TRY(sh_read_seat_line(draft, line, error));
    sh_draft_player *player = &draft->players[draft->count - 1];
    const char *mark = sh_find_text(player->name, "[ME]");
    if (mark) player->name = sh_without_blanks((sh_span){player->name.start, mark});
    player->is_hero = mark;
    if (sh_is_text(player->name, "Dealer")) draft->button = player->place;
    return SH_OK;
}

/* Before the deal, an ante or a blind that takes all of a player's chips is only called "All-in".
 * Heads up, the dealer posts the small blind. */
static sh_deed forced_bet_of(const sh_draft *draft, const sh_draft_player *player, bool has_antes)
{
    if (has_antes && player->ante == 0) return SH_POSTS_ANTE;
    if (sh_is_text(player->name, "Big Blind")) return SH_POSTS_BIG;
    bool is_small = sh_is_text(player->name, "Small Blind") ||
                    (sh_is_text(player->name, "Dealer") && draft->big_blind < 0);
    return is_small ? SH_POSTS_SMALL : SH_POSTS_BOTH;
}

static bool has_bovada_antes(const sh_hand_lines *lines)
{
    for (int i = 0; i < lines->count; i++)
        if (sh_find_text(lines->at[i], ": Ante chip")) return true;
    return false;
}

static sh_status read_bovada_play(const sh_hand_lines *lines, sh_draft *draft, sh_span line,
                                  bool is_dealt, sh_error *error)
{
    if (sh_starts_with(line, "*** ")) return sh_read_street_line(draft, line, error);
    if (sh_pass(&line, "Card dealt to table")) {
        sh_card_row cards = sh_scan_card_row(line);
        return sh_record_board(draft, 0, sh_row_size(draft->hand.boards[0]) + sh_row_size(cards),
                               cards, error);
    }
    sh_draft_player *player = sh_pass_player(draft, &line, " ");
    if (!player || !sh_pass_to(&line, ": ")) return SH_OK;
    if (is_dealt || !sh_pass(&line, "All-in"))
        return sh_record_phrase(draft, player, line, bovada_phrases, error);
    sh_deed deed = forced_bet_of(draft, player, has_bovada_antes(lines));
    return sh_record_deed(draft, player, deed, sh_scan_amount(&line), error);
}

/* A heading with "[MVS]" may come with the cards of only the hero and those who showed theirs. */
static sh_status finish_bovada_players(sh_draft *draft, bool may_lack_cards, sh_error *error)
{
    const sh_draft_player *lacking = NULL;
    for (int i = 0; i < draft->count; i++)
        if (draft->players[i].dealt_in && !draft->players[i].record.cards)
            lacking = &draft->players[i];
    if (lacking && !may_lack_cards)
        return SH_REFUSE_AS(error, "history.cards_missing", sh_quote_span(lacking->name).text);
    draft->hand.open = (int8_t)!may_lack_cards;
    for (int i = 0; i < draft->count; i++) {
        sh_draft_player *player = &draft->players[i];
        if (player->is_hero)
            player->name = sh_span_of("[ME]");
        else if (lacking && player->record.cards)
            player->record.source = SH_SHOWN_CARDS;
    }
    return SH_OK;
}

static sh_status read_bovada_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    int summary = sh_find_summary(lines);
    read_bovada_heading(draft, lines->at[0]);
    if (summary < 0) draft->kind = SH_CUT_SHORT;
    if (!opens_bovada_hand(lines->at[0])) draft->kind = SH_NO_HAND;
    if (draft->kind != SH_FINISHED_HAND) return SH_OK;

    bool is_dealt = false;
    for (draft->line = 1; draft->line < lines->count; draft->line++) {
        sh_span line = lines->at[draft->line];
        is_dealt = is_dealt || sh_starts_with(line, "*** ");
        if (draft->line > summary) {
            if (sh_pass(&line, "Total Pot(")) draft->pot = sh_scan_amount(&line);
            SH_TRY(sh_read_board_line(draft, line, error));
        } else if (sh_starts_with(line, "Seat ") && sh_find_last(line, " in chips")) {
            SH_TRY(read_bovada_seat(draft, line, error));
        } else {
            SH_TRY(read_bovada_play(lines, draft, line, is_dealt, error));
        }
    }
    draft->line = 0;
    return finish_bovada_players(draft, sh_find_text(lines->at[0], "[MVS]"), error);
}

const sh_history_format sh_bovada_format = {.recognises = opens_bovada_hand,
                                            .next_hand = sh_next_hand_lines,
                                            .opens_hand = opens_bovada_hand,
                                            .read = read_bovada_hand};
