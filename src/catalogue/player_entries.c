/* Reports and plots of the limit Hold'em player. The translations are model-made. */
#include "catalogue/catalogue.h"

const sh_entry sh_player_entries[] = {
    /* Policies. */
    {"player.policy",
     {"Policy {name}: {rows} {rows|row|rows}, tightness {tightness}, aggression {aggression}",
      "策略{name}：{rows}列，緊度{tightness}，積極度{aggression}"}},
    {"player.balanced", {"Balanced with seed {seed}", "以種子{seed}平衡"}},
    {"player.opening",
     {"Policy {name}: its first action heads-up, in the small blind",
      "策略{name}：單挑時在小盲位的第一個動作", "策略{name}：单挑时在小盲位的第一个动作",
      "ポリシー{name}：ヘッズアップのスモールブラインドでの最初のアクション"}},

    /* Rates of winning. */
    {"player.mbb",
     {"thousandths of a big blind a hand", "每手的千分之一大盲數", "每手的千分之一大盲数",
      "1 ハンドあたりの mbb"}},
    {"player.tuned",
     {"Tuning with seed {seed} changed {rows} {rows|row|rows}, and gained {gain} mbb a hand "
      "({lower} to {upper})",
      "以種子{seed}調校，改了{rows}列，每手多贏{gain} mbb（{lower}到{upper}）",
      "以种子{seed}调校，改了{rows}行，每手多赢{gain} mbb（{lower}到{upper}）",
      "シード{seed}の調整で{rows}行を変更、1 ハンドあたり{gain} mbb の改善（{lower}～{upper}）"}},
    {"player.table",
     {"{opponent}, {seats} seats", "{opponent}，{seats}個座位", "{opponent}，{seats}个座位",
      "{opponent}、{seats}人"}},
    {"player.exploited",
     {"What a counter-table wins on {hands} fresh {hands|hand|hands}, seed {seed}",
      "反制策略在{hands}手新牌中贏得的量，種子{seed}",
      "反制策略在{hands}手新牌中赢得的量，种子{seed}",
      "対抗ポリシーが新しい{hands}ハンドで得た額、シード{seed}"}},
    {"player.lower_bound",
     {"This is a lower bound: a search of more than {hands} {hands|hand|hands} may find a better "
      "counter-table.",
      "這只是下界：搜尋超過{hands}手，可能會找到更好的反制策略。"}},

    /* Decisions. */
    {"player.fold", {"fold", "棄牌", "弃牌", "フォールド"}},
    {"player.check", {"check", "過牌", "过牌", "チェック"}},
    {"player.call", {"call", "跟注", "跟注", "コール"}},
    {"player.bet", {"bet", "下注", "下注", "ベット"}},
    {"player.raise", {"raise", "加注", "加注", "レイズ"}},
    {"player.decision",
     {"{reason}: {action}{often}", "{reason}：{action}{often}", "{reason}：{action}{often}",
      "{reason}：{action}{often}"}},
    {"player.often",
     {", {share} of the time", "，頻率為{share}", "，频率为{share}", "、頻度{share}"}},
    {"player.street", {"street", "下注輪"}},
    {"player.situation", {"situation", "局面"}},
    {"player.row", {"row", "適用的列"}},
    {"player.no_row", {"none", "無"}},
    {"player.rule", {"rule", "規則"}},
    {"player.pot_odds", {"pot odds", "底池賠率"}},
    {"player.board", {"board", "公共牌"}},
    {"player.pot", {"in the pot", "底池", "底池", "ポット"}},
    {"player.to_call", {"to call", "跟注所需", "跟注所需", "コール額"}},
    {"player.chips", {"chips", "籌碼", "筹码", "チップ"}},
    {0},
};
