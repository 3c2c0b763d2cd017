test_that("a solution has its formula for a slide", {
  solution <- explain_probability(~ heads >= 7, 10, deck = coin(0.6))
  expect_equal(solution$value, pbinom(6, 10, 0.6, lower.tail = FALSE))
  expect_match(solution$formula$latex, "\\binom{10}{k}", fixed = TRUE)
  expect_identical(explain_mean(~aces, 13)$formula$text, "E[X] = 13 * 4/52 = 1")
  expect_identical(translate(solution, "zh-TW")$formula, solution$formula)
  expect_null(explain_probability(~ longest_run >= 5, 13)$formula)
})

test_that("a bet has its house edge, and says what a pay means", {
  rows <- list(three = ~ sixes == 3, two = ~ sixes == 2, one = ~ sixes == 1)
  pays <- c(one = 2, two = 3, three = 4)
  bet <- analyze_bet(pays, 3, includes_stake = TRUE, rows = rows, deck = die())
  shares <- dbinom(3:0, 3, 1 / 6)
  expect_identical(bet$house_edge$fraction, "17/216")
  expect_equal(as.data.frame(bet)$return, shares * c(4, 3, 2, 0))
  expect_equal(bet$standard_deviation, sqrt(sum(shares * (c(3, 2, 1, -1) + 17 / 216)^2)))
  expect_error(analyze_bet(pays, 3, rows = rows, deck = die()), "includes the stake")
  expect_error(analyze_bet(3:1, 3, FALSE, rows, deck = die()), "named")
})

test_that("the pictures of a first course are drawn, with their numbers", {
  pictures <- list(
    tree = probability(~ nth(2, ace), 2, given = ~ nth(1, ace)),
    venn = probability(~ heart | king, 1),
    heatmap = exact_distribution(2, of = list(~aces, ~kings)),
    normal = exact_distribution(20, of = ~heads, deck = coin()),
    mean = simulate_hands(100, of = ~aces, seed = 1)
  )
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  for (kind in names(pictures)) expect_silent(plot(pictures[[kind]], kind))
  expect_true("3/51" %in% chart_of(pictures$tree, "tree")$mark_text)
  expect_true("12/52\n0.2308" %in% chart_of(pictures$venn, "venn")$mark_text)
  skip_if_not_installed("ggplot2")
  for (kind in names(pictures)) expect_silent(print(ggplot2::autoplot(pictures[[kind]], kind)))
})
