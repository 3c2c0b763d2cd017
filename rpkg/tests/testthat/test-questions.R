test_that("a formula takes numbers from its environment, and runs nothing", {
  found <- sapply(0:4, function(k) as.numeric(probability(~ aces == k)))
  expect_equal(found, dhyper(0:4, 4, 48, 5))
  aces <- 99
  wanted <- c(1, 3)
  least <- -100000
  expect_equal(probability(~ aces %in% wanted & aces > least)$value, sum(dhyper(wanted, 4, 48, 5)))
  shapes <- c("3-2", "4-1")
  expect_equal(probability(~ pattern(rank) %in% shapes)$count, 3744 + 624)
  expect_equal(probability(~ 2 * hearts %% 3 == 4)$value, sum(dhyper(c(2, 5), 13, 39, 5)))
  expect_equal(probability(~ points(A = 1, `10` = 1) >= 1)$value, 1 - dhyper(0, 8, 44, 5))
  ran <- FALSE
  expect_error(probability(~ assign("ran", TRUE)), "not a known name", class = "showhand_error")
  expect_false(ran)
  expect_error(probability(~ harts > 1), "did you mean hearts", class = "showhand_error")
  expect_error(probability(aces ~ kings), "one-sided", class = "showhand_error")
  half <- 0.5
  expect_equal(probability(~ aces > half)$value, 1 - phyper(floor(half), 4, 48, 5))
})

test_that("cells have their own types, and counts their digits", {
  hearts <- exact_distribution(13, of = ~hearts)
  expect_identical(hearts$category, 0:13)
  expect_equal(hearts$probability, dhyper(0:13, 13, 39, 13))
  expect_equal(c(mean(hearts), attr(hearts, "variance")), c(13 / 4, 13 * 3 / 16 * 39 / 51))
  expect_identical(exact_distribution(of = ~flush)$category, c(FALSE, TRUE))
  first <- probability(~ first(ace) == 1, 52)
  expect_identical(first$fraction, "1/13")
  expect_identical(nchar(first$digits[["total"]]), 68L)
  shoe <- list(cards = 416, rules = poker_rules(decks = 8), of = ~ first(ace))
  expect_equal(sum(do.call(exact_distribution, shoe)$probability), 1)
  expect_gt(gof_test(do.call(simulate_hands, c(shoe, n = 2000, seed = 1)), pool = 5)$p.value, 0.001)
})

test_that("Pair Plus loses 1608 in 22100", {
  hands <- exact_distribution(3, of = list(
    straight_flush = ~ longest_straight == 3 & distinct(suit) == 1, trips = ~ distinct(rank) == 1,
    straight = ~ longest_straight == 3, flush = ~ distinct(suit) == 1, pair = "distinct(rank) == 2"
  ))
  pays <- c(straight_flush = 40, trips = 30, straight = 6, flush = 3, pair = 1, other = -1)
  value <- expected_value(hands, rev(pays))
  expect_identical(value$fractions[["mean"]], "-402/5525")
  expect_equal(value$variance, sum(hands$probability * pays^2) - (1608 / 22100)^2)
  expect_error(expected_value(hands, unname(pays)), "never guessed", class = "showhand_error")
})

test_that("deals of a table are tallied, evaluated and audited as they are", {
  table <- list(2000, cards = 2, players = 3, shared = 5, board = "As 7d", seed = 1)
  deals <- do.call(deal_hands, table)
  expect_identical(dim(deals), c(2000L, 3L, 7L))
  aces <- apply(card_ranks(deals)[, , 1:2] == 14, 1:2, sum)
  expect_identical(evaluate_hands(deals, ~ player(2, hole(aces))), aces[, 2])
  run <- do.call(simulate_hands, c(table, of = ~ highest(category)))
  expect_equal(tally_hands(deals, of = ~ highest(category))$count, run$count)
  winners <- evaluate_hands(deals[1:2000, , ], ~ highest(category))
  expect_equal(c(table(winners)), setNames(run$count, run$category))
  expect_gt(audit_deals(deal_hands(500, 13, players = 4, seed = 1))$p.value, 0.01)
  by_seat <- data.frame(north = c("As Ah", "7s 7h"), south = c("Kd 2c", "Ad Kc"))
  expect_identical(evaluate_hands(by_seat, ~ highest(aces), players = 2), 2:1)
  dice <- deal_hands(50, 4, deck = card_deck(1:6, 1, replace = TRUE), seed = 1)
  expect_equal(evaluate_hands(dice, ~ sum(rank)), rowSums(card_ranks(dice)))
})

test_that("runs of one question add up by name", {
  run <- function(n, skip, of = ~ pattern(suit)) {
    simulate_hands(n, 13, of = of, given = ~ aces > 0, seed = 1, skip = skip)
  }
  expect_identical(run(400, 0) + run(600, 400, "pattern( suit )"), run(1000, 0))
  expect_identical(attr(run(1000, 0), "dealt"), 1000)
  expect_error(run(400, 0) + run(600, 400, ~hearts), "of differs", class = "showhand_error")
})

test_that("a cell that never came up counts 0 against an exact distribution", {
  hands <- deal_hands(200, seed = 1)
  for (of in list(~aces, ~straight_flush, ~category)) {
    seen <- table(as.vector(evaluate_hands(hands, of)))
    exact <- exact_distribution(of = of)
    expect_lt(length(seen), nrow(exact))
    expect_equal(gof_test(seen, exact)$statistic, gof_test(tally_hands(hands, of = of))$statistic)
  }
  expect_error(gof_power(exact_distribution(dead = "As"), n = 1e9), "give expected")
})

test_that("a pay table may be written as events", {
  made <- exact_distribution(rules = poker_rules(royal = TRUE))$category[1:8]
  rows <- c(as.list(setNames(made, made)), jacks_or_better = ~ one_pair & leading_rank >= J)
  preset <- paytable("jacks_or_better")
  own <- paytable(rows = rows, pays = setNames(preset$pays[1:9], names(rows)))
  expect_identical(analyze_paytable(own)$numerator, analyze_paytable(preset)$numerator)
  expect_error(paytable(rows = list(red = ~ hearts == 5)), "all suits alike",
    class = "showhand_error"
  )
})

test_that("an edited distribution or pay table keeps no old meaning", {
  skip_if_not_installed("dplyr")
  a <- simulate_hands(1000, seed = 1)
  b <- simulate_hands(1000, seed = 2)
  expect_identical(dplyr::arrange(a, dplyr::desc(count)) + b, a + b)
  expect_identical(b + dplyr::arrange(a, dplyr::desc(count)), a + b)
  exact <- exact_distribution()
  edits <- list(
    dplyr::filter(exact, probability < 1 / 500), dplyr::bind_rows(a, b), dplyr::rename(a, n = count)
  )
  for (edited in edits) expect_identical(class(edited), "data.frame")
  expect_error(gof_test(dplyr::filter(a, count > 5)), "as it was made", class = "showhand_error")
  table <- paytable("jacks_or_better")
  expect_error(best_holds("As Ks Qs Js 2d", dplyr::filter(table, pays > 1)), "was edited")
  sorted <- dplyr::arrange(table, pays)
  expect_identical(best_holds("As Ks Qs Js 2d", sorted), best_holds("As Ks Qs Js 2d", table))
})

test_that("numbers are plotted along a number line", {
  run <- simulate_hands(1000, of = ~ 10 * aces, seed = 1)
  for (shown in list(run, compare_distributions(run))) {
    bars <- drawn(plot(shown), "rect")[[1]]
    expect_equal((bars[[1]] + bars[[3]]) / 2, run$category)
    expect_equal(bars[[4]], run$probability)
  }
})

test_that("every plot takes its titles and colour from the caller", {
  run <- simulate_hands(1000, seed = 1)
  results <- list(
    run, compare_distributions(run), gof_test(run), audit_deals(deal_hands(99, seed = 1)),
    equity(c("AsKs", "QhQd")), analyze_paytable(), flop_distribution(), hand_range("AA"),
    bankroll_odds(bankroll = 6, goal = 12, rounds = 5),
    play_match(c("default", "random"), 50, seed = 1)
  )
  for (result in results) {
    titles <- unlist(drawn(plot(result, main = "Mine", xlab = "Across"), "title"))
    expect_true(all(c("Mine", "Across") %in% titles))
  }
  expect_identical(drawn(plot(run, "bars", col = "pink"), "rect")[[1]]$col[1], "#FFC0CBFF")
  expect_false("Mine" %in% unlist(drawn(plot(run), "title")))
  expect_warning(drawn(plot(run, lwd = 2), "rect"), "left out: lwd", class = "showhand_warning")
})
