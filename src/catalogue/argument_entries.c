/* Calls from R and Python: the types of arguments, and the names of routines. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_argument_entries[] = {
    {"argument.is_text",
     {"{option} must be {wanted}, not the text \"{text}\"",
      "{option}必須是{wanted}，不能是文字「{text}」"}},
    {"argument.is_number",
     {"{option} must be {wanted}, not {value}", "{option}必須是{wanted}，不能是{value}"}},
    {"argument.is_vector",
     {"{option} must be {wanted}, not {count} values ({type})",
      "{option}必須是{wanted}，不能是{count}個值（{type}）"}},
    {"argument.wrong_type",
     {"{option} must be {wanted}, not {type}", "{option}必須是{wanted}，不能是{type}"}},
    {"argument.flag", {"true or false", "真或假"}},
    {"argument.number", {"a number", "一個數字"}},
    {"argument.string", {"one string", "一個字串"}},
    {"argument.text", {"text", "文字"}},
    {"argument.numbers", {"a list of numbers", "一串數字"}},
    {"argument.result_too_large",
     {"a result of {rows} rows needs {needed} GB, too much for the {available} GB of memory "
      "here[[: take it in parts, or use simulate_hands, which keeps no hands]]",
      "{rows}列的結果需要{needed} GB，這裡的{available} GB 記憶體不夠用[[：請分批取得，或改用不"
      "保留手牌的 simulate_hands]]"}},
    {"argument.unknown_key",
     {"the routine \"{routine}\" takes no \"{key}\"", "常式「{routine}」不接受「{key}」"}},
    {"argument.unknown_routine",
     {"there is no routine \"{routine}\"", "沒有「{routine}」這個常式"}},
    {"argument.unknown_code", {"the catalogue has no \"{entry}\"", "訊息目錄裡沒有「{entry}」"}},
    {"argument.wrong_values",
     {"{entry} takes the values in \"{template}\"", "{entry}需要「{template}」裡的那些值"}},
    {"argument.cards", {"cards, as text or numbers", "牌（文字或數字）"}},
    {0},
};
