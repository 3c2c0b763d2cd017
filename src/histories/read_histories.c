/* From files to the tables of hands and players. */
#include "base/integers.h"
#include "histories/collection.h"
#include "histories/heroes.h"
#include "histories/pages.h"
#include "histories/payouts.h"
#include "histories/short_deck.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const sh_history_options *options;
    sh_collection all;
    sh_identities identities;
    sh_referee *referee;
    sh_pacer pacer;
    sh_text skipped, notes;
    sh_phrase first_note;
    sh_error first_fault;
    uint64_t bad, unclaimed;

    /* In the file at hand. */
    sh_logged_cards *own;
    size_t *doubtful; /* the hands whose blinds are in doubt */
    size_t own_count, doubtful_count;
    sh_draft draft;
    sh_hand_lines lines;
} history_reader;

void sh_history_options_init(sh_history_options *options)
{
    *options = (sh_history_options){0};
}

/* Writes the players as they are kept. */
static sh_status label_draft(history_reader *reader, sh_history_player *out, sh_error *error)
{
    sh_draft *draft = &reader->draft;
    sh_history_hand *hand = &draft->hand;
    sh_labels *labels = reader->all.labels;
    SH_TRY(sh_keep_text(labels, draft->id, &hand->id, error));
    SH_TRY(sh_number_label(labels, draft->site, &hand->site, error));
    SH_TRY(sh_number_label(labels, draft->table, &hand->table, error));
    int heroes = 0;
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        out[i] = player->record;
        if (player->from_site != 0) out[i].won = sh_tidy_chips(out[i].won + player->from_site);
        SH_TRY(player->key.start ? sh_identify(&reader->identities, player->name, player->key,
                                               hand->time, &out[i].name, error)
                                 : sh_number_label(labels, player->name, &out[i].name, error));
        if (player->is_hero) hand->hero = (int8_t)(heroes++ ? -1 : i);
    }
    return SH_OK;
}

/* Unless someone has shown them, they must fit beside all the other cards. */
static sh_status check_own_cards(const sh_draft *draft, sh_error *error)
{
    sh_history_player players[SH_MAX_SEATS + 1];
    sh_history_hand hand = draft->hand;
    for (int i = 0; i < draft->count; i++) {
        players[i] = draft->players[i].record;
        if (players[i].cards &&
            sh_pack_of_row(players[i].cards) == sh_pack_of_row(draft->own_cards))
            return SH_OK;
    }
    players[hand.seats++] =
        (sh_history_player){.cards = draft->own_cards, .source = SH_DEALT_CARDS};
    return sh_check_hand_cards(&hand, players, error);
}

static void check_draft_payout(sh_draft *draft, const sh_referee *referee)
{
    sh_history_hand *hand = &draft->hand;
    hand->payout = sh_check_payout(draft, &referee->rankers[sh_ranking_of(hand)]);
    if (hand->game == SH_SHORT_DECK_HAND)
        hand->if_reranked = sh_check_payout(draft, &referee->rankers[SH_TRIPS_HIGH]);
}

/* Notes what can only be settled at the end of the file. */
static sh_status put_off_questions(history_reader *reader, size_t hand, sh_error *error)
{
    if (reader->draft.own_cards) {
        SH_TRY(sh_make_room(&reader->own, reader->own_count, sizeof *reader->own, error));
        reader->own[reader->own_count++] = (sh_logged_cards){hand, reader->draft.own_cards};
    }
    if (reader->draft.blinds_in_doubt && hand == reader->all.out->hand_count) {
        SH_TRY(sh_make_room(&reader->doubtful, reader->doubtful_count, sizeof hand, error));
        reader->doubtful[reader->doubtful_count++] = hand;
    }
    return SH_OK;
}

static uint64_t hash_of_stacks(const sh_draft *draft)
{
    uint64_t hash = 0;
    for (int i = 0; i < draft->count; i++)
        hash = sh_mixed_in(hash, (uint64_t)(100 * fmin(draft->players[i].stack, 1e15)));
    return hash;
}

static sh_status keep_draft(history_reader *reader, sh_error *error)
{
    sh_draft *draft = &reader->draft;
    SH_TRY(sh_settle_draft(draft, reader->referee, error));
    if (draft->own_cards) SH_TRY(check_own_cards(draft, error));
    if (fabs(draft->hand.time) > 1e12) return SH_REFUSE_AS(error, "history.bad_time");
    sh_history_player players[SH_MAX_SEATS];
    SH_TRY(label_draft(reader, players, error));
    check_draft_payout(draft, reader->referee);
    size_t place = 0;
    SH_TRY(
        sh_place_hand(&reader->all, &draft->hand, players, hash_of_stacks(draft), &place, error));
    SH_TRY(put_off_questions(reader, place, error));
    if (place < reader->all.out->hand_count) return SH_OK;
    return sh_collect_hand(&reader->all, &draft->hand, players, error);
}

static void add_history_note(history_reader *reader, sh_phrase note)
{
    if (!reader->first_note.text[0]) reader->first_note = note;
    sh_write(&reader->notes, "%s\n", note.text);
}

static sh_status read_one_history(history_reader *reader, const sh_history_file *file,
                                  sh_error *error)
{
    sh_draft *draft = &reader->draft;
    sh_hand_lines *lines = &reader->lines;
    sh_start_draft(draft);
    sh_status status = file->format->read(lines, draft, error);
    if (status != SH_OK && file->ends_mid_line && draft->line == lines->count - 1)
        draft->kind = SH_CUT_SHORT;
    for (int i = 0; status == SH_OK && i < draft->id_change_count; i++)
        status = sh_change_id(&reader->identities, draft->id_changes[i].before,
                              draft->id_changes[i].after, error);
    if (status == SH_OK) draft->line = 0;
    if (draft->kind == SH_CUT_SHORT && file->may_be_cut) {
        if (reader->all.out->unfinished++ == 0)
            add_history_note(reader,
                             SH_PHRASE("history.unfinished", sh_quote(file->window.name).text,
                                       lines->numbers[0]));
        return SH_OK;
    }
    reader->all.out->other_games += draft->kind == SH_OTHER_GAME;
    if (status == SH_OK && draft->kind == SH_CUT_SHORT)
        status = SH_REFUSE_AS(error, "history.cut_short");
    if (status == SH_OK && draft->kind == SH_FINISHED_HAND) status = keep_draft(reader, error);
    if (status != SH_INVALID) return status;
    sh_blame_odd_spaces(lines->at, lines->count, error);
    SH_LOCATE(error, "file.line", file->window.name, lines->numbers[draft->line]);
    return status;
}

/* Lists bad input, if it is to be skipped. */
static sh_status excuse_bad_history(history_reader *reader, sh_status status, const sh_error *error)
{
    if (status != SH_INVALID || !reader->options->skip_bad) return status;
    sh_error fault = *error;
    /* The name of a file may have a line break, and the list has one fault on each line. */
    for (char *at = strchr(fault.phrase, '\n'); at; at = strchr(at, '\n')) *at = '?';
    sh_write(&reader->skipped, "%s\n", fault.phrase);
    if (reader->bad++ == 0) reader->first_fault = fault;
    return SH_OK;
}

/* A bomb pot has no blinds, and a short stack posts less. Such a hand has the blinds of the one
 * before it at its table, or at the start of a file, those of the first that is sure. */
static void borrow_blinds(history_reader *reader, size_t first)
{
    sh_histories *out = reader->all.out;
    size_t leading = 0;
    while (leading < reader->doubtful_count && reader->doubtful[leading] == first + leading)
        leading++;
    for (size_t i = 0; first + leading < out->hand_count && i < reader->doubtful_count; i++) {
        sh_history_hand *hand = &out->hands[reader->doubtful[i]];
        const sh_history_hand *lender = i < leading ? &out->hands[first + leading] : hand - 1;
        if (lender->table != hand->table) continue;
        hand->small_blind = lender->small_blind;
        hand->big_blind = lender->big_blind;
    }
}

static sh_status finish_history_file(history_reader *reader, const sh_histories *before,
                                     sh_error *error)
{
    borrow_blinds(reader, before->hand_count);
    for (size_t i = 0; i < reader->own_count; i++)
        sh_follow_ids(&reader->identities, reader->all.out, reader->own[i].hand);
    return sh_claim_own_cards(reader->all.out, reader->own, reader->own_count, &reader->identities,
                              &reader->unclaimed, error);
}

/* Damage may show only at the end of a file, as with the checksum of gzip. So nothing is kept of a
 * file that cannot be read to its end. */
static sh_status read_history_file(history_reader *reader, sh_history_file *file, size_t place,
                                   size_t count, sh_error *error)
{
    const sh_histories before = *reader->all.out;
    reader->own_count = reader->doubtful_count = 0;
    for (unsigned hands = 0; file->format; hands++) {
        double share = file->size > 0 ? fmin(1, file->passed / file->size) : 0;
        double done = ((double)place + share) / (double)count;
        if (hands % 256 == 0) SH_TRY(sh_pace(&reader->pacer, done, error));
        sh_status status = file->format->next_hand(file, &reader->lines, error);
        if (status != SH_OK) {
            sh_drop_hands_since(&reader->all, &before);
            return status;
        }
        if (reader->lines.count == 0) break;
        SH_TRY(excuse_bad_history(reader, read_one_history(reader, file, error), error));
    }
    sh_status status = finish_history_file(reader, &before, error);
    if (status != SH_OK) SH_LOCATE(error, "file.place", file->window.name);
    return status;
}

static void note_what_was_left_out(history_reader *reader)
{
    const sh_histories *out = reader->all.out;
    const struct {
        uint64_t count;
        const char *code;
    } counts[] = {{out->unfinished > 1 ? out->unfinished : 0, "history.all_unfinished"},
                  {out->duplicates, "history.duplicates"},
                  {out->other_games, "history.other_games"},
                  {reader->bad, "history.skipped"},
                  {reader->unclaimed, "history.unclaimed"}};
    for (size_t i = 0; i < SH_COUNT_OF(counts); i++)
        if (counts[i].count)
            add_history_note(reader, SH_PHRASE(counts[i].code, sh_grouped(counts[i].count).text));
}

static sh_status refuse_for_no_hands(const history_reader *reader, sh_error *error)
{
    if (reader->bad)
        return SH_REFUSE_AS(error, "history.no_hands_because", SH_KEPT(reader->first_fault.phrase));
    if (reader->first_note.text[0])
        return SH_REFUSE_AS(error, "history.no_hands_because", reader->first_note);
    return SH_REFUSE_AS(error, "history.no_hands");
}

static sh_status read_all_histories(history_reader *reader, const sh_file *files, size_t count,
                                    sh_error *error)
{
    sh_histories *out = reader->all.out;
    SH_TRY(sh_referee_new(&reader->referee, error));
    for (size_t i = 0; i < count; i++) {
        sh_history_file file;
        sh_status status = sh_open_history(&file, &files[i], error);
        if (status == SH_OK) status = read_history_file(reader, &file, i, count, error);
        sh_close_history(&file);
        SH_TRY(excuse_bad_history(reader, status, error));
    }
    SH_TRY(sh_name_identities(&reader->identities, out, error));
    sh_show_labels(&reader->all);
    note_what_was_left_out(reader);
    if (out->hand_count == 0) return refuse_for_no_hands(reader, error);
    SH_TRY(sh_rank_short_decks(out, false, error));
    SH_TRY(sh_text_finish(&reader->notes, &out->notes, error));
    SH_TRY(sh_text_finish(&reader->skipped, &out->skipped, error));
    sh_sort_histories(out);
    sh_mark_origin(out);
    return sh_choose_hero(out, reader->options->hero, error);
}

sh_status sh_read_histories(const sh_file *files, size_t count, const sh_history_options *options,
                            const sh_run *run, sh_histories *out, sh_error *error)
{
    sh_error unwanted;
    sh_collection all;
    SH_TRY(sh_start_collection(&all, out, error));
    history_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->options = options;
    reader->all = all;
    reader->identities = (sh_identities){.labels = all.labels, .hero = options->hero};
    reader->pacer = sh_pacer_start(run);
    sh_status status = read_all_histories(reader, files, count, error ? error : &unwanted);
    sh_collection_free(&reader->all);
    sh_referee_free(reader->referee);
    free(reader->identities.of);
    free(reader->notes.data);
    free(reader->skipped.data);
    free(reader->own);
    free(reader->doubtful);
    free(reader);
    return status;
}
