#include "words/markup.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define TEX_MATHEMATICS                                                                            \
    .math_open = "$", .math_close = "$",                                                           \
    .choose_open = "\\binom{", .choose_between = "}{", .choose_close = "}",                        \
    .fraction_open = "\\frac{", .fraction_between = "}{", .fraction_close = "}",                   \
    .times = " \\cdot ", .minus = " - ", .thousands = "{,}", .sum = "\\sum", .dots = "\\cdots",    \
    .bracket_open = "\\left(", .bracket_close = "\\right)",                                        \
    .about = "\\approx", .given = "\\mid", .both = "\\cap"

static const sh_markup markups[] = {
    {SH_PLAIN_TEXT, .display_open = "    ", .display_close = "", .math_open = "", .math_close = "",
     .choose_open = "C(", .choose_between = ",", .choose_close = ")",
     .fraction_open = "", .fraction_between = " / ", .fraction_close = "",
     .times = " * ", .minus = " - ", .thousands = ",", .sum = "Σ", .dots = "...",
     .bracket_open = "(", .bracket_close = ")",
     .about = "=", .given = "|", .both = SH_FIXED("derive.both"),
     .list_open = "", .item_open = "  - ", .item_close = "\n", .list_close = ""},
    {SH_MARKDOWN, .display_open = "$$", .display_close = "$$", TEX_MATHEMATICS,
     .list_open = "", .item_open = "- ", .item_close = "\n", .list_close = ""},
    {SH_LATEX, .display_open = "\\[", .display_close = "\\]", TEX_MATHEMATICS,
     .list_open = "\\begin{itemize}\n", .item_open = "\\item ", .item_close = "\n",
     .list_close = "\\end{itemize}\n"},
    {SH_HTML, .display_open = "<div class=\"formula\">", .display_close = "</div>",
     .math_open = "<span class=\"math\">", .math_close = "</span>",
     .choose_open = "<span class=\"choose\"><span>", .choose_between = "</span><span>",
     .choose_close = "</span></span>",
     .fraction_open = "<span class=\"fraction\"><span>", .fraction_between = "</span><span>",
     .fraction_close = "</span></span>",
     .times = " × ", .minus = " − ", .thousands = ",", .sum = "Σ", .dots = "⋯",
     .bracket_open = "(", .bracket_close = ")",
     .about = "≈", .given = "|", .both = "∩",
     .list_open = "<ul>\n", .item_open = "<li>", .item_close = "</li>\n", .list_close = "</ul>\n"}};
// clang-format on

const sh_markup *sh_markup_for(sh_format format)
{
    return (unsigned)format <= SH_HTML ? &markups[format] : NULL;
}

void sh_write_script(sh_text *text, const sh_markup *markup, sh_script script, const char *content)
{
    const char *tag = script == SH_SUPERSCRIPT ? "sup" : "sub";
    char sign = script == SH_SUPERSCRIPT ? '^' : '_';
    if (markup->format == SH_HTML)
        sh_write(text, "<%s>%s</%s>", tag, content, tag);
    else if (markup->format == SH_PLAIN_TEXT || !content[1])
        sh_write(text, "%c%s", sign, content);
    else
        sh_write(text, "%c{%s}", sign, content);
}

void sh_write_decimal(sh_text *text, const sh_markup *markup, double value)
{
    sh_excerpt digits = sh_figure("%.6g", value);
    const char *exponent = strstr(digits.text, "e-");
    if (markup->format == SH_HTML && exponent)
        sh_write(text, "%.*s × 10<sup>−%s</sup>", (int)(exponent - digits.text), digits.text,
                 exponent + strspn(exponent, "e-0"));
    else if (markup->format != SH_PLAIN_TEXT && exponent)
        sh_write(text, "%.*s \\times 10^{-%s}", (int)(exponent - digits.text), digits.text,
                 exponent + strspn(exponent, "e-0"));
    else
        sh_write(text, "%s", digits.text);
}

void sh_write_code(sh_text *text, const sh_markup *markup, const char *code)
{
    static const char *const brackets[][2] = {
        {"", ""}, {"`", "`"}, {"\\texttt{", "}"}, {"<code>", "</code>"}};
    sh_write(text, "%s", brackets[markup->format][0]);
    for (; *code; code++) {
        if (markup->format == SH_LATEX && strchr("\\{}$&#^_~%", *code))
            sh_write(text, "\\symbol{%d}", *code);
        else if (markup->format == SH_HTML && strchr("&<>\n", *code))
            sh_write(text, "&#%d;", *code);
        else if (sh_is_phrase_mark(*code))
            sh_write(text, "?");
        else
            sh_write(text, "%c", *code == '`' ? '\'' : *code);
    }
    sh_write(text, "%s", brackets[markup->format][1]);
}

/* A line of prose is a phrase, or a few. Any other line is a block, and opens with its tag. */
sh_status sh_finish_document(sh_text *text, const sh_markup *markup, char **out, sh_error *error)
{
    if (markup->format != SH_HTML || text->failed) return sh_text_finish(text, out, error);
    sh_text page = {0};
    for (const char *line = text->data; *(line += strspn(line, "\n"));) {
        int length = (int)strcspn(line, "\n");
        bool is_block = *line == '<';
        sh_write(&page, "%s%.*s%s\n", is_block ? "" : "<p>", length, line, is_block ? "" : "</p>");
        line += length;
    }
    sh_release_part(&page, text);
    return sh_text_finish(&page, out, error);
}
