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
  flops <- flop_distribution()
  expect_equal(flops$count[flops$class == "monotone"], 4 * choose(13, 3))
})
