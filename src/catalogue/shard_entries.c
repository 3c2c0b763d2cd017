/* Seeds, generators and shuffles, and the stretches of a run. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_shard_entries[] = {
    {"shard.seed_stuck",
     {"\"{name}\" repeats one number from the seed {seed}: use another",
      "「{name}」用亂數種子{seed}只會重複同一個數：請換一個種子"}},
    {"shard.seed_truncated",
     {"\"{name}\" would truncate the seed {seed}: use one up to {greatest}",
      "「{name}」會截斷亂數種子{seed}：請用不超過{greatest}的種子"}},
    {"shard.unknown_generator",
     {"rng must name a GSL generator, such as \"mt19937\", \"taus2\" or \"randu\", not \"{name}"
      "\"",
      "rng 必須是 GSL 亂數產生器的名稱，例如「mt19937」、「taus2」或「randu」，不能是「{name}」"}},
    {"shard.overlap",
     {"both runs count the hands of seed {seed} after the first {skip}: give them different "
      "seeds, or set skip so that they do not overlap",
      "兩次模擬都算到種子{seed}在前{skip}手之後的手牌：請用不同的種子，或設定 skip 使它們不重疊"}},
    {"shard.same_stream",
     {"seed {seed} of \"{rng}\" and seed {other_seed} of \"{other_rng}\" are one stream, so "
      "both runs count the same hands: choose another seed, or set skip so that they do not "
      "overlap",
      "「{rng}」的種子{seed}和「{other_rng}」的種子{other_seed}是同一串亂數，所以兩次模擬算到相"
      "同的手牌：請換一個種子，或設定 skip 使它們不重疊"}},
    {"shard.too_long",
     {"a seed has 2^53 hands, too few for {hands} after skipping {skip}",
      "一個亂數種子只有 2^53 手牌，跳過{skip}手之後不夠再發{hands}手"}},
    {"shard.seed_too_large",
     {"seed must be from 0 to 2^53 - 1, not {seed}",
      "亂數種子必須介於 0 到 2^53 - 1 之間，不能是{seed}"}},
    {"shard.wrong_element",
     {"hands are written as SH_UINT8 or SH_INT32", "手牌只能寫成 SH_UINT8 或 SH_INT32"}},
    {"shard.deck_too_large",
     {"shuffle, passes and carry_over are for decks of up to {most} cards, not {cards}",
      "shuffle、passes 和 carry_over 只適用於最多{most}張的一副牌，不能是{cards}張"}},
    {"shard.shuffle_with_replacement",
     {"cards that are replaced are drawn without a shuffle: leave out shuffle, passes and "
      "carry_over",
      "抽後放回的牌不需要洗牌：請不要指定 shuffle、passes 和 carry_over"}},
    {"shard.damaged",
     {"the record of the hands that a distribution covers is damaged",
      "這個分布涵蓋哪些手牌的紀錄已損壞"}},
    {"shard.not_a_distribution",
     {"only a distribution, with its rows and columns as they were made, can be added to one",
      "只有列和欄都保持原樣的分配才能和分配相加"}},
    {"shard.not_an_executor",
     {"executor must have a submit method, as {type} has not",
      "executor 必須有 submit 方法，但{type}沒有"}},
    {"shard.not_a_cluster",
     {"cluster must come from parallel::makeCluster(), not {type}",
      "cluster 必須來自 parallel::makeCluster()，不能是{type}"}},
    {"shard.cluster_failed", {"the cluster failed: {reason}", "叢集執行失敗：{reason}"}},
    {"shard.other_hands",
     {"a worker was asked for {shard}, and answered with other hands",
      "向工作程序要求的是{shard}，它卻傳回別的手牌"}},
    {0},
};
