/* The reasoning behind an answer, written out for a class. Release all text with sh_free.
 * For `language`, see words.h.
 *
 * In SH_HTML, a style sheet sets the formulas. One on its own line is a div of the class "formula",
 * and one in a sentence a span of the class "math". A binomial coefficient and a fraction are spans
 * of the classes "choose" and "fraction", each with a span for the upper part and one for the
 * lower. */
#ifndef SHOWHAND_EXPLAIN_H
#define SHOWHAND_EXPLAIN_H

#include "cards.h"
#include "rules.h"
#include "words.h"

/* Derives the number of five-card hands of a category, for one deck without wild cards, as products
 * of binomial coefficients with a reason for each. `count` is worked out from those factors. */
SH_API SH_MUST_CHECK sh_status sh_explain_count(sh_category category, const sh_rules *rules,
                                                sh_format format, const char *language,
                                                uint64_t *count, char **text, sh_error *error);

/* Judges one five-card hand of the standard deck by the differences between its sorted ranks.
 * `text` may be NULL. */
SH_API SH_MUST_CHECK sh_status sh_explain_hand(const sh_hands *hand, sh_format format,
                                               const char *language, sh_category *category,
                                               char **text, sh_error *error);

#endif
