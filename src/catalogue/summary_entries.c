/* The summaries of results. The translations are model-made. */
#include "catalogue/catalogue.h"

const sh_entry sh_summary_entries[] = {
    {"summary.likeliest", {"likeliest", "最常見", "最常见", "最多"}},
    {"summary.rarest", {"rarest", "最罕見", "最罕见", "最少"}},
    {"summary.seen",
     {"{seen} of {cells} {cells|cell|cells} {seen|has|have} a count.",
      "{cells}個類別中，有{seen}個的計數大於 0。"}},
    {"summary.spread",
     {"Mean {mean}, standard deviation {sd}, quartiles {first}, {second}, {third}.",
      "平均數{mean}，標準差{sd}，四分位數{first}、{second}、{third}。"}},
    {"summary.furthest",
     {"{n} {n|observation|observations} in {cells} {cells|cell|cells}, the furthest out first",
      "{n}筆觀測值，分成{cells}類，偏離最大的在前", "{n}个观测值，分成{cells}类，偏离最大的在前",
      "{n}件の観測値、{cells}区分、ずれの大きい順"}},
    {"summary.least_pvalues",
     {"{audit}: the least p-values", "{audit}：最小的 p 值", "{audit}：最小的 p 值",
      "{audit}：小さい p 値"}},
    {"summary.adjusted", {"adjusted p-value", "校正後的 p 值", "校正后的 p 值", "調整済み p 値"}},
    {"summary.too_few_rows",
     {"rows must be 1 or more, not {value}", "rows 至少要是 1，不能是{value}"}},
    {0},
};
