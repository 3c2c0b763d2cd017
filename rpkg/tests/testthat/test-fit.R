test_that("the asymptotic test is chisq.test", {
  sim <- simulate_hands(1e6, seed = 1)
  theirs <- chisq.test(sim$count, p = exact_distribution()$probability)
  ours <- compare_distributions(sim, method = "asymptotic")
  fields <- c("statistic", "parameter", "p.value")
  expect_equal(unclass(ours$test)[fields], unclass(theirs)[fields])
  expect_equal(ours$table$standard_residual, theirs$stdres)
})

test_that("two cells give binom.test's p-value and interval", {
  theirs <- binom.test(7, 40, 0.3, conf.level = 0.975)
  ours <- compare_distributions(c(7, 33), c(0.3, 0.7), statistic = "probability")
  expect_equal(ours$p.value, theirs$p.value)
  expect_equal(c(ours$table$lower[1], ours$table$upper[1]), as.vector(theirs$conf.int))
})

test_that("the logarithm of a p-value outlives its underflow", {
  far <- gof_test(c(214598, 241153), c(1, 1), method = "asymptotic")
  expect_equal(far$log_pvalue, pchisq(far$statistic[[1]], 1, lower.tail = FALSE, log.p = TRUE))
  expect_output(print(far), "2.1e-338")
})

test_that("a table of categories is matched by name", {
  hands <- deal_hands(300, seed = 1)
  counts <- rev(table(classify_hands(hands)))
  expect_equal(gof_test(counts, exact_distribution())$p.value, gof_test(tally_hands(hands))$p.value)
  expect_refused(gof_test(as.vector(counts), exact_distribution()), "never guessed")
})

test_that("small counts warn, and bad ones are named", {
  expect_warning(gof_test(c(1, 2), c(1, 1), method = "asymptotic"), "too small")
  expect_refused(gof_test(c(1, NA), c(1, 1)), "cell 2 is missing")
  expect_refused(gof_test(c("1", "2"), c(1, 1)), "not character")
  expect_equal(gof_test(c(a = 1, b = 5), c(a = 0, b = 1))$impossible, "a")
  expect_equal(gof_test(c(1, 2, 50, 50), c(1, 5, 50, 50), pool = 5)$pooled, list(1:2))
})

test_that("power is that of the test that gof_test runs", {
  wanted <- pchisq(qchisq(0.95, 1), 1, ncp = 20000 * 0.0004, lower.tail = FALSE)
  expect_equal(gof_power(c(0.51, 0.49), c(1, 1), n = 20000), wanted)
  rejected <- Filter(function(heads) binom.test(heads, 100)$p.value <= 0.05, 0:100)
  expect_equal(gof_power(c(0.6, 0.4), c(1, 1), n = 100), sum(dbinom(rejected, 100, 0.6)))
})

test_that("Monte Carlo is right at a billion observations", {
  found <- gof_test(c(500047434, 499952566), c(1, 1), method = "monte_carlo", seed = 1)
  expect_lt(abs(found$p.value - 2 * pnorm(-3)), 4 * found$stderr)
})

test_that("a comparison prints small numbers, the residuals that it plots, and no empty bounds", {
  comparison <- compare_distributions(c(a = 0, b = 60, c = 40), c(0.037, 49.963, 50))
  lines <- capture.output(comparison)
  expect_match(lines[3], " standard_residual$")
  expect_match(lines[4], "^a +0 +0.037 ")
  expect_match(lines[6], "^c +40 +50.0 .* -2.00$")
  expect_output(print(compare_distributions(c(60, 40), c(1, 1))), "distance = 0.1, Cohen's w = 0.2")
  test <- comparison$test
  test$pvalue_bounds <- c(0.25 - 1e-9, 0.25)
  expect_no_match(capture.output(test), "between")
  test$pvalue_bounds <- c(0.24, 0.25)
  expect_output(print(test), "between 0.24 and 0.25")
})

test_that("every kind of plot draws its numbers", {
  run <- simulate_hands(500, 7, known = "As Ah", seed = 1)
  comparison <- compare_distributions(run)
  table <- comparison$table
  expect_among(bar_ends(expect_silent(plot(comparison, "bars", log = FALSE))), table$proportion)
  expect_among(bar_ends(plot(comparison, "bars", log = FALSE)), table$probability)
  expect_among(bar_ends(plot(comparison, "residuals")), table$standard_residual)
  expect_among(bar_ends(plot(comparison, "rootogram")), sqrt(table$expected))
  intervals <- drawn(expect_silent(plot(comparison, "intervals")), "segments")
  expect_among(lapply(intervals, `[[`, 3), table$upper)
  ends <- lapply(line_heights(expect_silent(plot(comparison, "convergence"))), tail, 1)
  expect_among(ends, run$probability[run$category == "two_pair"])
  expect_among(bar_ends(plot(run, log = FALSE)), run$probability)
  expect_refused(plot(run, "pie"), "kind must be")
})

test_that("the null distribution is drawn as a density, with the observed statistic", {
  comparison <- compare_distributions(c(1030, 1000, 980, 990), rep(1, 4))
  bars <- drawn(plot(comparison, "null"), "rect")[[1]]
  expect_equal(cumsum(bars[[4]] * (bars[[3]] - bars[[1]])), pchisq(bars[[3]], 3), tolerance = 0.01)
  expect_among(lapply(drawn(plot(comparison, "null"), "segments"), `[[`, 1), 1.4)
})
