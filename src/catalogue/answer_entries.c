/* A student's answer to an exercise. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_answer_entries[] = {
    {"answer.too_long", {"an answer has at most {most} characters", "答案最多{most}個字元"}},
    {"answer.not_arithmetic",
     {"\"{answer}\" cannot be worked out: write one fraction, decimal or expression, such as 1 "
      "- C(48,5)/C(52,5), with * for times and ^ for a power",
      "無法計算「{answer}」：請寫一個分數、小數，或像 1 - C(48,5)/C(52,5) 這樣的算式，乘法用 *"
      "，次方用 ^"}},
    {"answer.no_value",
     {"\"{answer}\" divides by 0, or is too large to work out",
      "「{answer}」除以 0，或數字太大而無法計算"}},
    {0},
};
