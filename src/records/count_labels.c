#include "records/count_labels.h"
#include "cards/cell_names.h"
#include "numbers/meant.h"

#include "showhand/rules.h"

#include "base/utf8.h"

enum { LONGEST_ROW_NAME = 208 };

int sh_cell_named(const sh_counts *cells, const char *name)
{
    for (size_t cell = 0; cell < sh_counts_size(cells); cell++)
        if (strcmp(sh_counts_name(cells, cell), name) == 0) return (int)cell;
    return SH_NO_LABEL;
}

static int possible_cell(const sh_counts *cells, const char *name)
{
    int cell = sh_cell_named(cells, name);
    return cell < 0 ? SH_IMPOSSIBLE_ROW : cell;
}

static int category_spelled(const sh_counts *cells, sh_span name)
{
    static const char *const high_cards[] = {
        "bust",           "junk",         "none", "no hand", "nothing in hand",
        "high card only", "highest card", NULL};
    char text[LONGEST_ROW_NAME];
    sh_category category = SH_HIGH_CARD;
    snprintf(text, sizeof text, "%.*s", (int)sh_length_of(name), name.start);
    if (!sh_is_one_of(name, high_cards) && sh_parse_category(text, &category, NULL) != SH_OK)
        return SH_NO_LABEL;
    int cell = possible_cell(cells, sh_category_name(category));
    return cell < 0 && category == SH_ROYAL_FLUSH ? SH_ROYAL_ROW : cell;
}

static int category_in(const sh_counts *cells, sh_span field)
{
    static const char *const openings[] = {"number of ", "Number of ", "a ", "A "};
    for (size_t i = 0; i < SH_COUNT_OF(openings); i++) sh_pass(&field, openings[i]);
    int label = category_spelled(cells, field);
    for (const char *plural = "se"; label == SH_NO_LABEL && *plural; plural++) {
        if (sh_length_of(field) == 0 || (*--field.end | ' ') != *plural) break;
        label = category_spelled(cells, field);
    }
    return label;
}

/* "2" of "2 aces", but not of "2 or more". */
static sh_span without_noun(sh_span label)
{
    static const char *const bounds[] = {"plus", "more", "up", "less", "fewer", NULL};
    sh_span number = sh_up_to(label, ' '), noun = {number.end, label.end};
    if (!sh_pass(&noun, " ") || sh_is_one_of(noun, bounds)) return label;
    for (const char *at = noun.start; at < noun.end; at++)
        if ((*at | ' ') < 'a' || (*at | ' ') > 'z') return label;
    return number;
}

static bool has_fractions(const sh_counts *cells)
{
    for (size_t cell = 0; cell < sh_counts_size(cells); cell++)
        if (strpbrk(sh_counts_name(cells, cell), "./")) return true;
    return false;
}

static int rest_that_holds(const sh_counts *cells, double number)
{
    size_t last = sh_counts_size(cells) - 1;
    const char *lowest = sh_counts_name(cells, 0), *highest = sh_counts_name(cells, last);
    if (*lowest == '<' && number <= sh_order_of_name(lowest)) return 0;
    return *highest == '>' && number >= sh_order_of_name(highest) ? (int)last : SH_IMPOSSIBLE_ROW;
}

static int number_in_label(const sh_counts *cells, sh_span field)
{
    bool is_negative = sh_pass(&field, "-");
    field = without_noun(field);
    uint64_t number = 0;
    sh_ratio ratio;
    if (sh_parse_count(field, &number) && number <= INT64_MAX)
        ratio = (sh_ratio){(int64_t)number, 1};
    else if (!has_fractions(cells) || !sh_read_ratio(sh_quote_span(field).text, &ratio))
        return SH_NO_LABEL;
    if (is_negative) ratio.numerator = -ratio.numerator;
    sh_excerpt name = sh_spell_ratio(ratio);
    int cell = possible_cell(cells, name.text);
    return cell < 0 ? rest_that_holds(cells, sh_number_of_cell(name.text)) : cell;
}

/* "5-4-4-0", "5=4=4=0" and "5440" are the cell "5-4-4". */
static int pattern_in_label(const sh_counts *cells, sh_span field)
{
    char name[2 * LONGEST_ROW_NAME] = "", *next = name;
    bool has_marks = sh_find_text(field, "-") || sh_find_text(field, "=");
    for (const char *at = field.start; at < field.end; at++) {
        if (*at == '-' || *at == '=') continue;
        if (!sh_is_numeral(*at)) return SH_NO_LABEL;
        bool starts_part = !has_marks || at == field.start || at[-1] == '-' || at[-1] == '=';
        if (starts_part && *at == '0') continue;
        if (starts_part && next > name) *next++ = '-';
        *next++ = *at;
    }
    return next > name ? possible_cell(cells, name) : SH_NO_LABEL;
}

static int truth_in_label(const sh_counts *cells, sh_span field)
{
    static const char *const yes[] = {"yes", "1", "是", "成立", NULL};
    static const char *const no[] = {"no", "0", "否", "不成立", NULL};
    if (sh_is_one_of(field, yes)) return possible_cell(cells, "true");
    return sh_is_one_of(field, no) ? possible_cell(cells, "false") : SH_NO_LABEL;
}

bool sh_names_total(sh_span name)
{
    static const char *const names[] = {"total",     "totals",      "grand total", "sum",  "all",
                                        "all hands", "total hands", "hands dealt", "合計", "合计",
                                        "總計",      "总计",        "総計",        "計",   NULL};
    return sh_is_one_of(name, names);
}

bool sh_names_counts(sh_span name)
{
    static const char *const names[] = {"count",     "counts", "observed", "n",    "freq",
                                        "frequency", "次數",   "次数",     "回数", "數量",
                                        "数量",      "度数",   NULL};
    return sh_is_one_of(name, names);
}

bool sh_names_shares(sh_span name)
{
    static const char *const names[] = {"%",        "percent",    "percentage",  "pct",
                                        "share",    "proportion", "probability", "cumulative",
                                        "expected", "百分比",     NULL};
    return sh_is_one_of(name, names);
}

bool sh_names_trials(sh_span name)
{
    static const char *const names[] = {"hand", "deal", "trial", "game", "id", "no", "#", NULL};
    return sh_is_one_of(name, names);
}

bool sh_names_labels(sh_span name)
{
    static const char *const names[] = {"student", "name", "player", "group", "team",  "table",
                                        "class",   "seat", "round",  "row",   "index", "set",
                                        "day",     "week", "month",  "year",  "date",  "學生",
                                        "姓名",    "組別", "編號",   "座號",  NULL};
    return sh_is_one_of(name, names) || sh_names_trials(name) || sh_names_total(name);
}

/* Such as "H" or "head" for heads, if no other cell starts so. */
static int item_in_label(const sh_counts *cells, sh_span field)
{
    int found = SH_NO_LABEL, matches = 0;
    for (size_t cell = 0; cell < sh_counts_size(cells); cell++) {
        sh_span name = sh_span_of(sh_counts_name(cells, cell));
        bool is_letter = sh_length_of(field) == 1 && *field.start > '9' &&
                         (*field.start | ' ') == (*name.start | ' ');
        bool lacks_s = sh_length_of(name) > 1 && name.end[-1] == 's' &&
                       sh_spells(name.start, name.end - 1, sh_quote_span(field).text);
        bool adds_s = (field.end[-1] | ' ') == 's' && *name.start > '9' &&
                      sh_spells(field.start, field.end - 1, name.start);
        if (!is_letter && !lacks_s && !adds_s) continue;
        found = (int)cell;
        matches++;
    }
    return matches == 1 ? found : SH_NO_LABEL;
}

int sh_label_in(const sh_counts *cells, sh_span field)
{
    if (field.end > field.start && field.end[-1] == ':') field.end--;
    if (sh_length_of(field) == 0 || sh_length_of(field) >= LONGEST_ROW_NAME) return SH_NO_LABEL;
    sh_cell_kind kind = sh_counts_kind(cells);
    bool has_words = kind != SH_CATEGORY_CELLS && kind != SH_PATTERN_CELLS;
    for (size_t cell = 0; has_words && cell < sh_counts_size(cells); cell++)
        if (sh_same_text(field, sh_span_of(sh_counts_name(cells, cell)))) return (int)cell;
    const char *gloss = field.end[-1] == ')' ? sh_find_text(field, " (") : NULL;
    if (gloss && !sh_find_text(field, "%")) field.end = gloss;
    for (size_t cell = 0; has_words && cell < sh_counts_size(cells); cell++)
        if (*sh_counts_name(cells, cell) > '9' &&
            sh_spells(field.start, field.end, sh_counts_name(cells, cell)))
            return (int)cell;
    if (sh_names_total(field)) return SH_TOTAL_ROW;
    if (kind == SH_CATEGORY_CELLS) return category_in(cells, field);
    if (kind == SH_PATTERN_CELLS) return pattern_in_label(cells, field);
    if (kind == SH_EVENT_CELLS) return truth_in_label(cells, field);
    if (kind == SH_ITEM_CELLS) return item_in_label(cells, field);
    return kind == SH_NAMED_CELLS || kind == SH_PAIR_CELLS ? SH_NO_LABEL
                                                           : number_in_label(cells, field);
}
