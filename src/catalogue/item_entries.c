/* Errors in questions about items. One with the name of an entry of "question" takes its place. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_item_entries[] = {
    {"item.not_drawn",
     {"the question needs an item that is not always drawn: rule those deals out with given, "
      "or use sum, which is 0 for no items",
      "問題用到的物品不一定會被抽出：請用 given 排除那些情況，或改用 sum（沒有物品時是 0）"}},
    {"item.name_as_number",
     {"this item is a name, where a number is needed: name its stage, ask for a range as in "
      "value in 1:18, or give it a number with ifelse",
      "這個物品是名稱，但這裡需要數：請指明階段、改問範圍（例如 value in 1:18），或用 ifelse 給"
      "它一個數"}},
    {"item.only_names",
     {"the items are names, and not numbers: count them, as in heads >= 2, or compare with a "
      "name, as in value == 'red'",
      "這些物品是名稱而不是數：請計算個數（例如 heads >= 2），或與名稱比較（例如 value == 'red'"
      "）"}},
    {"item.names_compared",
     {"names have no order: use ==, != or in",
      "名稱沒有大小：請用 ==、!= 或 in"}},
    {"item.only_numbers",
     {"\"{text}\" means nothing here, where the items are numbers: ask of their value, as in "
      "count(value == 6) or sum(value)",
      "這裡的物品是數，「{text}」沒有意義：請問它們的 value，例如 count(value == 6) 或 "
      "sum(value)"}},
    {"item.no_such_name",
     {"\"{text}\" is not one of the names here, such as {names}",
      "「{text}」不是這裡的名稱，例如{names}"}},
    {"item.in_several_columns",
     {"\"{name}\" stands in several columns: say which, as in count(type == 'land')",
      "「{name}」出現在好幾欄：請指明是哪一欄，例如 count(type == 'land')"}},
    {"item.no_column",
     {"not all of these items have a {column}: name the stage that has",
      "並非所有的物品都有{column}：請指明有這一欄的階段"}},
    {"item.numbers_unfit",
     {"the numbers of {column} are too large or too fine: over their common denominator they "
      "must stay within 1,000,000,000",
      "{column}的數太大或太細：通分之後必須在 1,000,000,000 以內"}},
    {"item.truths_mixed",
     {"{column} is true or false for only some items",
      "{column}只有部分物品是真或假"}},
    {"item.not_a_card",
     {"{text} belongs to a card: for other items, write value",
      "{text}只屬於紙牌：其他物品請寫 value"}},
    {"item.no_runs",
     {"{text} needs whole numbers that are less than 2,000 apart. For like items in a row, "
      "write as in streak(heads)",
      "{text}需要彼此相差不到 2,000 的整數。若是連續相同的物品，請寫成 streak(heads)"}},
    {"item.no_has",
     {"has is for a deck of cards: count the items, as in red >= 1 or count(value == 6) >= 1",
      "has 只用於一副牌：請計算個數，例如 red >= 1 或 count(value == 6) >= 1"}},
    {"item.distinct_of_name",
     {"a name is only true or false of an item: write it alone for their number, or "
      "distinct(value) for the number of kinds",
      "名稱對一個物品而言只是真或假：單獨寫出它就是個數，distinct(value) 則是種類數"}},
    {"item.stage_alone",
     {"{name} is a stage, and takes one question about its draws, as in {name}(value)",
      "{name}是一個階段，後面要接一個關於它的問題，例如{name}(value)"}},
    {"item.later_stage",
     {"{name} has not been drawn yet: a stage can only depend on earlier ones",
      "{name}還沒有抽：一個階段只能取決於先前的階段"}},
    {"item.hides_word",
     {"{name} means two things here: it is a word of the language, and a name in the source. "
      "Put an item's name in quotes, or rename it",
      "{name}在這裡有兩個意思：它既是語言中的詞，也是來源中的名稱。請把物品的名稱加上引號，或改"
      "個名稱"}},
    {"item.about_a_card",
     {"{text} belongs to one item, and several are drawn: put it inside count, sum, min, max, "
      "distinct, nth or last, or inside a stage's name",
      "{text}屬於單一物品，但抽出的不只一個：請把它放在 count、sum、min、max、distinct、nth、"
      "last 或階段名稱的括號裡"}},
    {"item.about_a_hand",
     {"{text} is about several draws, but this place is about one item",
      "{text}是關於多次抽取的，但這個位置是關於單一物品"}},
    {"item.needs_singular",
     {"this place is about one item at a time: write {meant}, not {text}",
      "這個位置一次只看一個物品：請寫{meant}，而不是{text}"}},
    {"item.needs_plural",
     {"{text} is one item: write {meant} to count them, as in {meant} >= 1",
      "{text}是一個物品：要計算個數請寫{meant}，例如{meant} >= 1"}},
    {"item.numbers_compared",
     {"this compares fixed numbers, and says nothing of the draws: ask of their value, as in "
      "count(value == 6) >= 1",
      "這是在比較固定的數，和抽到什麼無關：請問它們的 value，例如 count(value == 6) >= 1"}},
    {"item.no_card",
     {"this is a fixed number, where something about one item is needed, as in sum(value) or "
      "nth(1, value)",
      "這是固定的數，但這裡需要關於單一物品的式子，例如 sum(value) 或 nth(1, value)"}},
    {"item.no_card_fits",
     {"no one item is all of this. For draws with each, count them apart, as in red >= 1 and "
      "blue >= 1",
      "沒有任何一個物品同時符合這些條件。若是每種都要有，請分開計算，例如 red >= 1 and blue >= "
      "1"}},
    {"item.event_compared",
     {"this is true or false already, and is neither more nor less than anything: leave out "
      "the comparison, or count, as in count(even) == 2",
      "這已經是真或假，沒有大小可比：請去掉比較，或改為計數，例如 count(even) == 2"}},
    {"item.no_such_position",
     {"there {draws|is|are} {draws} {draws|draw|draws}, so this must be from 1 to {draws}",
      "一共抽{draws}次，所以這裡必須是 1 到{draws}"}},
    {"item.first_needs_cards",
     {"the answer depends on how many are drawn, and that is not given[[: give cards, or draw "
      "with until]]",
      "答案取決於抽幾次，但沒有指定[[：請指定 cards，或改用 until]]"}},
    {"item.needs_poker_deck",
     {"{text} needs a poker deck. For like items, ask as in pattern(value) == '3-2'",
      "{text}需要一副撲克牌。若是相同的物品，請問 pattern(value) == '3-2' 之類的問題"}},
    {"item.none_is_not_zero",
     {"places count from 1, and none comes after them all. To ask whether there is such an "
      "item, count them",
      "位置從 1 算起，「沒有」排在所有位置之後。要問有沒有這樣的物品，請計算個數"}},
    {"item.is_a_function",
     {"{text} is a function of the draws, as in sum(value) or count(even)",
      "{text} 是抽出結果的函數，用法如 sum(value) 或 count(even)"}},
    {"item.run_or_streak",
     {"longest_run could mean two things here. For numbers in a row, as in a straight, write "
      "longest_straight. For like items in a row, write as in streak(heads) or streak(value == "
      "previous(value)) + 1",
      "longest_run 在這裡有兩種意思。若指連續的數字（如順子），請寫 longest_straight；若指連續"
      "相同的項目，請寫 streak(heads) 或 streak(value == previous(value)) + 1"}},
    {0},
};
