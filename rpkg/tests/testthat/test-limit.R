test_that("a policy survives its file", {
  path <- tempfile(fileext = ".csv")
  policy <- limit_policy(tightness = 0.25, aggression = -1)
  write_policy(policy, path)
  expect_identical(attr(read_policy(path), "source"), attr(policy, "source"))
  writeLines(c(readLines(path)[c(1, 4, 5, 5)]), path)
  expect_warning(partial <- read_policy(path), "never apply, on line 4", class = "showhand_warning")
  expect_match(attr(partial, "gaps")[1], "^preflop, two_players small_blind unopened")
  expect_refused(write_policy("threshold", path), "has no table")
  expect_refused(write_policy(policy, file.path(path, "x.csv")), "no folder")
})

test_that("a decision names its row", {
  decision <- decide("default", "As Ad", "Ah 7c 2d", c("raise", "call", "check"))
  expect_equal(decision$action, "bet")
  expect_match(limit_policy()$hand[decision$row], "set")
  expect_output(print(decision), "two_players we_led")
  expect_refused(decide("default", "As Ad", "Ah 7c 2d", "r"), "must have 0 cards")
})

test_that("a function plays as a policy does, and its faults stop the match", {
  bold <- function(turn) tail(turn$actions, 1)
  match <- play_match(list(bold = bold, "default"), 101, seed = 1, histories = TRUE)
  expect_equal(match$chips, play_match(c("always_raise", "default"), 101, seed = 1)$chips)
  expect_equal(match$player, c("bold", "default"))
  expect_length(attr(match, "histories"), 102)
  expect_gt(count_marks(plot(match)), 5)
  expect_refused(play_match(list(function(turn) stop("no chips"), "default"), 10), "no chips")
  expect_refused(play_match(list(function(turn) "check", "always_raise"), 10), "check is illegal")
  expect_refused(play_match(list(function(turn) NULL, "default"), 10), "\"NULL\" is no action")
})

test_that("tuning reports its gain", {
  tuned <- tune_policy(opponents = "always_call", hands = 5000, rounds = 2, seed = 1)
  expect_true(all(attr(tuned, "gain")$lower > 0))
  expect_output(print(tuned), "Tuning with seed 1")
})
