#include "histories/survey.h"

#include "histories/all_in_queue.h"
#include "histories/scan.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

typedef enum {
    SPLIT_BY_PLAYER,
    SPLIT_BY_POSITION,
    SPLIT_BY_TABLE,
    SPLIT_BY_DAY,
    SPLIT_BY_WEEK,
    SPLIT_BY_MONTH,
    SPLIT_BY_YEAR,
    NOT_SPLIT
} history_split;

/* Where a site or a hero lacks cards in some hands, those in the others may have been selected. */
typedef struct {
    bool as_site, as_hero;
} label_gaps;

typedef struct {
    sh_survey *survey;
    const sh_histories *histories;
    int split;
    label_gaps *gaps;
    sh_referee *referee;
    sh_all_in_queue queue;

    const sh_history_hand *hand;
    const sh_history_player *players;
    const sh_all_in_odds *odds; /* or NULL */
    bool open;
} surveyor;

static void find_record_gaps(const surveyor *work)
{
    const sh_histories *histories = work->histories;
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        const sh_history_player *players = sh_players_of(histories, hand);
        for (int i = 0; i < hand->seats; i++) {
            if (players[i].source == SH_DEALT_CARDS) continue;
            work->gaps[hand->site].as_site = true;
            work->gaps[players[i].name].as_hero |= i == hand->hero;
        }
    }
}

/* The part lasts until the next call. */
static sh_status part_named(const surveyor *work, const char *name, sh_deal_evidence **out,
                            sh_error *error)
{
    sh_survey *survey = work->survey;
    int32_t place;
    SH_TRY(sh_number_label(&survey->part_names, sh_span_of(name), &place, error));
    if (place == SH_MAX_AUDIT_PARTS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "audit.part_limit",
                          sh_grouped(SH_MAX_AUDIT_PARTS).text);
    if ((size_t)place == survey->part_count) {
        SH_TRY(sh_make_room(&survey->parts, survey->part_count, sizeof **out, error));
        memset(&survey->parts[survey->part_count++], 0, sizeof **out);
    }
    *out = &survey->parts[place];
    return SH_OK;
}

/* A week goes by the date of its Monday. The first day of 1970 was a Thursday. */
static sh_status part_of_hand(const surveyor *work, sh_deal_evidence **out, sh_error *error)
{
    if (work->split == SPLIT_BY_TABLE)
        return part_named(work, work->histories->labels[work->hand->table], out, error);
    if (isnan(work->hand->time))
        return SH_REFUSE_AS(error, "audit.no_date", sh_quote(work->hand->id).text);
    double day = floor(work->hand->time / 86400);
    if (work->split == SPLIT_BY_WEEK) day = 7 * floor((day + 3) / 7) - 3;
    sh_date date = sh_date_of(day * 86400);
    char name[40];
    snprintf(name, sizeof name, "%04d-%02d-%02d", date.year, date.month, date.day);
    if (work->split >= SPLIT_BY_MONTH) name[work->split == SPLIT_BY_MONTH ? 7 : 4] = '\0';
    return part_named(work, name, out, error);
}

static bool is_fair_sample(const surveyor *work, int player)
{
    return work->open ||
           (player == work->hand->hero && !work->gaps[work->players[player].name].as_hero);
}

static void survey_hole_cards(const surveyor *work, sh_deal_evidence *evidence, int player)
{
    if (!is_fair_sample(work, player)) return;
    sh_count_hole_cards(evidence, work->hand, work->players[player].cards);
    sh_count_starting_hand(evidence, SH_STARTS, work->hand, work->players[player].cards);
}

static sh_status survey_all_in(const surveyor *work, sh_all_in_record *record, int player,
                               sh_error *error)
{
    record->missing += !work->odds;
    if (!work->odds) return SH_OK;
    return sh_add_all_in(&record->in_pots, work->odds, player, sh_pots_in_reach(work->odds, player),
                         error);
}

/* The player with the greatest equity in the main pot. */
static int favourite_among(const surveyor *work, unsigned all_in)
{
    int favourite = sh_lowest_bit(all_in);
    for (; work->odds && all_in; all_in &= all_in - 1)
        if (sh_pot_equity(work->odds, 0, sh_lowest_bit(all_in)) >
            sh_pot_equity(work->odds, 0, favourite))
            favourite = sh_lowest_bit(all_in);
    return favourite;
}

static sh_status survey_table(const surveyor *work, sh_deal_evidence *evidence, bool new_board,
                              unsigned all_in, sh_error *error)
{
    const sh_history_hand *hand = work->hand;
    evidence->hands++;
    for (int i = 0; i < hand->seats; i++) survey_hole_cards(work, evidence, i);
    if (work->open && hand->hero >= 0)
        sh_count_starting_hand(evidence, SH_HERO_STARTS, hand, work->players[hand->hero].cards);
    if (new_board) sh_count_board(evidence, work->referee, hand, work->players, work->open);
    if (!all_in) return SH_OK;
    if (hand->hero >= 0 && all_in >> hand->hero & 1)
        SH_TRY(survey_all_in(work, &evidence->own, hand->hero, error));
    return survey_all_in(work, &evidence->favourites, favourite_among(work, all_in), error);
}

static sh_status survey_each_player(const surveyor *work, unsigned all_in, sh_error *error)
{
    for (int i = 0; i < work->hand->seats; i++) {
        if (!is_fair_sample(work, i) && !(all_in >> i & 1)) continue;
        const char *name = work->split == SPLIT_BY_PLAYER
                               ? work->histories->labels[work->players[i].name]
                               : sh_table_position_name(work->players[i].position);
        sh_deal_evidence *part;
        SH_TRY(part_named(work, name, &part, error));
        part->hands++;
        survey_hole_cards(work, part, i);
        if (all_in >> i & 1) SH_TRY(survey_all_in(work, &part->own, i, error));
    }
    return SH_OK;
}

/* With all cards known, a deal that is played again shows even without a flop. */
static bool replays_hole_cards(const surveyor *work, size_t h)
{
    if (h == 0 || !work->open || !isnan(work->hand->time)) return false;
    const sh_history_hand *before = work->hand - 1;
    bool same = before->seats == work->hand->seats;
    for (int i = 0; same && i < before->seats; i++)
        same = sh_players_of(work->histories, before)[i].cards == work->players[i].cards;
    return same;
}

static sh_status survey_hand(surveyor *work, size_t h, sh_error *error)
{
    sh_survey *survey = work->survey;
    const sh_history_hand *hand = work->hand = &work->histories->hands[h];
    work->players = sh_players_of(work->histories, hand);
    work->open = hand->open || !work->gaps[hand->site].as_site;
    bool old_holes = replays_hole_cards(work, h), old_flop = sh_replays_flop(work->histories, h);
    survey->replays += old_holes || old_flop;
    if (old_holes) return SH_OK;
    survey->open_hands += work->open;
    for (int i = 0; i < hand->seats; i++)
        survey->selected_hands += work->players[i].cards && !is_fair_sample(work, i);

    unsigned all_in = old_flop ? 0 : sh_players_all_in(hand, work->players);
    survey->all_ins += all_in != 0;
    work->odds = NULL;
    if (all_in) SH_TRY(sh_next_all_in(&work->queue, h, &work->odds, error));
    SH_TRY(survey_table(work, &survey->whole, !old_flop, all_in, error));
    if (work->split == NOT_SPLIT) return SH_OK;
    if (work->split <= SPLIT_BY_POSITION) return survey_each_player(work, all_in, error);
    sh_deal_evidence *part;
    SH_TRY(part_of_hand(work, &part, error));
    return survey_table(work, part, !old_flop, all_in, error);
}

static sh_status survey_all_hands(surveyor *work, sh_pacer *pacer, sh_error *error)
{
    size_t count = work->histories->hand_count;
    work->gaps = calloc(work->histories->label_count + 1, sizeof *work->gaps);
    if (!work->gaps) return SH_OUT_OF_MEMORY(error);
    SH_TRY(sh_referee_new(&work->referee, error));
    work->queue = (sh_all_in_queue){work->histories, work->referee,
                                    .threads = pacer->run ? pacer->run->threads : 1};
    find_record_gaps(work);
    for (size_t h = 0; h < count; h++) {
        if (work->odds || h % 256 == 0) SH_TRY(sh_pace(pacer, (double)h / (double)count, error));
        SH_TRY(survey_hand(work, h, error));
    }
    return SH_OK;
}

sh_status sh_survey_histories(sh_survey *survey, const sh_histories *histories, const char *by,
                              sh_pacer *pacer, sh_error *error)
{
    static const char *const splits[NOT_SPLIT] = {"player", "position", "table", "day",
                                                  "week",   "month",    "year"};
    surveyor work = {survey, histories, .split = NOT_SPLIT};
    if (by) SH_TRY(sh_choose("by", by, splits, NOT_SPLIT, &work.split, error));
    sh_status status = survey_all_hands(&work, pacer, error);
    sh_referee_free(work.referee);
    sh_all_in_queue_free(&work.queue);
    free(work.gaps);
    return status;
}

void sh_survey_free(sh_survey *survey)
{
    sh_deal_evidence_free(&survey->whole);
    for (size_t i = 0; i < survey->part_count; i++) sh_deal_evidence_free(&survey->parts[i]);
    free(survey->parts);
    sh_labels_free(&survey->part_names);
}
