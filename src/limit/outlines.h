/* The rows of the built-in tables, before they have been given their numbers. */
#ifndef SH_LIMIT_OUTLINES_H
#define SH_LIMIT_OUTLINES_H

#include "limit/crossing.h"

/* Of "classic", in the words of format 1. Each row calls. */
SH_MUST_CHECK sh_status sh_fill_blank(sh_crossing *crossing, sh_error *error);

/* Of "default". The first row raises with the nuts, and each other row calls. */
SH_MUST_CHECK sh_status sh_fill_outline(sh_crossing *crossing, sh_error *error);

#endif
