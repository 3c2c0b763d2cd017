/* Terms of a range that could mean two things. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_range_entries[] = {
    {"range.decimal_comma",
     {"the comma in \"{text}\" could be a decimal one: write {number}, or put a space after it to "
      "start a new term",
      "「{text}」裡的逗號可能是小數點：請寫{number}；若是另起一項，請在逗號後面加空格"}},
    {"range.rising_connector",
     {"\"{text}\" is one kind of hand in some programs, and a run in others: write {hand} for that "
      "kind alone, or {hand}-{top} for the run",
      "「{text}」在有些程式中只是一種起手牌，在其他程式中則是一連串：只要這一種請寫{hand}，一連串請"
      "寫{hand}-{top}"}},
    {"range.number_or_hand",
     {"\"{text}\" could be a share of all hands, or one kind: write {text}%, or the higher card "
      "first, as {hand}",
      "「{text}」可能是百分比，也可能是一種起手牌：請寫{text}%，或把大的牌寫在前面，成為{hand}"}},
    {"range.share_or_weight",
     {"\"{text}\" could be a share of all hands, or a weight: set a share apart with a comma, or "
      "write a weight as in QQ:{text}",
      "「{text}」可能是所有起手牌的百分比，也可能是權重：百分比請用逗號隔開，權重的寫法例如 "
      "QQ:{text}"}},
    {0},
};
