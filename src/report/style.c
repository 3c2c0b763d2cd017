#include "report/style.h"

#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DECIMAL_DIGITS "0123456789"

/* printf writes the decimal point of the caller's locale. */
static sh_excerpt with_usual_marks(const char *plain, bool is_grouped)
{
    sh_excerpt out = {{0}};
    size_t used = 0, sign = strspn(plain, "+-"),
           whole = sign + strspn(plain + sign, DECIMAL_DIGITS);
    for (size_t i = 0; plain[i] && used + 3 < sizeof out.text; i++) {
        if (is_grouped && i > sign && i < whole && (whole - i) % 3 == 0) out.text[used++] = ',';
        if (strchr(DECIMAL_DIGITS "+-e%inf", plain[i]))
            out.text[used++] = plain[i];
        else if (i == whole)
            out.text[used++] = '.';
    }
    return out;
}

sh_excerpt sh_styled(double number, const char *style)
{
    if (isnan(number)) return sh_quote(strchr(style, '?') ? "" : "nan");
    char *letter = NULL;
    int precision = (int)strtol(style + strcspn(style, DECIMAL_DIGITS), &letter, 10);
    const char *sign = strchr(style, '+') && !signbit(number) ? "+" : "";
    bool is_hidden = number > 0 && number < (precision > 1 ? pow(10, -precision) : 1);
    sh_excerpt plain;
    if (strchr(style, '~') && is_hidden)
        plain = sh_figure("%s%#.2g", sign, number);
    else if (*letter == 'g' || fabs(number) > 1e30)
        plain = sh_figure("%s%.*g", sign, *letter == 'g' ? precision : 6, number);
    else if (*letter == '%')
        plain = sh_figure("%s%.*f%%", sign, precision, 100 * number);
    else
        plain = sh_figure("%s%.*f", sign, precision, number);
    return with_usual_marks(plain.text, strchr(style, ','));
}

sh_excerpt sh_styled_pvalue(double pvalue, double log_pvalue)
{
    if (pvalue > 1e-300 || !isfinite(log_pvalue)) return sh_styled(pvalue, ".4g");
    double power = log_pvalue / log(10), exponent = floor(power);
    return sh_figure("%se%.0f", sh_styled(fmin(pow(10, power - exponent), 9.9), ".1f").text,
                     exponent);
}

void sh_write_grouped(sh_text *text, const char *digits)
{
    size_t length = strspn(digits, DECIMAL_DIGITS), first = length ? (length - 1) % 3 + 1 : 0;
    sh_write(text, "%.*s", (int)first, digits);
    for (size_t at = first; at < length; at += 3) sh_write(text, ",%.3s", digits + at);
}

sh_phrase sh_shortened(const char *text, int most)
{
    const char *at = text, *cut = text, *end = text + strlen(text);
    sh_phrase phrase = {""};
    for (int count = 0; at < end && count < most && at - text < SH_MESSAGE_SIZE - 8; count++) {
        sh_utf8_next(&at, end);
        if (count < most - 3) cut = at;
    }
    memcpy(phrase.text, text, (size_t)((at < end ? cut : end) - text));
    if (at < end) memcpy(phrase.text + (cut - text), "...", sizeof "...");
    sh_replace_marks(phrase.text);
    return phrase;
}
