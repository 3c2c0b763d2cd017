/* Pay tables. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_paytable_entries[] = {
    {"paytable.row_count",
     {"a pay table has 1 to {most} rows of your own, not {rows}",
      "賠率表必須有 1 到{most}個自訂的列，不能是{rows}個"}},
    {"paytable.ordered_row",
     {"a row cannot ask for nth or first: after the draw, the cards are in no order",
      "列的條件不能用 nth 或 first：換牌之後，牌沒有先後順序"}},
    {"paytable.row_tells_suits",
     {"the row \"{row}\" tells {first} from {second}. The best play is worked out with all "
      "suits alike, so a row may ask about ranks, and whether the natural cards are of one "
      "suit, but about suits in no other way",
      "「{row}」這一列會區分{first}和{second}。計算最佳打法時所有花色一視同仁，所以列的條件可以"
      "問點數，也可以問百搭牌以外的牌是否同一花色，但不能以其他方式問花色"}},
    {"paytable.needs_rules", {"a custom pay table needs rules", "自訂的賠率表必須有規則"}},
    {"paytable.missing_name", {"the name of a row is missing", "缺少列的名稱"}},
    {"paytable.bad_pay",
     {"the pay of {row} must be from 0 to 1,000,000, not {pay}",
      "{row}的賠付必須介於 0 到 1,000,000 之間，不能是{pay}"}},
    {"paytable.two_pays", {"{row} has two pays", "{row}有兩個賠付"}},
    {"paytable.cannot_scale",
     {"pays are scaled with the stake, but {row} pays {pay} for {stake}, which is no whole "
      "number for {new_stake}: name its pay, or choose a multiple of {stake}",
      "賠付會隨賭注等比例調整，但{row}在賭注為{stake}時賠{pay}，賭注為{new_stake}時就不是整數："
      "請指定它的賠付，或選{stake}的倍數"}},
    {"paytable.bad_stake",
     {"the stake must be from 1 to 1,000,000, not {stake}",
      "賭注必須介於 1 到 1,000,000 之間，不能是{stake}"}},
    {"paytable.unnamed_event",
     {"rows must be events that each have a name", "rows 必須是各有名稱的事件"}},
    {"paytable.unnamed_pay",
     {"pays must name the row of each pay", "pays 必須指明每個賠付屬於哪一列"}},
    {"paytable.pay_not_whole",
     {"the pay of {row} must be a whole number up to 1,000,000, not {pay}: scale the stake to "
      "suit",
      "{row}的賠付必須是不超過 1,000,000 的整數，不能是{pay}：請配合調整賭注"}},
    {"paytable.a_row", {"a row of this table", "這張賠率表的列"}},
    {"paytable.or_more", {" or {count} {count|other|others}", "或其他{count}列之一"}},
    {0},
};
