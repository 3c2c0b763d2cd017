test_that("a name that is both a word and a variable is refused where either would do", {
  K <- 2 # nolint: object_name_linter.
  kings <- 1
  suit <- "hearts"
  for (question in c(
    ~ aces >= K, ~ max(rank) >= K, ~ aces > kings, ~ kings == kings,
    ~ aces %in% c(kings, 3), ~ points(A = 1) > kings, ~ count(suit == suit) > 0
  )) {
    expect_refused(probability(question), "means two things")
  }
  expect_equal(probability(~ kings == 1 & aces == 0)$count, 4 * choose(44, 4))
  expect_equal(probability("max(rank) >= K")$count, choose(52, 5) - choose(44, 5))
  aces <- evaluate_hands(deal_hands(10, seed = 1), ~aces)
  flush <- probability(~flush)
  expect_equal(probability(~ flush & aces > hearts)$count, 3 * (choose(12, 4) - 2))
})

test_that("a formula gives what R computes", {
  hands <- deal_hands(300, 13, seed = 1)
  counts <- lapply(c(hearts = "hearts", spades = "spades"), evaluate_hands, hands = hands)
  k <- 3
  some <- c(1, 4)
  for (question in c(
    ~ hearts %in% 1:k + 1, ~ hearts %in% (1:k + 1), ~ hearts %in% 1:(k + 1), ~ hearts %in% k:1,
    ~ hearts %in% (2 * 0:k), ~ 2 * hearts %in% 2:4, ~ hearts + spades %in% 1:3,
    ~ hearts %in% c(0, some + 1:2), ~ hearts %in% (spades + -1:1), ~ -hearts %in% -k:-1,
    ~ hearts %in% (10:12 %% 4), ~ hearts %% 2 %in% 0 == spades %in% some, ~ !hearts %in% 0:2,
    ~ hearts - spades == k - 5, ~ hearts %in% (8 / 2:1)
  )) {
    by_r <- .mapply(function(...) eval(question[[2]], list(...)), counts, NULL)
    expect_equal(evaluate_hands(hands, question), unlist(by_r), label = deparse(question))
  }
  expect_refused(probability(~ aces + kings %in% 1:2), "(aces + kings) %in%")
  expect_refused(probability(~ max(rank) %in% (J:A - 1)), "put each end in brackets")
  expect_refused(probability(~ hearts %in% (1:1e9 + 1)), "put each end in brackets")
})

test_that("a default never answers another question", {
  die <- card_deck(1:6, suits = 1, replace = TRUE)
  expect_refused(probability(~flush, known = "As Ks", board = "2s 7s 9d"), "cards and shared")
  expect_refused(exact_distribution(of = ~ first(six), deck = die), "throws")
  for (balls in list(c(red = 5, blue = 3), c(red = 5), list(red = 5), table(c(1, 1, 2)))) {
    expect_refused(card_deck(balls), "no names")
  }
  alone <- simulate_hands(100, of = ~ any(aces > 0), players = 1, seed = 1)
  expect_equal(gof_test(alone)$expected[["false"]], 100 * dhyper(0, 4, 48, 5))
})

test_that("a place that never comes is a cell of its own", {
  asked <- list(cards = 3, of = ~ first(six), deck = card_deck(1:6, suits = 1, replace = TRUE))
  exact <- do.call(exact_distribution, asked)
  expect_identical(exact$category, c("1", "2", "3", "none"))
  expect_equal(exact$probability, c(dgeom(0:2, 1 / 6), (5 / 6)^3))
  expect_refused(mean(exact), "has no mean")
  run <- do.call(simulate_hands, c(600, asked, seed = 1))
  expect_equal(gof_test(run)$statistic, chisq.test(run$count, p = exact$probability)$statistic)
  places <- evaluate_hands(deal_hands(600, 3, deck = asked$deck, seed = 1), asked$of)
  expect_equal(as.vector(table(places)), run$count)
})

test_that("a formula takes one value out of a vector or a list", {
  sizes <- c(1, 2, 3)
  asked <- list(least = 2, colour = "heart", allowed = c(0, 4))
  i <- 1
  expect_equal(probability(~ aces == sizes[i + 1])$value, dhyper(2, 4, 48, 5))
  expect_equal(probability(~ aces %in% asked$allowed)$value, sum(dhyper(c(0, 4), 4, 48, 5)))
  expect_equal(
    probability(~ count(suit == asked[["colour"]]) == asked$least)$value, dhyper(2, 13, 39, 5)
  )
  expect_error(probability(~ aces == sizes), "sizes is not one value")
  expect_error(probability(~ aces == c(1, 2)), "write %in%")
  expect_error(probability(~ aces == sizes[stop("was run")]), "not a known name")
})

test_that("a probability is one column of a data frame", {
  ace <- probability(~ aces == 1, 1)
  expect_equal(data.frame(k = 1, p = ace), data.frame(k = 1, p = 1 / 13))
})
