/* A hand in the Poker Hand History format (PHH). */
#ifndef SH_LIMIT_HISTORY_H
#define SH_LIMIT_HISTORY_H

#include "limit/dealt_hand.h"

/* `names` and `payoffs` go by seat. Release the text with free. */
SH_MUST_CHECK sh_status sh_write_history(const sh_deal *deal, const sh_betting *betting,
                                         const char *const *names, const int *payoffs,
                                         uint64_t number, char **out, sh_error *error);

#endif
