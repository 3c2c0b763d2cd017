#include "language/suit_symmetry.h"

/* Such as pattern(suit), where each suit is a key of its own, and no key is special. */
static bool groups_by_suit(const sh_feature *feature, int first_code)
{
    if (!sh_has_keys(feature) || feature->kind >= SH_RUN_OF) return false;
    for (int code = first_code; code < SH_JOKER; code++)
        if (feature->table[code] != code % SH_SUITS) return false;
    return true;
}

static bool tells_suits_apart(const sh_feature *feature, const sh_rules *rules, int suit, int other)
{
    int first_code = rules->lowest_rank * SH_SUITS;
    if (feature->rule) return true;
    if (sh_ranks_a_hand(feature))
        return feature->kind == SH_WORTH_OF && rules->tie_break != SH_NO_SUITS;
    if (!rules->jokers && groups_by_suit(feature, first_code)) return false;
    for (int code = first_code; code < SH_JOKER; code += SH_SUITS)
        if (feature->table[code + suit] != feature->table[code + other]) return true;
    return false;
}

static bool are_suits_alike(const sh_program *program, int suit, int other)
{
    const sh_setup *setup = program->setup;
    for (int i = 0; i < setup->fixed; i++)
        if (setup->codes[i] % SH_SUITS == suit || setup->codes[i] % SH_SUITS == other) return false;
    for (int code = 0; code < SH_JOKER; code += SH_SUITS)
        if (setup->left[code + suit] != setup->left[code + other]) return false;
    for (int i = 0; i < program->feature_count; i++)
        if (tells_suits_apart(&program->features[i], setup->kinds.rules, suit, other)) return false;
    return true;
}

bool sh_find_suits_alike(const sh_program *program, uint8_t out[SH_SUITS])
{
    const sh_kinds *kinds = &program->setup->kinds;
    if (!kinds->rules || kinds->copies > 1 || kinds->replace) return false;
    bool has_two = false;
    for (int suit = 0; suit < SH_SUITS; suit++) {
        out[suit] = 0;
        while (out[suit] < suit && !are_suits_alike(program, suit, out[suit])) out[suit]++;
        has_two |= out[suit] < suit;
    }
    return has_two;
}
