test_that("weights are read as other programs export them", {
  texts <- c(
    "KK,[40%]KQs,KJs[/40%]", "100: KK, 40: KQs, KJs", "KK, KJs+; Weights: KQs:40%, KJs:40%"
  )
  for (text in texts) expect_equal(hand_range(text)$weight, rep(c(1, 0.4), c(6, 8)))
  expect_equal(hand_range("2%, !AA")$hand, hand_range("JJ-KK")$hand)
  expect_error(hand_range("[40%]KK"), "\"[40%]\" is never", fixed = TRUE, class = "showhand_error")
})

test_that("equity by hand is that of each hand", {
  found <- equity(list(hero = hand_range("QQ, AKs:0.5"), "JJ+"), by = "hand")
  alone <- vapply(found$hand, function(hand) equity(c(hand, "JJ+"))$equity[1], 0)
  expect_equal(found$equity, unname(alone))
  expect_equal(attr(found, "overall"), equity(c("QQ, AKs:0.5", "JJ+"))$equity[1])
  expect_equal(sum(found$probability * found$equity), attr(found, "overall"))
  expect_equal(attr(found, "grid")[c("A", "K"), "K"], c(A = alone[["AsKs"]], K = NaN))
  expect_output(print(found), "Exact equity of hero against JJ+ by hand", fixed = TRUE)
})

test_that("equity by next card is that of each longer board", {
  players <- c("AhKh", "QQ+, 77")
  found <- equity(players, board = "Qh 7h 2c", by = "next_card")
  longer <- function(card) equity(players, board = paste("Qh 7h 2c", card))$equity[1]
  expect_equal(found$equity, vapply(found$card, longer, 0, USE.NAMES = FALSE))
  expect_error(equity(players, by = "next_card"), "3 or 4 cards", class = "showhand_error")
})

test_that("two wide ranges are exact, with a seed or without", {
  players <- c("40%", "50%")
  expect_true(attr(equity(players), "exact"))
  expect_identical(equity(players, seed = 1), equity(players))
})

test_that("a range has the flops of its hands", {
  expect_equal(flop_distribution("77:0.5")$count, 3 * flop_distribution("7s7d")$count)
  listed <- flop_distribution(hand_range("AKs", dead = "As"))
  expect_equal(listed$count, 3 * flop_distribution("AhKh")$count)
  expect_output(print(listed), "All flops for the range AKs")
})

test_that("a showdown knows its game, and stud says what it is", {
  hands <- c("As Kd Qd Jc", "7h 7d 8c 9c")
  board <- "2s 5s 7s Ts 3d"
  expect_equal(expect_silent(showdown(hands, board, game = "omaha")), 2)
  expect_refused(showdown(hands, board), "may be Omaha")
  stud <- equity(c("As Ah", "Ks Qs Js"), game = "stud", rules = "hong_kong")
  expect_output(print(stud), "five-card stud (28 cards, 8 to A)", fixed = TRUE)
})
