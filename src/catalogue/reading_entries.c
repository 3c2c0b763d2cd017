/* How a file was read. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_reading_entries[] = {
    {"reading.file",
     {"Read {file}: {hands} {hands|hand|hands} of {cards} {cards|card|cards}, from {source}.",
      "已讀取{file}：共{hands}手，每手{cards}張，取自{source}。"}},
    {"reading.frame", {"Read the data frame's cards from ", "資料框中的牌取自"}},
    {"reading.whole_lines", {"whole lines", "每一整行"}},
    {"reading.lin_tags", {"its md tags", "其中的 md 標籤"}},
    {"reading.seats",
     {"Each row is a deal to {seats} seats of {cards} cards{board}.\n", "每一列是一局，有{seats}個座位，各{cards}張牌{board}。\n"}},
    {"reading.and_board", {", with a board of {cards}", "，另有{cards}張公共牌"}},
    {"reading.deal_tags", {"its Deal tags, with North first", "Deal 標籤，由北家開始"}},
    {"reading.first_card", {", with {number} as the ace of spades", "，黑桃 A 的編號是{number}"}},
    {"reading.column", {"the column ", "欄位"}},
    {"reading.columns", {"the columns ", "欄位"}},
    {"reading.not_from", {", and not from ", "，沒有採用"}},
    {"reading.column_number", {"no. {place}", "第{place}欄"}},
    {"reading.and_at_last", {", ... and ", "……和"}},

    /* Lines that were passed over. */
    {"reading.passed_over", {"Passed over: ", "略過："}},
    {"reading.lines_of_kind", {"{lines} ({kind})", "{lines}（{kind}）"}},
    {"reading.line", {"line {number}", "第{number}行"}},
    {"reading.lines", {"lines {numbers}", "第{numbers}行"}},
    {"reading.more_lines", {"lines {numbers} and {more} more", "第{numbers}行及另外{more}行"}},
    {"reading.title", {"title", "標題"}},
    {"reading.header", {"header", "欄位名稱"}},
    {"reading.comment", {"comment", "註解"}},
    {"reading.total", {"total", "合計"}},
    {"reading.no_deal", {"no deal", "沒有牌局"}},
    {"reading.repeat", {"a board that was read before", "先前已讀過的牌局"}},
    {"reading.bad_row", {"bad row", "內容有誤"}},
    {0},
};
