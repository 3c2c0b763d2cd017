/* Numbers as people read them. */
#ifndef SH_REPORT_STYLE_H
#define SH_REPORT_STYLE_H

#include "words/text.h"

/* A style is some flags, a precision and a letter, as in ",.1f", "+.2f", ".6g" or ".1%".
 *
 *   +  a sign before every number
 *   ,  commas between the thousands
 *   ~  two significant digits for a number that the decimals would hide
 *   ?  nothing for NaN */
sh_excerpt sh_styled(double number, const char *style);

/* "2,598,960". */
static inline sh_excerpt sh_whole(double number)
{
    return sh_styled(number, ",.0f");
}

/* A p-value that is too small for a double is written from its natural logarithm. */
sh_excerpt sh_styled_pvalue(double pvalue, double log_pvalue);

/* Writes decimal digits of any length, with commas between the thousands. */
void sh_write_grouped(sh_text *text, const char *digits);

/* A user's text as a phrase of at most `most` characters, which ends in dots if it was cut. */
sh_phrase sh_shortened(const char *text, int most);

#endif
