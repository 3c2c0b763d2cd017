history_file <- function(rivers) {
  path <- tempfile()
  writeLines(sprintf(
    paste(
      "[%d]", "variant = 'NT'", "antes = [0, 0]", "blinds_or_straddles = [1, 2]",
      "starting_stacks = [20, 20]", "players = ['Ann', '<b>Bo']", "hand = %d",
      "year = 2024", "month = 2", "day = 29",
      "actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 cc', 'p1 cc', 'd db 2c7d9h', 'p1 cc',",
      "'p2 cc', 'd db 3s', 'p1 cbr 18', 'p2 cc', 'p2 sm KdKc', 'd db %s']",
      sep = "\n"
    ),
    seq_along(rivers), seq_along(rivers), rivers
  ), path)
  path
}

test_that("histories are two tidy tables, and survive saving", {
  path <- history_file(c("Ks", "4s"))
  hands <- unserialize(serialize(read_histories(c(path, path)), NULL))
  expect_equal(c(length(hands), hands$duplicates), c(2, 2))
  expect_equal(format(hands$hands$time), rep("2024-02-29", 2))
  expect_equal(hands$hands$second_board, rep(NA_character_, 2))
  expect_equal(as.list(hands$players[1:2, ]), list(
    hand = c(1, 1), seat = 1:2, position = c("BB", "BTN"), name = c("Ann", "<b>Bo"),
    hero = c(TRUE, FALSE), cards = c("As Ah", "Kd Kc"), known = c("dealt", "shown"),
    folded = rep(NA_character_, 2), put_in = c(20, 20), won = c(0, 40)
  ))
  expect_equal(tally_hands(hole_cards(hands), of = "aces")$count, c(0, 0, 2))
})

test_that("the luck of equal all-ins is binomial", {
  hands <- read_histories(history_file(c("Ks", "Kh", "4s", "5s", "6s")))
  luck <- all_in_luck(hands)
  expect_equal(luck$p.value, 2 * pbinom(1, 5, 2 / 44, lower.tail = FALSE))
  expect_equal(luck$in_big_blinds$expected, 5 * 20 * 42 / 44)
  audit <- audit_deals(hands, by = "month")
  expect_equal(audit$tests$p.value[audit$tests$test == "all-in luck"], luck$p.value)
  expect_equal(audit$parts$part, "2024-02")
  chinese <- translate(audit, "zh-TW", advice = FALSE)
  expect_no_match(c(chinese$verdict, chinese$notes, chinese$tests$label), "[a-z]{2}")
})

test_that("bad hands and changed histories are refused", {
  path <- history_file(c("As", "4s"))
  expect_error(read_histories(path), "line 1: \"As\" appears twice", class = "showhand_error")
  expect_warning(hands <- read_histories(path, skip_bad = TRUE), "bad hands were skipped")
  attr(hands, "record")$name[1] <- 99L
  expect_error(all_in_luck(hands), "have been changed", class = "showhand_error")
})
