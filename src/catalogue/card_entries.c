/* Cards, and how they are written. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_card_entries[] = {
    {"card.spades", {"spades", "黑桃"}},
    {"card.hearts", {"hearts", "紅心"}},
    {"card.diamonds", {"diamonds", "方塊"}},
    {"card.clubs", {"clubs", "梅花"}},
    {"card.by_numbers", {"the card of rank {rank} and suit {suit}", "點數{rank}、花色{suit}的牌"}},

    /* Errors. */
    {"card.unreadable",
     {"\"{text}\" is not a card: write a rank and a suit, such as \"As\", \"10h\" or \"ace of "
      "spades\"",
      "「{text}」不是一張牌：請寫出點數和花色，例如「As」、「10h」或「黑桃A」"}},
    {"card.number_or_card",
     {"\"{number} {suit}\" could be one card or a number of cards: for the card, write \"{number} "
      "of {suit}\". A question counts cards, as in hearts == 2",
      "「{number} {suit}」可能是一張牌，也可能是張數：若是一張牌，請寫「{number} of {suit}」。張數"
      "請寫在問題裡，例如 hearts == 2"}},
    {"card.knight",
     {"\"{text}\" is not a card: a poker deck has no knight",
      "「{text}」不是一張牌：撲克牌裡沒有騎士"}},
    {"card.not_utf8",
     {"\"{text}\" is not a card: the text is not valid UTF-8",
      "「{text}」不是一張牌：文字不是有效的 UTF-8"}},
    {"card.unknown_number", {"{number} is not a card", "{number}不是一張牌"}},
    {"card.number_out_of_range",
     {"{number} is not a card: cards are numbered {first} to {last}, and the joker {joker}",
      "{number}不是一張牌：牌的編號是{first}到{last}，鬼牌是{joker}"}},
    {"card.number_not_in_deck",
     {"{number} is not a card of this deck", "{number}不是這副牌裡的牌"}},
    {"card.missing", {"a card is missing (NA or NaN)", "缺了一張牌（NA 或 NaN）"}},
    {"card.too_many", {"more than {limit} cards, which is the limit", "超過{limit}張牌的上限"}},
    {"card.no_joker", {"there is no joker in this deck", "這副牌沒有鬼牌"}},
    {"card.stripped",
     {"{card} is not in this deck, which runs from {lowest} to the ace",
      "{card}不在這副牌裡：這副牌的點數是{lowest}到 A"}},
    {"card.not_in_deck", {"{card} is not in this deck", "{card}不在這副牌裡"}},
    {"card.twice", {"{card} appears twice", "{card}出現了兩次"}},
    {"card.too_often",
     {"{card} appears {times} times, but the deck holds only {held}",
      "{card}出現了{times}次，但整副牌只有{held}張"}},
    {"card.row", {"row {row}: {cause}", "第{row}手：{cause}"}},

    /* In a derivation. */
    {"card.numbered_suit", {"suit {suit}", "第{suit}種花色"}},
    {"card.in_words", {"{rank} of {suit}", "{suit}{rank}"}},
    {0},
};
