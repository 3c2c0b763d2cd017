#include "results/class_labels.h"

#include <string.h>

/* Any other class is a poker category or a rank. */
static const char *const codes_of_classes[] = {"holdem.made_hand",
                                               "holdem.draw",
                                               "holdem.pairing",
                                               "holdem.suits",
                                               "holdem.connectedness",
                                               "holdem.high_card",
                                               "holdem.unpaired",
                                               "holdem.paired",
                                               "holdem.two_paired",
                                               "holdem.trips",
                                               "holdem.quads",
                                               "holdem.rainbow",
                                               "holdem.two_tone",
                                               "holdem.three_flush",
                                               "holdem.four_flush",
                                               "holdem.monotone",
                                               "holdem.connected",
                                               "holdem.one_gap",
                                               "holdem.two_gap",
                                               "holdem.dry",
                                               "holdem.set",
                                               "holdem.overpair",
                                               "holdem.top_pair",
                                               "holdem.middle_pair",
                                               "holdem.bottom_pair",
                                               "holdem.underpair",
                                               "holdem.overcards",
                                               "holdem.nothing",
                                               "holdem.top",
                                               "holdem.good",
                                               "holdem.weak",
                                               "holdem.flush_draw",
                                               "holdem.open_ended",
                                               "holdem.double_gutshot",
                                               "holdem.gutshot",
                                               "holdem.backdoor_flush",
                                               "holdem.backdoor_straight"};

sh_phrase result_class_label(const char *name)
{
    for (size_t i = 0; i < SH_COUNT_OF(codes_of_classes); i++)
        if (strcmp(name, codes_of_classes[i] + strlen("holdem.")) == 0)
            return SH_PHRASE(codes_of_classes[i]);
    return result_label(name);
}

sh_phrase result_class_in_report(const sh_report *report, const char *name)
{
    bool keeps_name = report->language == SH_ENGLISH && !report->is_typeset;
    return keeps_name ? SH_PHRASE("common.text", name) : result_class_label(name);
}
