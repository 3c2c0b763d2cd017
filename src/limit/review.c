/* Finds the first row for every combination of classes. A combination is left out if its classes
 * contradict each other in one of the plain ways below, so that a row is never called idle by
 * mistake. */
#include "limit/policy.h"
#include "run/run.h"
#include "words/text.h"
#include "words/translate.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_policy *policy;
    int blocks;
    bool *idle;
    sh_pacer pacer;
    sh_card_key key;
    uint64_t live[SH_FACET_STARTING_HAND + 1]
                 [SH_MAX_POLICY_ROWS / 64]; /* the rows that allow the key so far */
    int situation_count, situations[SH_SITUATIONS];
    uint8_t lots[SH_MAX_POLICY_ROWS];
    sh_card_key gaps[SH_SITUATIONS]; /* cards that no row covers, by situation */
} policy_review;

static bool can_be_dealt(const sh_card_key *key)
{
    static const int repeats[SH_PAIRINGS] = {0, 1, 2, 2, 3, 3},
                     least_size[SH_PAIRINGS] = {3, 3, 4, 3, 5, 4};
    int size = sh_board_size((sh_street)key->values[0]),
        pairing = sh_value_in(key, SH_FACET_PAIRING), suiting = sh_value_in(key, SH_FACET_SUITING);
    int ranks = size - repeats[pairing], suited = suiting == SH_MONOTONE ? size : suiting + 1;
    bool dry = sh_value_in(key, SH_FACET_SPACING) == SH_DRY;
    if (size < least_size[pairing] || suited > ranks || (suiting != SH_MONOTONE && suited == size))
        return false;
    if ((size == 5 && suited == 1) || (ranks < 3 && !dry)) return false;

    int made = sh_value_in(key, SH_FACET_MADE), flush = sh_value_in(key, SH_FACET_FLUSH_DRAW),
        straight = sh_value_in(key, SH_FACET_STRAIGHT_DRAW);
    bool needs_pair = made == SH_MADE_QUADS || made == SH_MADE_FULL_HOUSE || made == SH_MADE_TRIPS;
    if ((needs_pair && pairing == SH_UNPAIRED) || (made == SH_MADE_SET && pairing != SH_UNPAIRED))
        return false;
    if ((made == SH_MADE_STRAIGHT_FLUSH || made == SH_MADE_FLUSH) && suited < 3) return false;
    if ((made == SH_MADE_STRAIGHT_FLUSH || made == SH_MADE_STRAIGHT) && dry) return false;
    if (sh_value_in(key, SH_FACET_KICKER) != SH_NO_KICKER &&
        (made < SH_MADE_TRIPS || made == SH_MADE_TWO_PAIR || made == SH_MADE_OVERPAIR ||
         made == SH_MADE_UNDERPAIR))
        return false;
    if (flush != SH_NO_FLUSH_DRAW && (size == 5 || made <= SH_MADE_FLUSH)) return false;
    if (straight != SH_NO_STRAIGHT_DRAW && (size == 5 || made <= SH_MADE_STRAIGHT)) return false;
    if (size > 3 && (flush == SH_THREE_SUITED || straight == SH_THREE_IN_REACH)) return false;
    return flush != SH_FOUR_SUITED || suited >= 2;
}

/* For the last value of the key, which is of one of the facets that format 2 adds. */
static bool fits_the_cards(const sh_card_key *key, sh_facet facet)
{
    int size = sh_board_size((sh_street)key->values[0]), made = sh_value_in(key, SH_FACET_MADE),
        value = sh_value_in(key, facet);
    switch (facet) {
    case SH_FACET_FOUR_STRAIGHT:
        return value != SH_IS_SO || (size > 3 && sh_value_in(key, SH_FACET_SPACING) <= SH_ONE_GAP);
    case SH_FACET_RANK:
        return (value != SH_NO_RANK) ==
               (made == SH_MADE_FLUSH || made == SH_MADE_STRAIGHT || made == SH_MADE_MIDDLE_PAIR);
    case SH_FACET_HOLE_HIGH: return value == SH_NO_HIGH_CARD || made >= SH_MADE_OVERCARDS;
    case SH_FACET_BOARD_PLAYS:
        return value != SH_IS_SO || (size == 5 && made >= SH_MADE_OVERCARDS &&
                                     sh_value_in(key, SH_FACET_HOLE_HIGH) == SH_NO_HIGH_CARD);
    default: return value != SH_IS_SO || made <= SH_MADE_TRIPS || made >= SH_MADE_OVERCARDS;
    }
}

/* The first of the rows in the listed blocks that is live and applies. */
static int first_live_row(const policy_review *review, const uint64_t *live, const int *blocks,
                          int count, int situation, int lot)
{
    for (const int *block = blocks; block < blocks + count; block++) {
        const uint64_t *index = review->policy->index[*block];
        uint64_t rows =
            live[*block] & index[SH_FIRST_SITUATION + situation] & index[SH_FIRST_LOT + lot];
        if (rows) return 64 * *block + sh_lowest_bit(rows);
    }
    return SH_NO_ROW;
}

/* A row takes the lots from the first up to its own last, so the next to try is the one after. */
static void review_situations(policy_review *review, const uint64_t *live)
{
    int blocks[SH_MAX_POLICY_ROWS / 64], count = 0;
    for (int block = 0; block < review->blocks; block++)
        if (live[block]) blocks[count++] = block;
    for (int i = 0; i < review->situation_count; i++) {
        int situation = review->situations[i];
        for (int lot = 0; lot < SH_LOTS;) {
            int row = first_live_row(review, live, blocks, count, situation, lot);
            if (row == SH_NO_ROW) {
                review->gaps[situation] = review->key;
                break;
            }
            review->idle[row] = false;
            lot = review->lots[row];
        }
    }
}

/* High cards take no part in contradictions, so of those that all rows treat alike, one will do. */
static bool repeats_high_card(const policy_review *review, int value)
{
    if (value <= SH_FIRST_HIGH_CARD || value >= SH_FIRST_MADE) return false;
    for (int block = 0; block < review->blocks; block++)
        if (review->policy->index[block][value] != review->policy->index[block][value - 1])
            return false;
    return true;
}

static void add_to_key(policy_review *review, int depth, int value)
{
    review->key.values[depth] = (uint16_t)value;
    review->key.count = depth + 1;
    for (int block = 0; block < review->blocks; block++)
        review->live[depth + 1][block] =
            review->live[depth][block] & review->policy->index[block][value];
}

static sh_status review_facet(policy_review *review, int depth, sh_facet facet, sh_error *error)
{
    sh_facet last = review->policy->format > 1 ? SH_FACET_NUTS : SH_FACET_STRAIGHT_DRAW;
    if (facet == SH_FACET_MADE)
        SH_TRY(sh_pace(&review->pacer, (review->key.values[0] - 1) / 3.0, error));
    for (int value = sh_facet_starts[facet + 1] - 1; value >= sh_facet_starts[facet]; value--) {
        if (repeats_high_card(review, value)) continue;
        add_to_key(review, depth, value);
        if (facet == SH_FACET_STRAIGHT_DRAW && !can_be_dealt(&review->key)) continue;
        if (sh_format_of_facet(facet) > 1 && !fits_the_cards(&review->key, facet)) continue;
        if (facet < last)
            SH_TRY(review_facet(review, depth + 1, facet + 1, error));
        else
            review_situations(review, review->live[depth + 1]);
    }
    return SH_OK;
}

static sh_status review_street(policy_review *review, sh_street street, sh_text *gaps,
                               sh_error *error)
{
    review->situation_count = 0;
    for (int situation = 0; situation < SH_SITUATIONS; situation++)
        if (sh_situation_occurs(situation, street))
            review->situations[review->situation_count++] = situation;
    memset(review->gaps, 0, sizeof review->gaps);
    add_to_key(review, 0, (int)street);
    SH_TRY(review_facet(review, 1, street == SH_PREFLOP ? SH_FACET_STARTING_HAND : SH_FACET_PAIRING,
                        error));
    for (int situation = 0; situation < SH_SITUATIONS; situation++) {
        if (!review->gaps[situation].count) continue;
        char board[SH_NAME_SIZE], hand[SH_NAME_SIZE];
        sh_name_key(&review->gaps[situation], SH_BOARD_FACETS & ~(1U << SH_FACET_HIGH_CARD), board);
        sh_name_key(&review->gaps[situation], SH_HAND_FACETS, hand);
        SH_SAY(gaps, "policy.gap", SH_KEPT(sh_street_phrases[street]),
               sh_name_situation(situation, street).name, hand,
               SH_PHRASE_IF(*board, "policy.on_board", board));
        sh_write(gaps, "\n");
    }
    return SH_OK;
}

sh_status sh_review_policy(const sh_policy *policy, const sh_run *run, const char *language,
                           bool *idle, char **gaps, sh_error *error)
{
    SH_TRY(sh_check_table(policy, error));
    policy_review *review = calloc(1, sizeof *review);
    if (!review) return SH_OUT_OF_MEMORY(error);
    review->policy = policy;
    review->blocks = (policy->count + 63) / 64;
    review->idle = idle;
    review->pacer = sh_pacer_start(run);
    memset(review->live[0], 0xFF, sizeof review->live[0]);
    for (int row = 0; row < policy->count; row++) {
        idle[row] = true;
        review->lots[row] = (uint8_t)sh_lots_of_row(&policy->rows[row]);
    }
    sh_text text = {0};
    sh_write(&text, "%s", "");
    sh_status status = SH_OK;
    for (sh_street street = SH_PREFLOP; status == SH_OK && street < SH_STREETS; street++)
        status = review_street(review, street, &text, error);
    free(review);
    if (status != SH_OK) {
        free(text.data);
        return status;
    }
    SH_TRY(sh_text_finish(&text, gaps, error));
    return sh_put_in_language(gaps, language, error);
}

static void warn_of_idle_rows(sh_text *text, const sh_policy *policy, const char *name,
                              const bool *idle)
{
    enum { MOST_LINES_NAMED = 10 };
    sh_text lines = {0};
    size_t count = 0;
    for (size_t row = 0; row < sh_policy_size(policy) && count <= MOST_LINES_NAMED; row++) {
        if (!idle[row]) continue;
        if (count++) SH_SAY(&lines, "common.comma");
        if (count <= MOST_LINES_NAMED)
            sh_write(&lines, "%" PRIu64, sh_policy_row_at(policy, row).line);
        else
            sh_write(&lines, "...");
    }
    if (count) SH_SAY(text, "policy.idle_rows", name, sh_written(&lines));
    sh_release_part(text, &lines);
}

static void warn_of_gaps(sh_text *text, const char *name, const char *gaps)
{
    size_t count = 0;
    for (const char *at = gaps; *at; at++) count += *at == '\n';
    if (!count) return;
    sh_text first = {0};
    sh_write(&first, "%.*s", (int)strcspn(gaps, "\n"), gaps);
    if (text->length) SH_SAY(text, "policy.next_sentence");
    SH_SAY(text, "policy.gaps", name, sh_grouped(count).text, sh_written(&first));
    sh_release_part(text, &first);
}

sh_status sh_describe_review(const sh_policy *policy, const char *name, const bool *idle,
                             const char *gaps, const char *language, char **out, sh_error *error)
{
    sh_text text = {0};
    warn_of_idle_rows(&text, policy, name, idle);
    warn_of_gaps(&text, name, gaps);
    SH_TRY(sh_text_finish(&text, out, error));
    return sh_put_in_language(out, language, error);
}
