test_that("a source may be given in any of R's containers", {
  expect_identical(urn(c("a", "b", "a")), urn(c(a = 2, b = 1)))
  expect_identical(urn(table(c("a", "b", "a"))), urn(list(a = 2, b = 1)))
  expect_identical(urn(factor(rep(c("a", "b"), 6000))), urn(c(a = 6000, b = 6000)))
  expect_identical(urn(1:3), urn(3))
  expect_identical(coin(1 / 3)$text, "coin(1/3)")
  expect_identical(coin(probability(~ aces == 1, 1)), coin(1 / 13))
  expect_identical(die(exact_distribution(2, of = ~heads, deck = coin())), die(c(0, 1, 1, 2)))
  expect_identical(urn(c("it's" = 2, "a\\b" = 1))$text, "urn({'it\\'s': 2, 'a\\\\b': 1})")
  expect_identical(draws(coin(), ~ roll(value)), draws(coin(), "roll(value)"))
})

test_that("a bad source is refused by its cause", {
  code_of <- function(call) tryCatch(call, showhand_error = function(refusal) refusal$code)
  expect_identical(code_of(die(c(a = 0.5, b = 0.4))), "source.not_one")
  expect_identical(code_of(urn(c(5, red = 3))), "source.some_unnamed")
  expect_identical(code_of(urn(c(a = NA, b = 2))), "source.bad_count")
  expect_identical(code_of(urn(matrix(1:4, 2))), "argument.not_for_source")
  expect_identical(code_of(urn(1:1e6)), "source.too_many_kinds")
  expect_identical(code_of(stages(die(), coin())), "source.unnamed_stage")
  expect_identical(code_of(card_names(deal_hands(1, deck = die()))), "source.not_cards")
})

test_that("a formula tells a source's names from the user's variables", {
  marbles <- urn(c(green = 2, blue = 2))
  half <- 0.5
  last <- 2
  expect_equal(probability(~ mean(value) > 3 + half, 2, deck = die())$fraction, "5/12")
  expect_equal(probability(~ nth(last, green), 2, deck = marbles)$fraction, "1/2")
  green <- 1
  expect_equal(probability(~ green == 2, 2, deck = marbles)$fraction, "1/6")
  expect_error(probability(~ green == blue, 2, deck = marbles), "two things")
  dealt <- deal_hands(5, 2, deck = marbles, seed = 1)
  expect_error(tally_hands(dealt, of = ~ green == blue), "two things")
})

test_that("a deck list is asked about by its columns", {
  cards <- data.frame(type = factor(c("spell", "land")), cost = c(2, 0), count = c(23, 17))
  lands <- exact_distribution(7, of = ~ count(type == "land"), deck = urn(cards))
  expect_equal(lands$probability, dhyper(0:7, 17, 23, 7))
  expect_equal(mean(exact_distribution(7, of = ~ sum(cost), deck = urn(cards))), 7 * 46 / 40)
})

test_that("cells that are fractions are numbers, and print as fractions", {
  means <- exact_distribution(3, of = ~ mean(value), deck = die(2))
  expect_equal(means$category, 3:6 / 3)
  expect_match(to_text(means), "4/3")
  expect_identical(expected_value(means)$fractions, c(mean = "3/2", variance = "1/12"))
  expect_equal(evaluate_hands(c(1, 2, 2), ~ mean(value), deck = die()), 5 / 3)
  sample <- simulate_hands(100, 3, of = ~ mean(value), deck = die(2), seed = 1)
  expect_equal(compare_distributions(sample)$table$probability, dbinom(0:3, 3, 0.5))
})

test_that("a wait has its rest, its exact moments and its test", {
  wait <- exact_distribution(until = ~ value == 6, deck = die())
  expect_equal(wait$probability, c(dgeom(0:75, 1 / 6), pgeom(75, 1 / 6, lower.tail = FALSE)))
  expect_identical(wait$category[77], ">76")
  expect_identical(expected_value(wait)$fractions, c(mean = "6", variance = "30"))
  dealt <- deal_hands(500, until = ~ value == 6, deck = die(), seed = 1)
  expect_equal(mean(tally_hands(dealt)), mean(rowSums(!is.na(dealt))))
  simulated <- simulate_hands(500, until = ~ value == 6, deck = die(), seed = 1)
  expect_equal(gof_test(tally_hands(dealt))$p.value, gof_test(simulated)$p.value)
})

test_that("a joint table has the margins and the correlation of its pairs", {
  throws <- expand.grid(1:6, 1:6)
  low <- do.call(pmin, throws)
  high <- do.call(pmax, throws)
  joint <- exact_distribution(2, of = list(~ min(value), ~ max(value)), deck = die())
  expect_equal(joint$count, table(low, high)[cbind(joint$x, joint$y)], ignore_attr = TRUE)
  expect_equal(joint$margins[[2]]$count, as.vector(table(high)))
  expect_equal(as.numeric(joint$covariance), cov(low, high) * 35 / 36)
  expect_equal(joint$correlation, cor(low, high))
  expect_false(joint$independent)
  shard <- function(n, skip) simulate_hands(n, of = c("hearts", "aces"), seed = 1, skip = skip)
  expect_equal((shard(40, 0) + shard(60, 40))$covariance$value, shard(100, 0)$covariance$value)
  expect_gt(gof_test(shard(1e5, 0))$p.value, 0.001)
})

test_that("items are dealt, read, tallied and audited as they are", {
  expect_setequal(deal_hands(99, deck = die(), seed = 1), 1:6)
  tosses <- deal_hands(40, 5, deck = coin(), seed = 1)
  expect_equal(evaluate_hands(tosses, ~heads), rowSums(tosses == "heads"))
  expect_equal(tally_hands(list(c(2, 4), c(1, 1)), of = ~ sum(value), deck = die())$mean, 4)
  expect_equal(tally_hands(factor(c("H", "T", "H")), deck = coin())$count, c(2, 1))
  path <- tempfile()
  write.csv(data.frame(who = paste("student", 1:40), unclass(tosses)), path)
  read <- read_hands(path, deck = coin())
  expect_equal(c(read), c(tosses))
  expect_identical(audit_deals(read)$tests, audit_deals(tosses)$tests)
  expect_identical(audit_deals(read.csv(path), deck = coin())$tests, audit_deals(tosses)$tests)
  expect_lt(audit_deals(strrep("HTHHT", 30), deck = coin())$p.value, 0.001)
})
