/* From files to the tables of hands and players. */
#include "count/states.h"
#include "histories/heroes.h"
#include "histories/labels.h"
#include "histories/pages.h"
#include "run/run.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_HISTORY_HANDS = 100000000 };

typedef struct {
    const sh_history_options *options;
    sh_histories *out;
    sh_labels *labels;
    sh_states fingerprints; /* of the hands so far, each with its number from 1, or 0 if dropped */
    sh_referee *referee;
    sh_pacer pacer;
    sh_text skipped, notes;
    sh_phrase first_note;
    sh_error first_fault;
    uint64_t bad, unclaimed;
    sh_logged_cards *own; /* in the file at hand */
    size_t own_count;
    sh_draft draft;
    sh_hand_lines lines;
} history_reader;

void sh_history_options_init(sh_history_options *options)
{
    *options = (sh_history_options){0};
}

static uint64_t hash_span(uint64_t hash, sh_span text)
{
    return sh_hash_bytes(hash + 1, text.start, sh_length_of(text));
}

/* Two players' files give one hand with different cards, and perhaps by different clocks. But a
 * hand without a time, or with a short number, needs more than that number to tell it apart. */
static uint64_t fingerprint_of(const sh_draft *draft)
{
    const sh_history_hand *hand = &draft->hand;
    bool timed = !isnan(hand->time), unique = timed && sh_length_of(draft->id) >= 7;
    uint64_t hash = hash_span(hash_span(0, draft->site), draft->id);
    hash = sh_hash_bytes(hash, hand->boards, sizeof hand->boards);
    if (timed && !unique) hash = sh_hash_bytes(hash, &hand->time, sizeof hand->time);
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        hash = sh_hash_bytes(hash, &player->record.put_in, sizeof player->record.put_in);
        if (unique) continue;
        hash = sh_hash_bytes(hash_span(hash, player->name), &player->stack, sizeof player->stack);
        if (!timed || sh_length_of(draft->id) == 0)
            hash = sh_hash_bytes(hash, &player->record.cards, sizeof player->record.cards);
    }
    return hash;
}

/* Hands without a number may be alike by chance, unless they have a board. */
static sh_status was_read_before(history_reader *reader, bool *out, sh_error *error)
{
    *out = false;
    if (sh_length_of(reader->draft.id) == 0 && !reader->draft.hand.boards[0]) return SH_OK;
    uint64_t hash = fingerprint_of(&reader->draft);
    int32_t place = sh_add_ways(&reader->fingerprints, &hash, 0);
    if (place < 0) return SH_OUT_OF_MEMORY(error);
    *out = sh_ways_to(&reader->fingerprints, (size_t)place) > 0;
    if (!*out) sh_set_ways(&reader->fingerprints, (size_t)place, reader->out->hand_count + 1);
    return SH_OK;
}

static sh_status label_draft(history_reader *reader, sh_error *error)
{
    sh_draft *draft = &reader->draft;
    sh_history_hand *hand = &draft->hand;
    SH_TRY(sh_keep_text(reader->labels, draft->id, &hand->id, error));
    SH_TRY(sh_number_label(reader->labels, draft->site, &hand->site, error));
    SH_TRY(sh_number_label(reader->labels, draft->table, &hand->table, error));
    int heroes = 0;
    for (int i = 0; i < draft->count; i++) {
        sh_draft_player *player = &draft->players[i];
        SH_TRY(sh_number_label(reader->labels, player->name, &player->record.name, error));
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

static sh_status keep_draft(history_reader *reader, sh_error *error)
{
    sh_histories *out = reader->out;
    sh_draft *draft = &reader->draft;
    SH_TRY(sh_settle_draft(draft, reader->referee, error));
    if (draft->own_cards) SH_TRY(check_own_cards(draft, error));
    if (fabs(draft->hand.time) > 1e12) return SH_REFUSE_AS(error, "history.bad_time");
    SH_TRY(label_draft(reader, error));
    bool again;
    SH_TRY(was_read_before(reader, &again, error));
    out->duplicates += again;
    if (again) return SH_OK;
    if (out->hand_count == MOST_HISTORY_HANDS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "history.too_many_hands",
                          sh_grouped(MOST_HISTORY_HANDS).text);
    if (draft->own_cards) {
        SH_TRY(sh_make_room(&reader->own, reader->own_count, sizeof *reader->own, error));
        reader->own[reader->own_count++] = (sh_logged_cards){out->hand_count, draft->own_cards};
    }
    draft->hand.first_player = (uint32_t)out->player_count;
    for (int i = 0; i < draft->count; i++) {
        SH_TRY(sh_make_room(&out->players, out->player_count, sizeof *out->players, error));
        out->players[out->player_count++] = draft->players[i].record;
    }
    SH_TRY(sh_make_room(&out->hands, out->hand_count, sizeof *out->hands, error));
    out->hands[out->hand_count++] = draft->hand;
    return SH_OK;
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
    int last = reader->lines.count - 1, opening = file->format->newest_first ? last : 0;
    sh_start_draft(draft);
    sh_status status = file->format->read(&reader->lines, draft, error);
    if (status != SH_OK && file->ends_mid_line && draft->line == last) draft->kind = SH_CUT_SHORT;
    if (status == SH_OK) draft->line = opening;
    if (draft->kind == SH_CUT_SHORT && file->is_newest) {
        if (reader->out->unfinished++ == 0)
            add_history_note(reader,
                             SH_PHRASE("history.unfinished", sh_quote(file->window.name).text,
                                       file->first_line + (uint64_t)opening));
        return SH_OK;
    }
    reader->out->other_games += draft->kind == SH_OTHER_GAME;
    if (status == SH_OK && draft->kind == SH_CUT_SHORT)
        status = SH_REFUSE_AS(error, "history.cut_short");
    if (status == SH_OK && draft->kind == SH_FINISHED_HAND) status = keep_draft(reader, error);
    if (status != SH_INVALID) return status;
    sh_blame_odd_spaces((sh_span){reader->lines.at[0].start, reader->lines.at[last].end}, error);
    SH_LOCATE(error, "file.line", file->window.name, file->first_line + (uint64_t)draft->line);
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

/* Damage may show only at the end of a file, as with the checksum of gzip. So nothing is kept of a
 * file that cannot be read to its end. */
static void drop_hands_since(history_reader *reader, const sh_histories *before)
{
    for (size_t i = 0; i < reader->fingerprints.count; i++)
        if (sh_ways_to(&reader->fingerprints, i) > before->hand_count)
            sh_set_ways(&reader->fingerprints, i, 0);
    reader->out->hand_count = before->hand_count;
    reader->out->player_count = before->player_count;
    reader->out->duplicates = before->duplicates;
    reader->out->other_games = before->other_games;
}

static sh_status read_history_file(history_reader *reader, sh_history_file *file, size_t place,
                                   size_t count, sh_error *error)
{
    const sh_histories before = *reader->out;
    reader->own_count = 0;
    for (unsigned hands = 0;; hands++) {
        double share = file->size > 0 ? fmin(1, file->passed / file->size) : 0;
        double done = ((double)place + share) / (double)count;
        if (hands % 256 == 0) SH_TRY(sh_pace(&reader->pacer, done, error));
        sh_status status = sh_next_hand_lines(file, &reader->lines, error);
        if (status != SH_OK) {
            drop_hands_since(reader, &before);
            return status;
        }
        if (reader->lines.count == 0) break;
        SH_TRY(excuse_bad_history(reader, read_one_history(reader, file, error), error));
    }
    reader->out->labels = reader->labels->texts;
    sh_status status = sh_claim_own_cards(reader->out, reader->own, reader->own_count,
                                          reader->options->hero, &reader->unclaimed, error);
    if (status != SH_OK) SH_LOCATE(error, "file.place", file->window.name);
    return status;
}

/* By time, and within a second by number. Hands without a time come last, as they were read. */
static int compare_history_hands(const void *first, const void *second)
{
    const sh_history_hand *a = first, *b = second;
    if (isnan(a->time) != isnan(b->time)) return isnan(a->time) ? 1 : -1;
    if (a->time < b->time || a->time > b->time) return a->time < b->time ? -1 : 1;
    int by_id = 0;
    if (!isnan(a->time)) by_id = (int)strlen(a->id) - (int)strlen(b->id);
    if (!isnan(a->time) && by_id == 0) by_id = strcmp(a->id, b->id);
    return by_id ? by_id
                 : (a->first_player > b->first_player) - (a->first_player < b->first_player);
}

static void sort_history_hands(sh_histories *histories)
{
    sh_history_hand *hands = histories->hands;
    size_t sorted = 1;
    while (sorted < histories->hand_count &&
           compare_history_hands(&hands[sorted - 1], &hands[sorted]) < 0)
        sorted++;
    if (sorted < histories->hand_count)
        qsort(hands, histories->hand_count, sizeof *hands, compare_history_hands);
}

static void note_what_was_left_out(history_reader *reader)
{
    const sh_histories *out = reader->out;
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
    sh_histories *out = reader->out;
    SH_TRY(sh_referee_new(&reader->referee, error));
    for (size_t i = 0; i < count; i++) {
        sh_history_file file;
        sh_status status = sh_open_history(&file, &files[i], error);
        if (status == SH_OK) status = read_history_file(reader, &file, i, count, error);
        sh_close_window(&file.window);
        SH_TRY(excuse_bad_history(reader, status, error));
    }
    out->labels = reader->labels->texts;
    out->label_count = reader->labels->count;
    note_what_was_left_out(reader);
    SH_TRY(sh_text_finish(&reader->notes, &out->notes, error));
    SH_TRY(sh_text_finish(&reader->skipped, &out->skipped, error));
    if (out->hand_count == 0) return refuse_for_no_hands(reader, error);
    sort_history_hands(out);
    return sh_choose_hero(out, reader->options->hero, error);
}

sh_status sh_read_histories(const sh_file *files, size_t count, const sh_history_options *options,
                            const sh_run *run, sh_histories *out, sh_error *error)
{
    sh_error unwanted;
    *out = (sh_histories){.storage = calloc(1, sizeof(sh_labels))};
    history_reader *reader = out->storage ? calloc(1, sizeof *reader) : NULL;
    if (!reader) return SH_OUT_OF_MEMORY(error);
    reader->options = options;
    reader->out = out;
    reader->fingerprints.words = 1;
    reader->labels = out->storage;
    reader->pacer = sh_pacer_start(run);
    sh_status status = read_all_histories(reader, files, count, error ? error : &unwanted);
    sh_free_states(&reader->fingerprints);
    sh_referee_free(reader->referee);
    free(reader->notes.data);
    free(reader->skipped.data);
    free(reader->own);
    free(reader);
    return status;
}

void sh_histories_free(sh_histories *histories)
{
    if (histories->storage) sh_labels_free(histories->storage);
    free(histories->storage);
    free(histories->hands);
    free(histories->players);
    free(histories->notes);
    free(histories->skipped);
    *histories = (sh_histories){0};
}
