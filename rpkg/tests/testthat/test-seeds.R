test_that("a drawn seed prints in full, and gives the same result again", {
  set.seed(1)
  match <- play_match(c("random", "default"), 10)
  dealt <- equity(c("AA", "KK"), method = "monte_carlo", n = 10)
  seeds <- list(attr(match, "seed"), attr(dealt, "seed"), draw_game()$seed)
  for (seed in seeds) {
    expect_identical(capture.output(seed), sprintf("[1] %.0f", seed))
    expect_identical(paste(seed), sprintf("%.0f", seed))
    expect_match(capture.output(data.frame(seed))[2], sprintf("%.0f", seed))
  }
  expect_identical(play_match(c("random", "default"), 10, seed = seeds[[1]]), match)
  expect_identical(draw_game(seed = 20240101)$seed, 20240101)
})

test_that("two seeds that are one stream are not added", {
  runs <- lapply(c(0, 4357, 1), function(seed) simulate_hands(100, seed = seed, rng = "mt19937"))
  expect_refused(runs[[1]] + runs[[2]], "are one stream")
  expect_equal(sum((runs[[1]] + runs[[3]])$count), 200)
})

test_that("several seeds print in full together", {
  seeds <- as_seed(c(1, 2^53 - 1))
  expect_equal(format(data.frame(seeds))$seeds, I(c("1", "9007199254740991")))
})

test_that("cat prints a drawn seed whole", {
  set.seed(1)
  seeds <- replicate(3000, seeding(NULL)$entropy + 1)
  expect_identical(scan(text = capture.output(cat(seeds)), quiet = TRUE), seeds)
  set.seed(1)
  expect_identical(attr(simulate_hands(1), "seed"), seeds[1])
})
