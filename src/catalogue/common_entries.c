/* What any topic may need: places, lists and the checks of arguments. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_common_entries[] = {
    {"common.place", {"{place}: {cause}", "{place}：{cause}"}},
    {"common.comma", {", ", "、"}},
    {"common.or", {" or ", "或"}},
    {"common.quoted", {"\"{text}\"", "「{text}」"}},
    {"common.no_memory", {"out of memory", "記憶體不足"}},
    {"common.not_a_choice",
     {"{option} must be {choices}, not \"{text}\"", "{option}必須是{choices}，不能是「{text}」"}},
    {"common.text", {"{text}", "{text}"}},
    {"common.out_of_range",
     {"{option} must be from {least} to {greatest}, not {value}",
      "{option}必須介於{least}到{greatest}之間，不能是{value}"}},
    {"common.missing", {"{option} is missing[[ (NA or NaN)]]", "缺少{option}[[（NA 或 NaN）]]"}},
    {"common.not_in_whole_range",
     {"{option} must be a whole number from {least} to {greatest}, not {value}",
      "{option}必須是{least}到{greatest}的整數，不能是{value}"}},
    {"common.not_whole",
     {"{option} must be a whole number, not {value}", "{option}必須是整數，不能是{value}"}},
    {"common.far_out_of_range",
     {"{option} is far out of range: {value}", "{option}遠遠超出了範圍：{value}"}},
    {"common.and", {" and ", "和"}},
    {"common.semicolon", {"; ", "；"}},
    {"common.colon", {":", "："}},
    {"common.full_stop", {".", "。"}},
    {"common.cancelled", {"cancelled", "已取消"}},
    {0},
};
