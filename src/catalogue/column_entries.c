/* Finding the columns of a table. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_column_entries[] = {
    {"column.look_alike",
     {"the column {column} may be cards, or something else such as initials or rooms[[: name the "
      "columns of cards with columns=]]",
      "{column}這一欄可能是牌，也可能是姓名縮寫、教室等其他資料[[：請用 columns= 指定有牌的欄]]"}},
    {"column.left_out",
     {"the column {column} has some cards that may belong to the deal[[: name the columns of cards with columns=]]",
      "{column}這一欄有些牌可能屬於這一局[[：請用 columns= 指定有牌的欄]]"}},
    {"column.hand_in_each",
     {"each column seems to be one hand, but a hand must stand in a row: transpose the table[[, or if a row is a "
      "hand, name its columns with columns=]]",
      "每一欄看來是一手牌，但一手牌必須寫在同一列：請將表格轉置[[；若一列就是一手牌，請用 columns= 指定各欄]]"}},
    {"column.not_counts",
     {"the column \"{column}\" does not seem to hold counts[[: if it does, name it with column=]]",
      "「{column}」這一欄看來不是次數[[：如果是，請用 column= 指定]]"}},
    {"column.no_board",
     {"each row seems to have {seats} hands of {cards} cards, but its other {others} {others|card is|cards are} no "
      "board[[: name the columns of one kind with columns=, or the size of a hand with cards=]]",
      "每一列看來有{seats}手各{cards}張的牌，但其餘{others}張不像公共牌[[：請用 columns= 指定同一類的欄，或用 cards= "
      "指定每手的張數]]"}},
    {"column.unsure",
     {"the column \"{column}\" could hold cards, as \"{other}\" does, or something else[[: read "
      "the hands with columns= to name those that count]]",
      "「{column}」欄可能和「{other}」欄一樣是牌，也可能是別的資料[[：請在讀取時用 columns= 指定"
      "要採用的欄位]]"}},
    {"column.partly_filled",
     {"the column \"{column}\" has cards in only some of the rows in which \"{other}\" has[[: "
      "read the hands with columns= to name those that count]]",
      "在「{other}」欄有牌的各行中，「{column}」欄只有一部分有牌[[：請在讀取時用 columns= 指定要"
      "採用的欄位]]"}},
    {"column.unpaired",
     {"it is not clear which ranks go with the suits[[: read the hands with columns= to name "
      "those that count]]",
      "無法判斷哪個點數配哪個花色[[：請在讀取時用 columns= 指定要採用的欄位]]"}},
    {"column.no_cards",
     {"no column holds cards[[: read the hands with columns= to name those that count]]",
      "沒有任何一欄是牌[[：請在讀取時用 columns= 指定要採用的欄位]]"}},
    {"column.several_counts",
     {"several columns could hold the counts[[: choose one with column=]]",
      "有好幾欄都可能是手數[[：請用 column= 選擇一欄]]"}},
    {"column.out_of_range",
     {"there is no such column: the rows have {columns}", "沒有這一欄：每行只有{columns}欄"}},
    {"column.no_header",
     {"there is no header to name a column \"{column}\"",
      "檔案沒有標題列，無法用名稱「{column}」指定欄位"}},
    {"column.name_unknown",
     {"no column is named \"{column}\" in the header: {header}",
      "標題列中沒有名為「{column}」的欄位：{header}"}},
    {"column.name_repeated",
     {"several columns are named \"{column}\" in the header: {header}",
      "標題列中有好幾欄都名為「{column}」：{header}"}},
    {"column.too_many", {"a row has at most {limit} columns", "一行最多只能有{limit}欄"}},
    {"column.odd_pairs",
     {"columns must name a column of ranks and one of suits for each card",
      "columns 必須為每張牌各指定一欄點數和一欄花色"}},
    {0},
};
