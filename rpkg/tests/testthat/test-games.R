test_that("a game sets the cards and the ranking of a question", {
  expect_equal(
    as.numeric(probability(~flush, known = "As Ks", board = "2s 7s 9d", game = "holdem")),
    378 / 1081
  )
  expect_equal(exact_distribution(game = "three_card")$count, c(48, 52, 720, 1096, 3744, 16440))
  expect_error(probability(~flush, 4, shared = 5), 'game="omaha"|game = "omaha"')
})

test_that("hands are judged in their game", {
  expect_equal(describe_hand("8s 6d 4h 2c As Kd Kh", game = "razz"), "8-6-4-2-A")
  expect_equal(dim(best_five(c("As 2d 3h", "Ks Kd 2c"), game = "three_card")), c(2, 3))
  judged <- classify_hands("As Kd Qd Jc", board = "2s 5s 7s Ts 3d", game = "omaha")
  expect_equal(as.character(judged), "high_card")
  hands <- c("As 2s Kd Qd", "Ah 2c 4h Jc")
  shares <- showdown(hands, board = "5s 7h Js 8d Jd", game = "omaha_hi_lo", shares = TRUE)
  expect_equal(shares, c(0.25, 0.75))
})

test_that("dealt hands keep their game, also through RDS", {
  file <- tempfile()
  saveRDS(deal_hands(400, game = "omaha", players = 2, seed = 1), file)
  hands <- readRDS(file)
  simulated <- simulate_hands(400, game = "omaha", players = 2, of = ~wins, seed = 1)
  expect_equal(tally_hands(hands, of = ~wins)$count, simulated$count)
  expect_equal(sum(showdown(hands, shares = TRUE)[, 1] == 1), simulated$count[2])
})

test_that("sorted hands keep their game, and equity takes it", {
  hand <- deal_hands(5, game = "razz", seed = 1)[1, ]
  expect_equal(describe_hand(sort(hand)), describe_hand(hand))
  hands <- deal_hands(1, game = "holdem", players = 2, rules = "short_deck", seed = 1)[1, , 1:2]
  expect_equal(attr(equity(hands), "outcomes"), choose(32, 5))
  expect_length(classify_hands(deal_hands(3, game = "omaha", players = 2, seed = 1)), 6)
})

test_that("a split pot has scoops, highs, lows and quarters", {
  found <- equity(c("As 2s Kd Qd", "Ah 3c 4h Jc"), board = "5s 7h Js", game = "omaha_hi_lo")
  expect_equal(found$equity[1], 973 / 1640)
  expect_equal(found$scoops, found$wins)
  expect_output(print(found), "scoops +highs +lows +quarters")
})
