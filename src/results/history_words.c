#include "results/history_words.h"

#include "base/utf8.h"
#include "catalogue/catalogue.h"

#include <string.h>

const char *result_printable(sh_store *store, const char *name)
{
    sh_text text = {0};
    for (const char *end = name + strlen(name); name < end;) {
        const char *start = name;
        sh_utf8_next(&name, end);
        sh_write(&text, "%s", sh_excerpt_of(start, (size_t)(name - start)).text);
    }
    return sh_store_text(store, &text);
}

const char *result_history_word(sh_store *store, const char *english)
{
    static const char *const codes[] = {"holdem.holdem",   "holdem.omaha", "history.short_deck",
                                        "luck.big_blinds", "luck.pots",    "plot.exact",
                                        "luck.saddlepoint"};
    for (size_t i = 0; i < SH_COUNT_OF(codes); i++)
        if (strcmp(english, sh_entry_of(codes[i])->in[SH_ENGLISH]) == 0)
            return SH_STORE(store, codes[i]);
    return result_printable(store, english);
}

void result_add_history_notes(front_call *call, sh_report *report)
{
    const char *name = result_rows(call, "notes_phrase") ? "notes_phrase" : "notes";
    size_t count = result_rows(call, name);
    const char *const *notes = result_texts(call, name, count);
    for (size_t i = 0; notes && i < count; i++) sh_add_remark(report, notes[i]);
}
