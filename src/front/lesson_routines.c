/* Help for a student who types a question or an answer, across the binding. */
#include "cards/games.h"
#include "front/routines.h"

#include "language/meanings.h"
#include "numbers/arithmetic.h"

/* The `words` of the language and of a source, each with one of the `examples` if it is a function.
 */
static void route_vocabulary(front_call *call)
{
    const sh_source *source = front_has(call, "drawn_from") ? front_source(call) : NULL;
    size_t own = 0, count = 0;
    while (source && sh_source_word(source, own)) own++;
    while (sh_word_at(count).text) count++;
    FRONT_PUT_TEXTS(call, "words", own + count,
                    i < own ? sh_source_word(source, i) : sh_word_at(i - own).text);
    FRONT_PUT_TEXTS(
        call, "examples", own + count,
        i >= own && sh_word_at(i - own).kind >= SH_WORD_COUNT ? sh_word_at(i - own).example : "");
}

static void route_games(front_call *call)
{
    size_t count = 0;
    while (sh_game_at(count)) count++;
    FRONT_PUT_TEXTS(call, "names", count, sh_game_at(i)->name);
    FRONT_PUT_TEXTS(call, "titles", count, sh_game_at(i)->title.text);
}

/* Compares an `answer` with the `fraction` that is right. */
static void route_mark_answer(front_call *call)
{
    static const char *const marks[] = {"wrong", "rough", "rounded", "exact"};
    const char *typed = front_required_text(call, "answer"),
               *fraction = front_required_text(call, "fraction");
    sh_arithmetic answer = {0};
    sh_fraction right = {0};
    FRONT_DO(call, sh_work_out(typed, &answer, &call->error));
    if (!sh_read_fraction(fraction, &right))
        FRONT_REFUSE_AS(call, "answer.no_value", sh_quote(fraction).text);
    if (!front_ok(call)) return;
    host_put_text(call, "mark", marks[sh_mark_answer(&answer, right)]);
    host_put_number(call, "value", sh_fraction_value(answer.value));
}

const front_routine front_lesson_routines[] = {
    {"vocabulary", route_vocabulary, "drawn_from"},
    {"games", route_games, ""},
    {"mark_answer", route_mark_answer, "answer fraction"},
    {0},
};
