layers_of_kind <- function(x, mark, ...) {
  Filter(function(layer) layer$kind == mark, showhand:::chart_of(x, ...)$layers)
}

test_that("a match plots big blinds that end at the chips won, in any order of its rows", {
  match <- play_match(c("default", "random", "always_call"), 300, seed = 1)
  reversed <- lapply(match, rev)
  attributes(reversed) <- attributes(match)
  for (x in list(match, reversed)) {
    lines <- layers_of_kind(x, "line")
    expect_equal(vapply(lines, `[[`, "", "key"), x$player)
    expect_equal(vapply(lines, function(line) tail(line$marks$y, 1), 0), x$chips / 100)
  }
  expect_equal(layers_of_kind(match, "dots", kind = "rates")[[1]]$marks$x, match$mbb_per_hand)
})

test_that("a match in which nobody wins has a plot", {
  limits <- showhand:::chart_of(play_match(list("default", "default"), 20, seed = 1))$y_limits
  expect_true(limits[1] < 0 && limits[2] > 0)
})

test_that("a policy that always raises plots only raises", {
  bars <- layers_of_kind(limit_policy("always_raise"), "bars")
  expect_equal(vapply(bars, `[[`, "", "key"), "raise")
  expect_equal(nrow(bars[[1]]$marks), 169)
})

test_that("a decision is translated, but for the words of a policy", {
  decision <- decide("default", "Ah Kd", "9s 7h 2c", "raise call / bet")
  chinese <- translate(decision, "zh-TW")
  expect_false(any(grepl("[a-z]", c(chinese$reason, chinese$rule))))
  expect_equal(chinese$situation, decision$situation)
  expect_equal(tail(as.data.frame(decision)$value, 1), "500 / 100 = 5")
})
