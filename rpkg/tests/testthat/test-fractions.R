ace <- probability(~ aces == 1, 1)
heart <- probability(~ hearts == 1, 1)

test_that("arithmetic on probabilities stays exact", {
  found <- list(1 - ace, ace * heart, ace + heart, ace / heart, ace^-2, -ace, (ace - heart) * 4)
  expect_identical(
    vapply(found, function(result) result$fraction, ""),
    c("12/13", "1/52", "17/52", "4/13", "169", "-1/13", "-9/13")
  )
  expect_equal(vapply(found, as.numeric, 0), c(48, 1, 17, 16, 169 * 52, -4, -36) / 52)
  expect_output(print(1 - ace), "12/13 = 0.923077", fixed = TRUE)
  expect_true(probability(~ has("Ah"), 1) == ace * heart)
  expect_true(1 - ace^20 < 1)
})

test_that("what is not exact gives a plain number", {
  estimate <- probability(~ aces == 1, 1, method = "monte_carlo", n = 1000, seed = 1)
  expect_identical(1 - estimate, 1 - estimate$count / 1000)
  expect_identical(list(heart * 0.5, heart * 1:2, heart / 0), list(0.125, c(0.25, 0.5), Inf))
  expect_identical(list(heart^0.5, heart^heart, ace^5000), list(0.5, 0.25^0.25, 0))
})

test_that("a probability goes wherever a number does", {
  expect_identical(c(heart > 0.2, heart == 0.25, ace >= heart), c(TRUE, TRUE, FALSE))
  expect_identical(list(round(ace, 3), sqrt(heart), c(heart, 1)), list(0.077, 0.5, c(0.25, 1)))
  expect_identical(c(sprintf("%.3f", ace), format(ace, digits = 2)), c("0.077", "0.077"))
  expect_identical(dbinom(0:2, 2, heart), dbinom(0:2, 2, 0.25))
  expect_equal(sapply(0:4, function(k) probability(~ aces == k)), dhyper(0:4, 4, 48, 5))
  expect_identical(data.frame(p = 1 - heart), data.frame(p = 0.75))
  expect_identical(list(ace$count, ace[["total"]], ace["exact"]), list(4, 52, list(exact = TRUE)))
})

test_that("a number that R has changed no longer claims the fraction", {
  changed <- qnorm(heart)
  expect_output(print(changed), "[1] -0.6744898", fixed = TRUE)
  expect_null(changed$fraction)
  expect_identical(1 - changed, 1 - qnorm(0.25))
})
