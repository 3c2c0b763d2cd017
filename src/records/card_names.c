#include "records/card_names.h"

static bool is_joint(char byte)
{
    return byte && strchr(" _-.#:", byte);
}

static sh_span without_joints(const char *start, const char *end)
{
    while (start < end && is_joint(*start)) start++;
    while (start < end && is_joint(end[-1])) end--;
    return (sh_span){start, end};
}

/* Passes a run of digits, or of other signs that are no joints. */
static bool pass_name_token(sh_span *rest, sh_span *token)
{
    rest->start = without_joints(rest->start, rest->end).start;
    *token = (sh_span){rest->start, rest->start};
    while (token->end < rest->end && !is_joint(*token->end) &&
           sh_is_numeral(*token->end) == sh_is_numeral(*token->start))
        token->end++;
    rest->start = token->end;
    return token->end > token->start;
}

sh_card_name_parts sh_split_card_name(sh_span name)
{
    static const char *const cards[] = {"card", "c", "hole", "牌", NULL};
    static const char *const places[] = {"first", "second", "third", "fourth", "fifth",
                                         "high",  "low",    "left",  "right",  NULL};
    sh_span none = {name.end, name.end}, last = none, token;
    for (sh_span rest = name; pass_name_token(&rest, &token); last = token)
        if (sh_is_numeral(*token.start) && sh_is_one_of(last, cards))
            return (sh_card_name_parts){without_joints(name.start, last.start), token,
                                        without_joints(token.end, name.end)};
    bool is_number = sh_length_of(last) > 0 && sh_is_numeral(*last.start);
    bool is_place =
        last.start > name.start && (sh_length_of(last) == 1 || sh_is_one_of(last, places));
    if (!is_number && !is_place) return (sh_card_name_parts){name, none, none};
    return (sh_card_name_parts){without_joints(name.start, last.start), last, none};
}

bool sh_is_blank_name(sh_span name)
{
    return sh_length_of(name) == 0 || sh_is_text(name, "X") || sh_starts_with(name, "X.") ||
           sh_starts_with(name, "...") || sh_starts_with(name, "Unnamed: ") ||
           sh_starts_with(name, "_duplicated_");
}
