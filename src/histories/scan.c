#include "histories/scan.h"

#include "cards/card.h"

#include <math.h>

enum { SECONDS_A_DAY = 86400 };

const char *sh_find_last(sh_span text, const char *words)
{
    size_t length = strlen(words);
    for (size_t end = sh_length_of(text); end >= length; end--) {
        const char *at = text.start + end - length;
        if (*at == *words && memcmp(at, words, length) == 0) return at;
    }
    return NULL;
}

/* Appends a run of digits to `value`, and returns its length. */
static int pass_numerals(sh_span *text, double *value)
{
    const char *at = text->start;
    double sum = *value;
    for (; at < text->end && sh_is_numeral(*at); at++) sum = sum * 10 + (*at - '0');
    int length = (int)(at - text->start);
    text->start = at;
    *value = sum;
    return length;
}

static bool pass_mark_in_number(sh_span *text, char mark)
{
    bool found = sh_length_of(*text) >= 2 && *text->start == mark && sh_is_numeral(text->start[1]);
    text->start += found;
    return found;
}

double sh_scan_amount(sh_span *text)
{
    const char *digit = text->start;
    while (digit < text->end && !sh_is_numeral(*digit)) digit++;
    text->start = digit;
    double value = 0, scale = 1;
    if (pass_numerals(text, &value) == 0) return NAN;
    while (pass_mark_in_number(text, ','))
        if (pass_numerals(text, &value) != 3) return NAN;
    if (value >= 1e15) return NAN;
    if (pass_mark_in_number(text, '.'))
        for (int decimals = pass_numerals(text, &value); decimals > 0; decimals--) scale *= 10;
    return isfinite(value) ? value / scale : NAN;
}

static int pass_rank_letter(sh_span *text)
{
    /* Each is 1 more than the rank, so that any other byte has 0. */
    static const int8_t ranks[256] = {
        ['2'] = 1, 2, 3, 4, 5, 6, 7, 8, ['T'] = 9, ['J'] = 10, ['Q'] = 11, ['K'] = 12, ['A'] = 13};
    if (text->start == text->end) return -1;
    if (*text->start == '1') return sh_pass(text, "10") ? SH_TEN : -1;
    return ranks[(unsigned char)*text->start++] - 1;
}

static int pass_suit_letter(sh_span *text)
{
    static const char signs[SH_SUITS][4] = {"♠", "♥", "♦", "♣"};
    static const int8_t suits[256] = {['s'] = 1, ['h'] = 2, ['d'] = 3, ['c'] = 4};
    if (text->start < text->end && suits[(unsigned char)*text->start])
        return suits[(unsigned char)*text->start++] - 1;
    for (int suit = 0; suit < SH_SUITS; suit++)
        if (sh_pass(text, signs[suit])) return suit;
    return -1;
}

sh_card_row sh_scan_card_row(sh_span text)
{
    sh_card_row row = 0;
    for (int count = 0;; count++) {
        while (sh_pass(&text, " ") || sh_pass(&text, "[") || sh_pass(&text, "]") ||
               sh_pass(&text, ","))
            continue;
        int rank = pass_rank_letter(&text), suit = rank < 0 ? -1 : pass_suit_letter(&text);
        if (suit < 0) return row;
        if (count == 5) return -1;
        row |= (sh_card_of(rank, suit) + 1) << 6 * count;
    }
}

/* Years start in March here, so that a leap day comes last. */
static int days_since_1970(int year, int month, int day)
{
    year -= month <= 2;
    int of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return year * 365 + year / 4 - year / 100 + year / 400 + of_year - 719468;
}

double sh_midnight_of(double year, double month, double day)
{
    if (isnan(year + month + day)) return NAN;
    if (year < 1900 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31)
        return INFINITY;
    int days = days_since_1970((int)year, (int)month, (int)day);
    bool exists = month >= 12 || days < days_since_1970((int)year, (int)month + 1, 1);
    return exists ? (double)days * SECONDS_A_DAY : INFINITY;
}

double sh_scan_clock(sh_span *text)
{
    double hours = sh_scan_amount(text);
    double minutes = pass_mark_in_number(text, ':') ? sh_scan_amount(text) : 0;
    double seconds = pass_mark_in_number(text, ':') ? sh_scan_amount(text) : 0;
    if (hours > 24 || minutes >= 60 || seconds >= 61) return INFINITY;
    return 3600 * hours + 60 * minutes + seconds;
}

sh_date sh_date_of(double time)
{
    int days = (int)floor(time / SECONDS_A_DAY);
    sh_date date = {1972 + (int)(days / 365.2425), 12, 1};
    while (days_since_1970(date.year, 1, 1) > days) date.year--;
    while (days_since_1970(date.year, date.month, 1) > days) date.month--;
    date.day += days - days_since_1970(date.year, date.month, 1);
    return date;
}

/* In seconds, from such as "+05:30" at the very start. */
static double offset_from_utc(sh_span text)
{
    int sign = pass_mark_in_number(&text, '+') ? 1 : -pass_mark_in_number(&text, '-');
    double clock = 0;
    int digits = sign ? pass_numerals(&text, &clock) : 0;
    if (pass_mark_in_number(&text, ':')) digits += pass_numerals(&text, &clock);
    return digits == 4 ? sign * (3600 * floor(clock / 100) + 60 * fmod(clock, 100)) : 0;
}

double sh_scan_time(sh_span text)
{
    for (; sh_length_of(text) >= strlen("2024/1/1 0:00"); text.start++) {
        char mark = text.start[4];
        if (mark != '/' && mark != '-') continue;
        sh_span rest = text;
        double year = 0, month = 0;
        if (pass_numerals(&rest, &year) != 4 || !pass_mark_in_number(&rest, mark) ||
            pass_numerals(&rest, &month) > 2 || !pass_mark_in_number(&rest, mark))
            continue;
        double time = sh_midnight_of(year, month, sh_scan_amount(&rest));
        time += sh_scan_clock(&rest);
        return time - offset_from_utc(rest);
    }
    return NAN;
}
