#include "count/card_classes.h"

static bool codes_are_alike(const sh_program *program, int a, int b)
{
    for (int i = 0; i < program->feature_count; i++)
        if (program->features[i].table[a] != program->features[i].table[b]) return false;
    return true;
}

static bool class_comes_before(const sh_card_classes *classes, const sh_feature *guide, int a,
                               int b)
{
    int32_t first = guide ? guide->table[classes->code[a]] : 0;
    int32_t second = guide ? guide->table[classes->code[b]] : 0;
    if (first != second) return first < second;
    return classes->size[a] != classes->size[b] ? classes->size[a] < classes->size[b] : a < b;
}

void sh_find_card_classes(const sh_program *program, const sh_feature *guide, sh_card_classes *out)
{
    const sh_setup *setup = program->setup;
    sh_card_classes found = {0};
    for (int code = 0; code < setup->kinds.count; code++) {
        if (!sh_weight_of(setup, code)) continue;
        int place = 0;
        while (place < found.count && !codes_are_alike(program, found.code[place], code)) place++;
        if (place == found.count) found.code[found.count++] = (sh_code)code;
        found.size[place] += (int)sh_weight_of(setup, code);
        found.class_of[code] = place;
    }

    int places[SH_BYTE_KINDS] = {0};
    *out = (sh_card_classes){.count = found.count};
    for (int i = 0; i < found.count; i++) {
        for (int other = 0; other < found.count; other++)
            places[i] += class_comes_before(&found, guide, other, i);
        out->code[places[i]] = found.code[i];
        out->size[places[i]] = found.size[i];
    }
    for (int code = 0; code < setup->kinds.count; code++)
        out->class_of[code] = places[found.class_of[code]];
    for (int i = out->count - 1; i >= 0; i--)
        out->room[i] = out->room[i + 1] + sh_most_from(setup, out->size[i], SH_MAX_DECK);
}
