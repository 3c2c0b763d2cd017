#include "records/card_columns.h"

#include "base/decimal.h"
#include "base/integers.h"
#include "base/utf8.h"
#include "cards/notation.h"

#include <math.h>

static int lists_in_list(sh_span cell)
{
    int lists = 0;
    for (const char *at = cell.start; at < cell.end; at++) lists += *at == '[';
    if (sh_starts_with(cell, "[[")) return lists - 1;
    return sh_find_text(cell, "], [") ? lists : 0;
}

static void survey_text(sh_column_survey *column, sh_span cell)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    bool plain =
        sh_parse_cards(cell.start, sh_length_of(cell), cards, SH_MAX_DECK, &count, NULL) == SH_OK;
    if (plain && count == 1) column->cards_seen |= UINT64_C(1) << cards[0];
    sh_sighting seen = sh_sight_cards(SH_FORMAT_TEXT, cell);
    column->of_size[0][sh_min(sh_cards_in_field(SH_FORMAT_TEXT, cell), SH_MAX_DEALT)]++;
    column->bridge_hands += sh_holds_bridge_hands(cell);
    column->inner_hands += lists_in_list(cell);
    column->with_capital_suit += seen.cards > 0 && strchr("SHDC", cell.end[-1]);
    bool slipped = seen.cards == 1 && seen.others == 1 && sh_length_of(cell) <= sizeof "10h 10x";
    column->texts += seen.cards > seen.others || slipped;
    column->several += seen.cards > 1 && seen.cards > seen.others;
    column->labelled += !plain && seen.cards > 0 && seen.others == 0;
    column->marred += sh_has_card_among_marks(cell);
    column->ranks += sh_rank_in_field(cell) >= 0;
    column->suits += sh_suit_in_field(cell) >= 0;
    column->slips += sh_length_of(cell) == 2 && cell.start[1] > '9' &&
                     (sh_rank_in_field((sh_span){cell.start, cell.start + 1}) >= 0 ||
                      sh_suit_in_field((sh_span){cell.start + 1, cell.end}) >= 0);
}

void sh_survey_cell(sh_column_survey *column, sh_span cell)
{
    if (sh_is_empty_cell(cell)) {
        column->empty++;
        return;
    }
    survey_text(column, cell);
    int numbers = sh_cards_in_field(SH_FORMAT_NUMBERS, cell);
    column->card_numbers += numbers > 0;
    column->of_size[1][sh_min(numbers, SH_MAX_DEALT)]++;
    column->several += numbers > 2 || (numbers == 2 && sh_find_text(cell, " ")); /* not "1,5" */
    column->numbers += sh_parse_decimal(cell.start, cell.end, &(double){0});
    uint64_t number = 0;
    if (sh_parse_count(cell, &number)) {
        column->steps_of_one += column->filled > 0 && number == column->last + 1;
        column->last = number;
        if (number > column->greatest) column->greatest = number;
    }
    column->filled++;
}

int sh_usual_cards(const sh_column_survey *column, sh_hand_format format)
{
    const uint16_t *cells = column->of_size[sh_is_numeric(format)];
    int usual = 1;
    for (int cards = 2; cards <= SH_MAX_DEALT; cards++)
        if (cells[cards] > cells[usual]) usual = cards;
    return usual;
}

/* A column with no name goes by its place, from 1. */
static sh_phrase name_of_column(const sh_column_survey *column, int place)
{
    if (!sh_length_of(column->name)) return SH_PHRASE("reading.column_number", place + 1);
    return SH_PHRASE("common.quoted", sh_quote_span(column->name).text);
}

static bool most_are(const sh_column_survey *column, int cells)
{
    return 3 * cells > column->filled;
}

/* "card" of "card12". */
static sh_span stem_of(sh_span name)
{
    while (name.end > name.start && name.end[-1] >= '0' && name.end[-1] <= '9') name.end--;
    return name;
}

bool sh_names_board(sh_span name)
{
    static const char *const words[] = {"board",        "board card",     "flop",
                                        "flop card",    "turn",           "river",
                                        "community",    "community card", "community cards",
                                        "4th street",   "5th street",     "fourth street",
                                        "fifth street", "shared",         "公共牌",
                                        "公牌",         "翻牌",           "轉牌",
                                        "转牌",         "河牌",           NULL};
    return sh_is_one_of(stem_of(name), words);
}

bool sh_names_cards(sh_span name)
{
    static const char *const words[] = {"card", "cards",     "card id",    "card no",
                                        "hole", "hole card", "hole cards", "牌",
                                        "手牌", "カード",    NULL};
    return sh_is_one_of(stem_of(name), words) || sh_names_board(name);
}

/* Such a column may well quote cards, but they are no hand and no board. */
static bool names_remarks(sh_span name)
{
    static const char *const words[] = {
        "note",      "notes",        "comment", "comments",  "remark",    "result",
        "winner",    "winning hand", "best",    "best hand", "best five", "burn",
        "burn card", "kitty",        "widow",   "talon",     "skat",      "crib",
        "lead",      "opening lead", "trump",   "備註",      "备注",      NULL};
    return sh_is_one_of(stem_of(name), words);
}

static bool names_a_serial(sh_span name)
{
    static const char *const words[] = {"id", "no", "nr", "num", "number", "#", NULL};
    const char *last_word = name.end;
    while (last_word > name.start && !strchr(" _-", last_word[-1])) last_word--;
    return sh_is_one_of((sh_span){last_word, name.end}, words);
}

bool sh_names_other_column(sh_span name)
{
    static const char *const words[] = {
        "player", "players",  "player name", "name",    "initials", "student",    "dealer",
        "seat",   "position", "table",       "date",    "time",     "day",        "month",
        "year",   "hand id",  "row",         "index",   "level 0",  "unnamed: 0", "round",
        "game",   "deal",     "deck",        "shuffle", "trial",    "session",    "group",
        "class",  "label",    "category",    "score",   "pot",      "bet",        "stack",
        "won",    "玩家",     "姓名",        "日期",    "局",       "班級",       "班级",
        "座號",   "座号",     "名前",        "クラス",  NULL};
    return !sh_names_cards(name) &&
           (sh_is_one_of(name, words) || names_remarks(name) || names_a_serial(name));
}

/* Numbered alike, as "V1" and "V2" are. */
static bool are_kin(sh_span a, sh_span b)
{
    return stem_of(a).end < a.end && stem_of(b).end < b.end && sh_same_text(stem_of(a), stem_of(b));
}

typedef struct {
    const sh_column_survey *columns;
    int width;
    bool numeric;
    bool holds[SH_MAX_FIELDS]; /* cards, by its own cells and name */
} column_choice;

static bool has_kin_with_cards(const column_choice *choice, int place)
{
    for (int other = 0; other < choice->width; other++)
        if (other != place && choice->holds[other] &&
            are_kin(choice->columns[place].name, choice->columns[other].name))
            return true;
    return false;
}

/* The numbers of the rows, as to_csv and write.csv add them. */
static bool is_index(const column_choice *choice, int place)
{
    static const char *const names[] = {"x", "__index_level_0__", NULL};
    const sh_column_survey *column = &choice->columns[place];
    if (choice->width == 1 || column->several) return false;
    sh_span next = choice->columns[place + 1 < choice->width ? place + 1 : place - 1].name;
    bool unnamed = sh_length_of(column->name) == 0 || sh_starts_with(column->name, "...");
    if (place == 0 && sh_length_of(next) && (unnamed || sh_is_one_of(column->name, names)))
        return true;
    /* Cards run on by chance too, so a short run counts only where an index would start. */
    bool starts_as_index =
        place == 0 && !are_kin(column->name, next) && column->last <= (uint64_t)column->filled;
    int fewest_steps = starts_as_index ? 2 : 8;
    return column->steps_of_one >= fewest_steps && column->steps_of_one == column->filled - 1;
}

/* Initials and classes never pass for half the cards of a deck. */
static bool holds_cards(const column_choice *choice, int place)
{
    const sh_column_survey *column = &choice->columns[place];
    if (!most_are(column, choice->numeric ? column->card_numbers : column->texts)) return false;
    bool varied = __builtin_popcountll(column->cards_seen) > SH_JOKER / 2;
    if (most_are(column, column->several) || varied || choice->width == 1)
        return !names_remarks(column->name);
    return !sh_names_other_column(column->name) && !(choice->numeric && is_index(choice, place));
}

/* A column that stands where cards do is not left out for being wrong throughout. */
static bool holds_bad_cards(const column_choice *choice, int place)
{
    const sh_column_survey *column = &choice->columns[place];
    if (column->filled == 0) return false;
    if (choice->numeric)
        return column->numbers > 0 && !is_index(choice, place) && has_kin_with_cards(choice, place);
    if (sh_length_of(column->name))
        return sh_names_cards(column->name) && has_kin_with_cards(choice, place);
    return (most_are(column, column->marred) || (column->filled <= 2 && column->slips > 0)) &&
           ((place > 0 && choice->holds[place - 1]) ||
            (place + 1 < choice->width && choice->holds[place + 1]));
}

/* Roughly the chance that so many cards from a deck would be as much alike as the column's single
 * cards are: of one suit, of the ranks that are letters, or only a few different ones. */
static double chance_of_likeness(const sh_column_survey *column)
{
    uint64_t of_suit = (UINT64_C(1) << SH_RANKS) - 1, lettered = 0;
    for (sh_card card = 0; card < SH_JOKER; card++)
        lettered |= (uint64_t)(sh_rank_of(card) >= SH_TEN) << card;
    int cells = column->of_size[0][1], kinds = __builtin_popcountll(column->cards_seen);
    if (kinds == 0 || column->several) return 1;
    double chance = (double)sh_binomial(SH_JOKER, sh_min(kinds, SH_JOKER)) *
                    pow((double)kinds / SH_JOKER, cells);
    for (int suit = 0; suit < SH_SUITS; suit++)
        if (!(column->cards_seen & ~(of_suit << suit * SH_RANKS)))
            chance = fmin(chance, pow(0.25, cells - 1));
    if (!(column->cards_seen & ~lettered) && column->with_capital_suit)
        chance = fmin(chance, pow(5.0 / SH_RANKS, cells));
    return kinds > SH_JOKER / 2 ? 1 : fmin(1, chance);
}

static bool has_capital_suits(const sh_column_survey *column)
{
    return 2 * column->with_capital_suit > column->texts;
}

/* Single cards that are much alike may be seconds, rooms or initials, or else a crooked deal. They
 * are left out only beside sure cards that are written in another way. */
static sh_status weed_out_look_alikes(column_choice *choice, sh_error *error)
{
    const sh_column_survey *sure = NULL;
    for (int place = 0; place < choice->width; place++) {
        const sh_column_survey *column = &choice->columns[place];
        bool is_sure = sh_names_cards(column->name) || most_are(column, column->several) ||
                       has_kin_with_cards(choice, place) ||
                       (column->filled >= 3 && chance_of_likeness(column) > 0.1);
        if (choice->holds[place] && is_sure && (!sure || column->several > sure->several))
            sure = column;
    }
    for (int place = 0; place < choice->width; place++) {
        const sh_column_survey *column = &choice->columns[place];
        if (!choice->holds[place] || column == sure || column->several ||
            sh_names_cards(column->name) || has_kin_with_cards(choice, place))
            continue;
        bool has_other_case =
            sure && has_capital_suits(sure) != has_capital_suits(column) && sure->filled > 1;
        bool differs = has_other_case || (sure && most_are(sure, sure->several));
        double chance = chance_of_likeness(column);
        if (differs && chance < 0.1)
            choice->holds[place] = false;
        else if (has_other_case ||
                 (chance < 1e-3 && sh_length_of(column->name) && choice->width > 1) ||
                 (differs && chance < 0.5))
            return SH_REFUSE_AS(error, "column.look_alike", name_of_column(column, place));
    }
    return SH_OK;
}

/* Beside columns that are named as cards, one that is not, and holds single numbers or only a few
 * different cards: a stack of 20 chips, or the class "3C". */
static sh_status refuse_stranger(const column_choice *choice, sh_error *error)
{
    enum { FEW_CARDS = 13 };
    const sh_column_survey *named = NULL, *stranger = NULL;
    for (int place = 0; place < choice->width; place++) {
        const sh_column_survey *column = &choice->columns[place];
        int kinds = __builtin_popcountll(column->cards_seen);
        if (!choice->holds[place] || sh_length_of(column->name) == 0) continue;
        if (sh_names_cards(column->name) || has_kin_with_cards(choice, place) || column->several)
            named = column;
        else if (choice->numeric || (kinds <= FEW_CARDS && 3 * kinds <= column->filled))
            stranger = column;
    }
    if (!named || !stranger) return SH_OK;
    return SH_REFUSE_AS(error, "column.unsure", sh_quote_span(stranger->name).text,
                        sh_quote_span(named->name).text);
}

/* To skip the rows with or without such a column would be to choose among the hands. */
static sh_status refuse_optional(const sh_column_survey *columns, const sh_card_columns *chosen,
                                 sh_error *error)
{
    const sh_column_survey *full = NULL, *optional = NULL;
    for (int i = chosen->count; i-- > 0;) {
        const sh_column_survey *column = &columns[chosen->places[i]];
        if (column->empty < 2 || 9 * column->empty < column->filled)
            full = column;
        else if (sh_length_of(column->name))
            optional = column;
    }
    if (!full || !optional) return SH_OK;
    return SH_REFUSE_AS(error, "column.partly_filled", sh_quote_span(optional->name).text,
                        sh_quote_span(full->name).text);
}

/* A column that was left out has whole hands of the size of another's, or cards of a board. Unless
 * it only repeats the winner among several seats, a player or a street would be lost. */
static sh_status refuse_lost_hands(const column_choice *choice, const sh_card_columns *chosen,
                                   sh_error *error)
{
    for (int place = 0; !choice->numeric && place < choice->width; place++) {
        const sh_column_survey *column = &choice->columns[place];
        if (sh_is_card_column(chosen, place)) continue;
        int alike = 0;
        for (int i = 0; i < chosen->count; i++) {
            const sh_column_survey *other = &choice->columns[chosen->places[i]];
            int size = sh_usual_cards(other, chosen->format);
            alike += size > 1 && column->of_size[0][size] > 0 && !sh_names_board(other->name);
        }
        bool is_lost = names_remarks(column->name) ? alike == 1 && most_are(column, column->several)
                                                   : alike > 0;
        if (is_lost || (sh_names_board(column->name) && column->texts > 0))
            return SH_REFUSE_AS(error, "column.left_out", name_of_column(column, place));
    }
    return SH_OK;
}

/* "Hand 1", "Hand 2" and so on, each over a few single cards. */
static sh_status refuse_hands_in_columns(const sh_column_survey *columns,
                                         const sh_card_columns *chosen, sh_error *error)
{
    static const char *const hands[] = {"hand", NULL};
    for (int i = 0; i < chosen->count; i++) {
        const sh_column_survey *column = &columns[chosen->places[i]];
        bool is_short = column->filled <= SH_RANKS && !column->several;
        if (!is_short || !sh_is_one_of(stem_of(column->name), hands)) return SH_OK;
    }
    return chosen->count > 1 ? SH_REFUSE_AS(error, "column.hand_in_each") : SH_OK;
}

static sh_status choose_whole_cards(const sh_column_survey *columns, int width,
                                    sh_card_columns *out, sh_error *error)
{
    column_choice choice = {columns, width, sh_is_numeric(out->format), {false}};
    for (int place = 0; place < width; place++) choice.holds[place] = holds_cards(&choice, place);
    if (!choice.numeric) SH_TRY(weed_out_look_alikes(&choice, error));
    for (int place = 0; place < width; place++)
        if (choice.holds[place] || holds_bad_cards(&choice, place))
            out->places[out->count++] = place;
    SH_TRY(refuse_stranger(&choice, error));
    SH_TRY(refuse_lost_hands(&choice, out, error));
    SH_TRY(refuse_hands_in_columns(columns, out, error));
    return refuse_optional(columns, out, error);
}

static bool holds_ranks(const sh_column_survey *columns, int width, int place)
{
    return place >= 0 && place < width && most_are(&columns[place], columns[place].ranks) &&
           !sh_names_other_column(columns[place].name);
}

/* The ranks stand before their suits in every pair, or after them in every pair. */
static sh_status choose_pairs(const sh_column_survey *columns, int width, sh_card_columns *out,
                              sh_error *error)
{
    static const char *const names[] = {"rank", "value", "face", "點數", "点数", NULL};
    int suits[SH_MAX_FIELDS], count = 0, before = 0, after = 0, named = 0;
    for (int place = 0; place < width; place++) {
        if (2 * columns[place].suits <= columns[place].filled) continue;
        bool left = holds_ranks(columns, width, place - 1),
             right = holds_ranks(columns, width, place + 1);
        if (left || right) suits[count++] = place;
        before += left;
        after += right;
        named += (right && sh_is_one_of(stem_of(columns[place + 1].name), names)) -
                 (left && sh_is_one_of(stem_of(columns[place - 1].name), names));
    }
    int side = before == after ? named : after - before;
    if (count && (side == 0 || (before < count && after < count) || 2 * count > width))
        return SH_REFUSE_AS(error, "column.unpaired");
    for (int i = 0; i < count; i++) {
        out->places[out->count++] = suits[i] + (side > 0 ? 1 : -1);
        out->places[out->count++] = suits[i];
    }
    return SH_OK;
}

sh_status sh_choose_columns(const sh_column_survey *columns, int width, sh_card_columns *out,
                            sh_error *error)
{
    static const sh_hand_format formats[] = {SH_FORMAT_TEXT, SH_FORMAT_PAIRS, SH_FORMAT_NUMBERS};
    bool automatic = out->format == SH_FORMAT_AUTO;
    out->count = 0;
    for (size_t i = 0; out->count == 0 && i < (automatic ? SH_COUNT_OF(formats) : 1); i++) {
        if (automatic) out->format = formats[i];
        SH_TRY(out->format == SH_FORMAT_PAIRS ? choose_pairs(columns, width, out, error)
                                              : choose_whole_cards(columns, width, out, error));
    }
    return out->count ? SH_OK : SH_REFUSE_AS(error, "column.no_cards");
}

bool sh_is_card_column(const sh_card_columns *chosen, int place)
{
    for (int i = 0; i < chosen->count; i++)
        if (chosen->places[i] == place) return true;
    return false;
}

static void write_column_names(sh_text *text, const sh_column_survey *columns, const int *places,
                               int count)
{
    enum { MOST_LISTED = 10 };
    for (int i = 0; i < count; i++) {
        if (i >= MOST_LISTED && i + 1 < count) continue;
        const char *last_joint = i > MOST_LISTED ? "reading.and_at_last" : "common.and";
        if (i > 0) SH_SAY(text, i + 1 < count ? "common.comma" : last_joint);
        SH_SAY(text, "common.text", name_of_column(&columns[places[i]], places[i]));
    }
}

void sh_describe_columns(sh_text *text, const sh_column_survey *columns, int width,
                         const sh_card_columns *chosen)
{
    int others[SH_MAX_FIELDS], count = 0;
    for (int place = 0; place < width; place++)
        if (columns[place].filled && !sh_is_card_column(chosen, place)) others[count++] = place;
    SH_SAY(text, chosen->count > 1 ? "reading.columns" : "reading.column");
    write_column_names(text, columns, chosen->places, chosen->count);
    if (count) SH_SAY(text, "reading.not_from");
    write_column_names(text, columns, others, count);
}
