/* Pieces of a range's text, and the hands that one term names. */
#ifndef SH_EQUITY_RANGE_TEXT_H
#define SH_EQUITY_RANGE_TEXT_H

#include "showhand/equity.h"

#include "equity/pack.h"

#define SH_RANGE_BLANKS " \t\r\n"

typedef struct {
    const char *at, *end;
} sh_range_text;

/* At the start, pasted text may also have a no-break space or a byte order mark. */
sh_range_text sh_trim_range_text(sh_range_text text);

/* Passes over a mark or a lower-case word, which the text may have in either case, and over the
 * blanks round it. Leaves the text as it is if it does not start so. */
bool sh_take_mark(sh_range_text *text, const char *mark);

/* Takes what comes before the first of the separators, and passes over that. */
sh_range_text sh_take_until(sh_range_text *text, const char *separators);

/* Whether the text stands for any cards at all. */
bool sh_says_random(const char *text, size_t length);

/* Each once, as its sh_hand_index. */
typedef struct {
    int count;
    uint16_t hands[SH_COMBINATIONS];
    bool by_percentage;
} sh_named_hands;

/* Reads a term without its weight, such as "TT+", "As Kd" or "15%". False if it is none. */
bool sh_name_hands(sh_range_text text, sh_named_hands *out);

/* Fails for such a term if people mean different hands by it. */
SH_MUST_CHECK sh_status sh_check_one_meaning(sh_range_text text, sh_error *error);

/* Fails if a comma between these two could be that of a decimal number, as in "QQ:0,25". */
SH_MUST_CHECK sh_status sh_check_comma(sh_range_text before, sh_range_text after, sh_error *error);

#endif
