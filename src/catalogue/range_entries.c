/* Ranges of starting hands. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_range_entries[] = {
    /* Terms that could mean two things. */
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

    /* Other faults. */
    {"range.unclear_weight",
     {"the weight in \"{text}\" could be {small}% or {large}%: write one of those",
      "「{text}」裡的權重可能是{small}%，也可能是{large}%：請寫明其中一個"}},
    {"range.bad_percentage",
     {"the weight in \"{text}\" must be a percentage from 0 to 100",
      "「{text}」裡的權重必須是 0 到 100 的百分比"}},
    {"range.group_still_open",
     {"\"{group}\" must be closed before \"{text}\"", "「{group}」必須在「{text}」之前結束"}},
    {"range.group_not_open",
     {"\"{text}\" closes a group that was not opened", "「{text}」要結束的群組並沒有開始"}},
    {"range.bare_prefix",
     {"\"{text}\" must be followed by a weight or by hands", "「{text}」後面必須接權重或起手牌"}},
    {"range.either_weight",
     {"either number in \"{text}\" could be the weight: write it as in 99:0.75 or [75%]99[/75%]",
      "「{text}」裡的兩個數字都可能是權重：請寫成 99:0.75 或 [75%]99[/75%] 的形式"}},
    {"range.bad_weight",
     {"the weight in \"{text}\" must be 0, or a number from {least} to 1",
      "「{text}」裡的權重必須是 0，或介於{least}到 1 之間"}},
    {"range.unknown_term",
     {"the term \"{text}\" is not understood: write two different cards such as AsKs, or AA, "
      "AKs, AKo, AK, TT+, A2s+, 22-66, A5s-A2s, 15%, !AA, QQ:0.5 or random",
      "看不懂「{text}」這一項：請寫兩張不同的牌，例如 AsKs，或寫 AA、AKs、AKo、AK、TT+、A2s+、"
      "22-66、A5s-A2s、15%、!AA、QQ:0.5 或 random"}},
    {"range.too_narrow",
     {"the term \"{text}\" is too narrow to hold any kind of hand",
      "「{text}」這一項太窄，連一種起手牌都容不下"}},
    {"range.weighted_exclusion",
     {"the term \"{text}\" leaves hands out, so it takes no weight",
      "「{text}」這一項是用來排除起手牌的，不能加權重"}},
    {"range.needs_weight",
     {"the term \"{text}\" needs a weight, since it stands after \"Weights:\"",
      "「{text}」這一項在「Weights:」之後，必須有權重"}},
    {"range.not_listed",
     {"the term \"{text}\" has no hand that is listed before \"Weights:\"",
      "「{text}」這一項的起手牌都沒有列在「Weights:」之前"}},
    {"range.all_left_out",
     {"the term \"{text}\" has only hands that a term with \"!\" leaves out",
      "「{text}」這一項的起手牌全都被帶「!」的項排除了"}},
    {"range.too_long",
     {"a range has at most {limit} bytes, not {bytes}",
      "範圍最多只能有{limit}個位元組，不能是{bytes}個"}},
    {"range.group_never_closed",
     {"\"{group}\" is never closed: end the group as in [40%]KQs[/40%]",
      "「{group}」沒有結束：請像 [40%]KQs[/40%] 這樣結束群組"}},
    {"range.percentage_of_stripped_deck",
     {"the percentage in \"{text}\" ranks the hands of a full deck: for a stripped one, list "
      "the hands",
      "「{text}」裡的百分比是依整副牌的起手牌排名：去掉小牌的牌組請直接列出起手牌"}},
    {"range.empty", {"the range \"{text}\" is empty", "範圍「{text}」是空的"}},
    {"range.all_blocked",
     {"the range \"{text}\" is empty: each of its hands needs a card that is taken or not in "
      "the deck",
      "範圍「{text}」是空的：其中每一手都需要已被拿走或不在這副牌裡的牌"}},
    {"range.needs_plain_deck",
     {"a range needs one deck with no wild cards", "範圍只能用於一副沒有百搭牌的牌"}},
    {0},
};
