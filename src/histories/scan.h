/* The words, amounts, cards and dates in a line of a hand history. */
#ifndef SH_HISTORIES_SCAN_H
#define SH_HISTORIES_SCAN_H

#include "showhand/histories.h"

#include "records/lines.h"

/* Moves to just after the words, if they stand anywhere in the text. */
static inline bool sh_pass_to(sh_span *text, const char *words)
{
    const char *found = sh_find_text(*text, words);
    if (found) text->start = found + strlen(words);
    return found;
}

/* Where the words last stand in the text, or NULL. */
const char *sh_find_last(sh_span text, const char *words);

/* Passes the next number, such as "$1,250.50", and any currency before it. NaN if there is none,
 * if it has more than 15 digits, or if a comma in it does not mark thousands. */
double sh_scan_amount(sh_span *text);

/* Reads "Ah Kd", "[Ah Kd] [2c]", "AhKd" or "A♥, 10♦", as far as the text is cards. -1 if there are
 * more than five. */
sh_card_row sh_scan_card_row(sh_span text);

/* Times are in seconds, and dates count from 1970. One that is not given is NaN, and one that does
 * not exist, such as 31 February, is infinite. */

/* The first date and time, as in "2024/01/31 9:05:00". */
double sh_scan_time(sh_span text);

/* Passes the next time of day. */
double sh_scan_clock(sh_span *text);

double sh_midnight_of(double year, double month, double day);

typedef struct {
    int year, month, day;
} sh_date;

sh_date sh_date_of(double time);

#endif
