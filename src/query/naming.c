#include "query/naming.h"

#include "base/integers.h"
#include "numbers/meant.h"

#include <stdio.h>

static const char *name_of_one_value(const sh_setup *setup, const sh_naming *naming, int32_t value,
                                     char room[SH_PATTERN_TEXT_SIZE])
{
    if (naming->kind == SH_CATEGORY_CELLS)
        return sh_category_name(sh_category_at(setup->kinds.rules, value));
    if (naming->kind == SH_EVENT_CELLS) return value ? "true" : "false";
    if (naming->kind == SH_NAMED_CELLS) return naming->names[value];
    if (naming->kind == SH_PLACE_CELLS && value == naming->none) return SH_NONE_CELL;
    if (naming->kind == SH_ITEM_CELLS && sh_is_label(value))
        return setup->kinds.source->labels.texts[value - SH_FIRST_LABEL];
    if (naming->kind == SH_PATTERN_CELLS)
        sh_write_pattern(naming->patterns, value, room);
    else
        snprintf(room, SH_PATTERN_TEXT_SIZE, "%s",
                 sh_spell_ratio((sh_ratio){value, sh_max(1, naming->denominator)}).text);
    return room;
}

sh_cell_name sh_name_of_value(const sh_setup *setup, const sh_naming *naming,
                              const sh_naming parts[2], int32_t value)
{
    char room[2][SH_PATTERN_TEXT_SIZE];
    sh_cell_name name;
    if (naming->kind != SH_PAIR_CELLS) {
        snprintf(name.text, sizeof name.text, "%s",
                 name_of_one_value(setup, naming, value, room[0]));
        return name;
    }
    snprintf(name.text, sizeof name.text, "%s" SH_PAIR_JOINT "%s",
             name_of_one_value(setup, &parts[0], parts[0].low + value / parts[1].span, room[0]),
             name_of_one_value(setup, &parts[1], parts[1].low + value % parts[1].span, room[1]));
    return name;
}

double sh_order_of_value(const sh_naming *naming, int32_t value)
{
    if (naming->kind == SH_PATTERN_CELLS || naming->kind == SH_PAIR_CELLS) return 0;
    return naming->kind == SH_CATEGORY_CELLS ? -value : value;
}
