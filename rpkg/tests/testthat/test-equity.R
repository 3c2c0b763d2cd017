test_that("equity has the reference counts", {
  found <- equity(c("AsKs", "QhQd"), categories = TRUE)
  expect_equal(
    c(found$wins, found$ties[1], attr(found, "outcomes")), c(787966, 917606, 6732, 1712304)
  )
  expect_equal(
    unname(attr(found, "categories")[, 1]),
    exact_distribution(7, known = "AsKs", dead = "QhQd")$probability
  )
  expect_output(print(found), "Exact equity over 1,712,304 outcomes")
})

test_that("a player is text, cards or a listed range", {
  wanted <- equity(c("AsKs", "QQ:0.3,22"))$equity
  expect_equal(equity(list(c("As", "Ks"), hand_range("QQ:0.3,22")))$equity, wanted)
  expect_equal(equity(rbind(c(1, 13), c(25, 38)))$wins, c(787966, 917606))
  expect_error(equity(c("AA", "AA", "AA")), "no possible deal", class = "showhand_error")
  expect_error(equity(c("AA", NA)), "missing", class = "showhand_error")
  expect_error(equity(1:4), "list of hands", class = "showhand_error")
})

test_that("holdings and flops are described", {
  holding <- describe_holding("Ah Qh", "Qs 7h 2h")
  expect_equal(c(holding$made_hand, holding$draws), c("top_pair", "flush_draw"))
  expect_equal(holding$improve_by_turn, 14 / 47)
  expect_output(print(holding), "top kicker A")
  set <- describe_holding("7s7d", "7h Kc 2d")
  expect_output(print(set), sprintf("by river +%.6f", 1 - 40 / 47 * 36 / 46))
  flops <- flop_distribution()
  expect_equal(flops$count[flops$class == "monotone"], 4 * choose(13, 3))
})

test_that("names label the players", {
  found <- equity(list(AK = "2s2d", "AsKs"), categories = TRUE)
  expect_equal(found$equity, equity(c("2s2d", "AsKs"))$equity)
  expect_equal(found$player, c("AK", "AsKs"))
  expect_equal(colnames(attr(found, "categories")), found$player)
})

test_that("stud is played by the rules that are given", {
  hands <- c("As Kd Qc Jh 9s", "Ah Ks Qd Jc 9h")
  expect_refused(equity(hands, game = "stud"), "give rules")
  expect_refused(showdown(hands, game = "stud"), "give rules")
  expect_equal(equity(hands, game = "stud", rules = "hong_kong")$equity, c(1, 0))
  expect_equal(equity(hands, game = "stud", rules = "standard")$equity, c(0.5, 0.5))
})
