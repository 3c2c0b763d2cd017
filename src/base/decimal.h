/* Reading fractions. strtod would follow the locale, which a program may have changed. */
#ifndef SH_BASE_DECIMAL_H
#define SH_BASE_DECIMAL_H

#include <stdbool.h>

/* Such as "0.5", "-0,5", "50%" or "5e-01". */
bool sh_parse_decimal(const char *text, const char *end, double *out);

#endif
