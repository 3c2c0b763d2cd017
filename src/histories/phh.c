/* The Poker Hand History format: a TOML document for each hand, which in PHHS follows a line such
 * as "[12]". Players stand in order from the left of the button. */
#include "histories/pages.h"
#include "histories/toml.h"

#include <math.h>

typedef enum {
    PHH_VARIANT,
    PHH_ANTES,
    PHH_BLINDS,
    PHH_STACKS,
    PHH_ACTIONS,
    PHH_REQUIRED,
    PHH_PLAYERS = PHH_REQUIRED,
    PHH_SEATS,
    PHH_FINISHING,
    PHH_WINNINGS,
    PHH_HAND,
    PHH_VENUE,
    PHH_TABLE,
    PHH_YEAR,
    PHH_MONTH,
    PHH_DAY,
    PHH_TIME,
    PHH_LEVEL,
    PHH_TRIMMING,
    PHH_KEYS
} phh_key;

static const char *const phh_keys[PHH_KEYS] = {"variant",
                                               "antes",
                                               "blinds_or_straddles",
                                               "starting_stacks",
                                               "actions",
                                               "players",
                                               "seats",
                                               "finishing_stacks",
                                               "winnings",
                                               "hand",
                                               "venue",
                                               "table",
                                               "year",
                                               "month",
                                               "day",
                                               "time",
                                               "level",
                                               "ante_trimming_status"};

typedef struct {
    const sh_hand_lines *lines;
    sh_draft *draft;
    char *room;
    sh_span values[PHH_KEYS]; /* start at NULL where a key is left out */
    int run;
    bool has_comments; /* among its actions */
} phh_hand;

static bool opens_phh_hand(sh_span line)
{
    if (!sh_pass(&line, "[")) return false;
    sh_span name = sh_up_to(line, ']'), rest = {name.end, line.end};
    return sh_pass(&rest, "]") && !sh_toml_has_more(&rest) && !sh_find_text(name, ",");
}

static bool is_phh_line(sh_span line)
{
    return (sh_pass(&line, "variant") || sh_pass(&line, "starting_stacks")) &&
           sh_toml_has_more(&line) && *line.start == '=';
}

/* Passes a status on, and if it is a failure, blames the line that holds `place`. */
static sh_status blame_phh_line(phh_hand *phh, const char *place, sh_status status)
{
    for (int i = 0; status != SH_OK && i < phh->lines->count; i++)
        if (phh->lines->at[i].start <= place) phh->draft->line = i;
    return status;
}

static sh_status collect_phh_values(phh_hand *phh, sh_error *error)
{
    const sh_hand_lines *lines = phh->lines;
    sh_span text = {lines->at[0].start, lines->at[lines->count - 1].end}, key, value;
    if (opens_phh_hand(lines->at[0]))
        text.start = lines->at[0].end;
    else if (!sh_toml_has_more(&text))
        phh->draft->kind = SH_NO_HAND;
    while (sh_toml_has_more(&text)) {
        const char *start = text.start;
        sh_status status = sh_toml_pair(&text, &key, &value, error);
        if (status != SH_OK && text.start == text.end) phh->draft->kind = SH_CUT_SHORT;
        SH_TRY(blame_phh_line(phh, start, status));
        for (int k = 0; k < PHH_KEYS; k++) {
            if (*phh_keys[k] != *start || !sh_is_text(key, phh_keys[k])) continue;
            if (phh->values[k].start)
                return blame_phh_line(phh, start,
                                      SH_REFUSE_AS(error, "history.key_twice", phh_keys[k]));
            phh->values[k] = value;
            break;
        }
    }
    return SH_OK;
}

static sh_span phh_text(phh_hand *phh, phh_key key)
{
    return phh->values[key].start ? sh_toml_text(phh->values[key], &phh->room) : sh_span_of("");
}

static void read_phh_facts(phh_hand *phh)
{
    sh_draft *draft = phh->draft;
    sh_span variant = phh_text(phh, PHH_VARIANT), clock = phh_text(phh, PHH_TIME);
    if (sh_is_text(variant, "NS"))
        draft->hand.game = SH_SHORT_DECK_HAND;
    else if (sh_is_text(variant, "PO"))
        draft->hand.game = SH_OMAHA_HAND;
    else if (sh_is_text(variant, "FO/8"))
        draft->hand.game = SH_OMAHA_HI_LO_HAND;
    else if (phh->values[PHH_VARIANT].start && !sh_is_text(variant, "NT") &&
             !sh_is_text(variant, "FT"))
        draft->kind = SH_OTHER_GAME;
    draft->id = phh_text(phh, PHH_HAND);
    draft->site = phh->values[PHH_VENUE].start ? phh_text(phh, PHH_VENUE) : sh_span_of("PHH");
    draft->table = phh_text(phh, PHH_TABLE);
    draft->hand.tournament = (int8_t)(phh->values[PHH_LEVEL].start != NULL);
    draft->names_may_repeat = true;
    draft->antes_are_dead = !sh_is_text(phh_text(phh, PHH_TRIMMING), "true");
    draft->hand.time = sh_midnight_of(sh_toml_number(phh_text(phh, PHH_YEAR)),
                                      sh_toml_number(phh_text(phh, PHH_MONTH)),
                                      sh_toml_number(phh_text(phh, PHH_DAY)));
    if (sh_length_of(clock) > 0) draft->hand.time += fmax(0, sh_scan_clock(&clock));
}

/* Reads a number for each of `count` players. They stay as they are if the key is left out. */
static sh_status read_phh_numbers(phh_hand *phh, phh_key key, int count, double *out,
                                  sh_error *error)
{
    sh_span array = phh->values[key], item;
    if (!array.start) return SH_OK;
    int found = 0;
    for (; found < count && sh_toml_item(&array, &item); found++) {
        out[found] = sh_toml_number(item);
        if (key == PHH_BLINDS) out[found] = fabs(out[found]); /* a late post is negative */
        if (!(out[found] >= 0)) break;
    }
    if (found == count && !sh_toml_item(&array, &item)) return SH_OK;
    return blame_phh_line(phh, phh->values[key].start,
                          SH_REFUSE_AS(error, "history.bad_numbers", phh_keys[key], count));
}

static sh_status seat_phh_players(phh_hand *phh, sh_error *error)
{
    static const char *const unnamed[SH_MAX_SEATS] = {"p1", "p2", "p3", "p4", "p5",
                                                      "p6", "p7", "p8", "p9", "p10"};
    double stacks[SH_MAX_SEATS] = {0};
    sh_span array = phh->values[PHH_STACKS], names = phh->values[PHH_PLAYERS], item;
    int count = 0;
    while (sh_toml_item(&array, &item)) count++;
    if (count < 2 || count > SH_MAX_SEATS)
        return SH_REFUSE_AS(error, "history.table_size", SH_MAX_SEATS, count);
    SH_TRY(read_phh_numbers(phh, PHH_STACKS, count, stacks, error));
    for (int i = 0; i < count; i++) {
        if (names.start && !sh_toml_item(&names, &item))
            return SH_REFUSE_AS(error, "history.bad_names", count);
        sh_span name = names.start ? sh_toml_text(item, &phh->room) : sh_span_of("");
        if (sh_length_of(name) == 0) name = sh_span_of(unnamed[i]);
        SH_TRY(sh_seat_player(phh->draft, name, i + 1, stacks[i], error));
    }
    return SH_OK;
}

static double chips_behind(const sh_draft_player *player)
{
    return player->stack - player->record.put_in;
}

/* Heads up, the lists are reversed, since the button posts the small blind. */
static sh_status post_phh_blinds(phh_hand *phh, sh_error *error)
{
    sh_draft *draft = phh->draft;
    double antes[SH_MAX_SEATS] = {0}, blinds[SH_MAX_SEATS] = {0}, seats[SH_MAX_SEATS];
    int count = draft->count;
    for (int i = 0; i < count; i++) seats[i] = i + 1;
    SH_TRY(read_phh_numbers(phh, PHH_ANTES, count, antes, error));
    SH_TRY(read_phh_numbers(phh, PHH_BLINDS, count, blinds, error));
    SH_TRY(read_phh_numbers(phh, PHH_SEATS, count, seats, error));
    for (int i = 0; i < count; i++) {
        sh_draft_player *player = &draft->players[count == 2 ? 1 - i : i];
        draft->players[i].record.seat = (int32_t)fmin(seats[i], INT32_MAX);
        player->dealt_in = true;
        if (antes[i] == 0 && blinds[i] == 0) continue;
        if (antes[i] > 0)
            SH_TRY(
                sh_record_deed(draft, player, SH_POSTS_ANTE, fmin(antes[i], player->stack), error));
        SH_TRY(sh_record_deed(draft, player, SH_POSTS_TO, fmin(blinds[i], chips_behind(player)),
                              error));
    }
    draft->button = count - 1;
    if (blinds[1] > 0) draft->big_blind = count > 2;
    draft->hand.small_blind = blinds[1] > 0 ? blinds[0] : 0;
    draft->hand.big_blind = blinds[1] > 0 ? blinds[1] : fmax(blinds[0], blinds[count - 1]);
    return SH_OK;
}

static double highest_phh_bet(const sh_draft *draft)
{
    double highest = 0;
    for (int i = 0; i < draft->count; i++)
        if (draft->players[i].bet > highest) highest = draft->players[i].bet;
    return highest;
}

/* Passes the white space between words, of which there may be any amount. */
static inline bool pass_phh_gap(sh_span *text)
{
    const char *start = text->start;
    while (text->start < text->end && sh_is_white(*text->start)) text->start++;
    return text->start > start;
}

static inline bool pass_phh_word(sh_span *text, const char *word)
{
    sh_span rest = *text;
    if (!sh_pass(&rest, word) || (!pass_phh_gap(&rest) && rest.start < rest.end)) return false;
    *text = rest;
    return true;
}

static sh_draft_player *pass_phh_player(sh_draft *draft, sh_span *text)
{
    int number = 0;
    if (!sh_pass(text, "p")) return NULL;
    while (text->start < text->end && sh_is_numeral(*text->start) && number <= SH_MAX_SEATS)
        number = 10 * number + (*text->start++ - '0');
    return pass_phh_gap(text) && number >= 1 && number <= draft->count ? &draft->players[number - 1]
                                                                       : NULL;
}

static sh_status deal_phh_board(phh_hand *phh, sh_span text, sh_error *error)
{
    const sh_history_hand *hand = &phh->draft->hand;
    int had = sh_row_size(hand->boards[phh->run]);
    if (had == 5) phh->run++, had = (uint8_t)hand->settled;
    sh_card_row cards = sh_scan_card_row(text);
    return sh_record_board(phh->draft, phh->run, had + sh_row_size(cards), cards, error);
}

static sh_status read_phh_action(phh_hand *phh, sh_span action, sh_error *error)
{
    sh_draft *draft = phh->draft;
    sh_span text = sh_without_blanks(phh->has_comments ? sh_up_to(action, '#') : action);
    if (sh_length_of(text) == 0) return SH_OK;
    bool deals = pass_phh_word(&text, "d");
    if (deals && pass_phh_word(&text, "db")) return deal_phh_board(phh, text, error);
    sh_draft_player *player =
        !deals || pass_phh_word(&text, "dh") ? pass_phh_player(draft, &text) : NULL;
    if (player && deals) {
        sh_card_row cards = sh_scan_card_row(text);
        if (sh_row_size(cards) != sh_hole_size(&draft->hand) && sh_find_text(text, "?"))
            return SH_OK;
        return sh_record_cards(draft, player, cards, SH_DEALT_CARDS, error);
    }
    if (player && sh_is_text(text, "f")) return sh_record_deed(draft, player, SH_FOLDS, 0, error);
    if (player && sh_is_text(text, "cc")) {
        double call = fmin(highest_phh_bet(draft) - player->bet, chips_behind(player));
        return sh_record_deed(draft, player, SH_ADDS, call, error);
    }
    if (player && pass_phh_word(&text, "cbr"))
        return sh_record_deed(draft, player, SH_BETS_TO, sh_toml_number(text), error);
    if (player && pass_phh_word(&text, "sm")) {
        player->mucked = sh_length_of(text) == 0;
        return sh_record_cards(draft, player, sh_scan_card_row(text), SH_SHOWN_CARDS, error);
    }
    return SH_REFUSE_AS(error, "history.bad_action", sh_quote_span(action).text);
}

static bool is_phh_hand_over(const phh_hand *phh)
{
    const sh_draft *draft = phh->draft;
    int left = 0, owing = 0;
    double highest = highest_phh_bet(draft);
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        if (player->record.folded >= 0) continue;
        left++;
        owing += fmin(highest - player->bet, chips_behind(player)) > SH_CHIP_DUST;
    }
    return left == 1 || (sh_row_size(draft->hand.boards[phh->run]) == 5 && owing == 0);
}

static sh_status read_phh_winnings(phh_hand *phh, sh_error *error)
{
    sh_draft *draft = phh->draft;
    double won[SH_MAX_SEATS] = {0}, stacks[SH_MAX_SEATS] = {0}, total = 0;
    SH_TRY(read_phh_numbers(phh, PHH_WINNINGS, draft->count, won, error));
    SH_TRY(read_phh_numbers(phh, PHH_FINISHING, draft->count, stacks, error));
    for (int i = 0; i < draft->count; i++) {
        sh_draft_player *player = &draft->players[i];
        if (phh->values[PHH_FINISHING].start && isfinite(stacks[i] - player->stack))
            won[i] = stacks[i] - chips_behind(player);
        if (won[i] < -SH_CHIP_DUST || isinf(won[i]))
            return SH_REFUSE_AS(error, "history.loses_more", sh_quote_span(player->name).text);
        total += player->record.won = won[i];
    }
    draft->awards_by_cards = total == 0;
    return SH_OK;
}

static sh_status read_phh_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    phh_hand phh = {lines, draft, .room = lines->scratch};
    SH_TRY(collect_phh_values(&phh, error));
    read_phh_facts(&phh);
    if (draft->kind != SH_FINISHED_HAND) return SH_OK;
    for (int key = 0; key < PHH_REQUIRED; key++) {
        if (phh.values[key].start) continue;
        if (!phh.values[PHH_ACTIONS].start) draft->kind = SH_CUT_SHORT;
        return SH_REFUSE_AS(error, "history.key_missing", phh_keys[key]);
    }
    SH_TRY(seat_phh_players(&phh, error));
    SH_TRY(post_phh_blinds(&phh, error));
    phh.has_comments = sh_find_text(phh.values[PHH_ACTIONS], "#") != NULL;
    for (sh_span actions = phh.values[PHH_ACTIONS], item; sh_toml_item(&actions, &item);)
        SH_TRY(blame_phh_line(&phh, item.start,
                              read_phh_action(&phh, sh_toml_text(item, &phh.room), error)));
    if (is_phh_hand_over(&phh)) return read_phh_winnings(&phh, error);
    draft->kind = SH_CUT_SHORT;
    return SH_OK;
}

const sh_history_format sh_phh_format = {.recognises = is_phh_line,
                                         .next_hand = sh_next_hand_lines,
                                         .opens_hand = opens_phh_hand,
                                         .read = read_phh_hand};
