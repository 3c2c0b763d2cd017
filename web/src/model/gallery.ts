/** Classic exercises, by topic. */
import type { Wording } from "../texts";
import { type Question, USUAL_QUESTION } from "./question";
import { packSource, plain, type Pool, pool, usualPool } from "./source";

export interface Exercise {
  title: Wording;
  question: Question;
}

function exercise(en: string, zh: string, event: string, more: Partial<Question> = {}): Exercise {
  return { title: [en, zh], question: { ...USUAL_QUESTION, event, ...more } };
}

function from(source: Pool, cards: number | "", more: Partial<Question> = {}): Partial<Question> {
  return { source: packSource(plain(source)), cards: String(cards), ...more };
}

const [die, coin] = [usualPool("die"), usualPool("coin")];
const find = "distribution";
const bridge = { cards: "13" };
const bridgeTable = { cards: "13", players: "4" };

export const TWO_URNS = packSource([
  { name: "toss", pools: [coin] },
  {
    name: "ball",
    pools: [
      pool({ when: "heads" }, { white: 2, red: 3 }),
      pool({ when: "tails" }, { white: 4, red: 1 }),
    ],
  },
]);

const MEDICAL_TEST = packSource([
  { name: "person", pools: [pool({ kind: "die" }, { ill: 0.01, well: 0.99 })] },
  {
    name: "test",
    pools: [
      pool({ kind: "die", when: "ill" }, { positive: 0.95, negative: 0.05 }),
      pool({ kind: "die", when: "well" }, { positive: 0.02, negative: 0.98 }),
    ],
  },
]);

// prettier-ignore
export const GALLERY: readonly { topic: Wording; exercises: readonly Exercise[] }[] = [
  {
    topic: ["Counting cards", "撲克牌的計數"],
    exercises: [
      exercise("A poker hand has an ace", "五張牌中至少有一張 A", "aces >= 1"),
      exercise("A poker hand has two hearts", "五張牌中恰有兩張紅心", "hearts == 2"),
      exercise("A poker hand is a full house", "五張牌是福祿", "full_house"),
      exercise("A card is a heart or a king", "一張牌是紅心或 K", "heart or king", { cards: "1" }),
      exercise("Two cards make a blackjack", "兩張牌湊成二十一點", "aces == 1 and count(ten or face) == 1", { cards: "2" }),
      exercise("A bridge hand has nothing above 9", "橋牌手牌沒有大於 9 的牌", "max(rank) <= 9", bridge),
      exercise("A bridge hand is 4-3-3-3", "橋牌手牌的花色是 4-3-3-3", "pattern(suit) == '4-3-3-3'", bridge),
      exercise("Four players get an ace each", "四位玩家各拿到一張 A", "all(aces == 1)", bridgeTable),
      exercise("Some bridge player lacks a suit", "有橋牌玩家缺一門花色", "any(distinct(suit) < 4)", bridgeTable),
    ],
  },
  {
    topic: ["Dice, coins and urns", "骰子、硬幣與袋中取球"],
    exercises: [
      exercise("Two dice add up to 7", "兩顆骰子的點數和是 7", "sum(value) == 7", from(die, 2)),
      exercise("Four throws of a die show a six", "擲四次骰子，出現六點", "sixes >= 1", from(die, 4)),
      exercise("A bent coin shows 7 heads or more in 10", "不公正的硬幣擲 10 次，至少 7 次正面", "heads >= 7", from({ ...coin, p: "0.6" }, 10)),
      exercise("Two socks match", "兩隻襪子同色", "distinct(value) == 1", from(pool({}, { black: 10, brown: 8, blue: 6 }), 2)),
      exercise("Three numbers right in a lottery", "樂透中三個號碼", "count(value <= 6) == 3", from(pool({ size: "49" }), 6)),
      exercise("Two of 23 people share a birthday", "23 人中有人同一天生日", "distinct(value) < 23", from({ ...die, size: "365" }, 23)),
      exercise("Someone gets their own hat back", "有人拿回自己的帽子", "count(value == place) >= 1", from(pool({ size: "6" }), 6)),
    ],
  },
  {
    topic: ["Conditional probability", "條件機率"],
    exercises: [
      exercise("A second ace, given an ace", "已知有 A，還有第二張 A", "aces >= 2", { ...bridge, given: "aces >= 1" }),
      exercise("A second ace, given A♠", "已知有 A♠，還有第二張 A", "aces >= 2", { ...bridge, given: "has('A♠')" }),
      exercise("A spade first, given two after it", "已知後兩張是黑桃，第一張也是", "nth(1, spade)", { cards: "3", given: "nth(2, spade) and nth(3, spade)" }),
      exercise("Which urn did the white ball come from?", "白球來自哪個袋子？", "toss(heads)", { cards: "", given: "ball(white)", source: TWO_URNS }),
      exercise("Ill, given a positive test", "檢驗呈陽性，真的患病", "person(ill)", { cards: "", given: "test(positive)", source: MEDICAL_TEST }),
    ],
  },
  {
    topic: ["Distributions and means", "機率分配與期望值"],
    exercises: [
      exercise("The sum of two dice", "兩顆骰子的點數和", "sum(value)", from(die, 2, { find })),
      exercise("Heads in 20 tosses", "擲 20 次硬幣的正面次數", "heads", from(coin, 20, { find })),
      exercise("Aces in a bridge hand", "橋牌手牌中 A 的張數", "aces", { ...bridge, find }),
      exercise("Hearts and spades together", "紅心與黑桃張數的聯合分配", "hearts", { find, second: "spades" }),
    ],
  },
  {
    topic: ["Waiting", "等待時間"],
    exercises: [
      exercise("Throws until the first six", "擲到第一個六點的次數", "draws", from(die, "", { find, until: "sixes == 1" })),
      exercise("Throws until all six faces have come", "擲到六種點數都出現的次數", "draws", from(die, "", { find, until: "distinct(value) == 6" })),
      exercise("Cards until the first ace", "翻到第一張 A 的張數", "draws", { find, cards: "", until: "aces == 1" }),
    ],
  },
  {
    topic: ["Poker games", "撲克玩法"],
    exercises: [
      exercise("A flush draw comes in at Hold'em", "德州撲克的同花聽牌成功", "flush", { cards: "", game: "holdem", known: "A♠ K♠", board: "2♠ 7♠ 9♦" }),
      exercise("The hands of three-card poker", "三張撲克的各種牌型", "category", { find, cards: "", game: "three_card" }),
    ],
  },
];
