# Stores a result of every kind, and the data frame of each that has one.
library(showhand)

die <- card_deck(1:6, suits = 1, replace = TRUE)
simulated <- simulate_hands(1000, 7, known = "As Ah", dead = "2c", seed = 1)
rows <- list(two_pair = ~ category >= two_pair, tens = ~ one_pair & leading_rank >= 10)
hands <- read_hands("hands.csv", group = "Deal", by = "Seat")
histories <- read_histories("histories.txt")
game <- draw_game("jacks_or_better", seed = 1)
invisible(game$draw(game$deal()[1:2]))
results <- list(
  rules = poker_rules("hong_kong", jokers = 1),
  deck = die,
  exact = exact_distribution(20),
  simulated = simulated,
  long_seed = simulate_hands(100, seed = 2^53 - 1),
  numbers = simulate_hands(500, 13, of = ~aces, given = ~ hearts >= 2, seed = 2),
  patterns = exact_distribution(13, of = ~ pattern(suit)),
  truths = tally_hands(hands, of = ~ aces >= 1),
  names = simulate_hands(500, 2,
    of = list(pair = ~ any(one_pair)), players = 3, shared = 5, board = "As 7d 2c", seed = 3
  ),
  waits = simulate_hands(500, 3, of = ~ first(six), deck = die, seed = 4),
  probability = probability(~ aces >= 2, 13, given = ~ aces >= 1),
  estimate = probability(~ nth(2, ace), method = "monte_carlo", n = 1000, seed = 5),
  expectation = expected_value(exact_distribution(2, of = ~ sum(rank), deck = die)),
  deals = deal_hands(3, 2, players = 3, shared = 5, seed = 4),
  throws = deal_hands(3, 2, deck = die, seed = 4),
  hands = hands,
  test = gof_test(simulate_hands(5000, seed = 1), method = "conditional"),
  comparison = compare_distributions(simulated),
  formula = translate(explain_count("two_pair"), "zh-TW"),
  judging = explain_hand("Ts Jd Qc Kh As"),
  derivation = explain_probability(~ hearts == 2, given = ~ aces >= 1),
  audit = audit_deals(hands),
  histories = histories,
  history_audit = audit_deals(histories),
  luck = all_in_luck(histories),
  paytable = paytable(rows = rows, pays = c(two_pair = 3, tens = 1)),
  holds = best_holds("As Ks Qs Js 2d"),
  analysis = analyze_paytable("jacks_or_better"),
  plays = simulate_play(1000, "show_hand", seed = 7),
  bankroll = bankroll_odds("show_hand", bankroll = 6, goal = 12, rounds = 5),
  game = game,
  equity = equity(c(hero = "AsKs", villain = "QQ+"), board = "2s 7s Jd", categories = TRUE),
  stud = equity(c("As Ah", "Ks Qs Js"), game = "stud"),
  by_hand = equity(c("QQ+", "AKs"), by = "hand"),
  by_card = equity(c("AhKh", "QQ+, 77"), board = "Qh 7h 2c", by = "next_card"),
  range = hand_range("AKs,QQ:0.5,76s+"),
  holding = describe_holding("Ah Qh", "Qs 7h 2h"),
  flops = flop_distribution("TT+"),
  policy = read_policy("policy.csv"),
  tuned = tune_policy("always_call", hands = 400, rounds = 1, seed = 1),
  exploitability = exploitability("always_call", hands = 400, seed = 1),
  decision = decide("default", "Ah Kd", "9s 7h 2c", "raise call / bet"),
  match = play_match(c("default", "random"), 20, seed = 8, histories = TRUE)
)
saveRDS(results, "results.rds")
frame_of <- function(result) tryCatch(as.data.frame(result), error = function(cause) NULL)
saveRDS(Filter(Negate(is.null), lapply(results, frame_of)), "frames.rds")
