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

test_that("power is the noncentral chi-square's", {
  wanted <- pchisq(qchisq(0.95, 1), 1, ncp = 5000 * 0.0016, lower.tail = FALSE)
  expect_equal(gof_power(c(0.52, 0.48), c(1, 1), n = 5000), wanted)
})

test_that("every kind of plot draws", {
  run <- simulate_hands(500, 7, known = "As Ah", seed = 1)
  for (kind in c("bars", "intervals", "residuals", "rootogram", "null", "convergence")) {
    expect_gt(count_marks(expect_silent(plot(compare_distributions(run), kind))), 8)
  }
  expect_gt(count_marks(plot(run, log = FALSE)), 8)
  expect_refused(plot(run, "pie"), "kind must be")
})
