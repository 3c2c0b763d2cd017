#include "base/markup.h"

const sh_markup *sh_markup_for(sh_format format)
{
    // clang-format off
    static const sh_markup markups[] = {
        [SH_PLAIN_TEXT] = {"    ", "",  "", "",  "C(", ",", ")",  " * ", ",",  "", "  - ", ""},
        [SH_MARKDOWN] = {"$$", "$$",  "$", "$",  "\\binom{", "}{", "}",  " \\cdot ", "{,}",
                         "", "- ", ""},
        [SH_LATEX] = {"\\[", "\\]",  "$", "$",  "\\binom{", "}{", "}",  " \\cdot ", "{,}",
                      "\\begin{itemize}\n", "\\item ", "\\end{itemize}\n"},
    };
    // clang-format on
    return (unsigned)format <= SH_LATEX ? &markups[format] : NULL;
}
