played <- attr(play_match(rep(list("default"), 3), 30, seed = 1, histories = TRUE), "histories")

read_played <- function(texts) {
  path <- tempfile()
  writeLines(sprintf("[%d]\n%s", seq_along(texts), texts), path)
  read_histories(path)
}

whole <- read_played(played)

expect_same_hands <- function(one, other) {
  expect_equal(one$hands, other$hands)
  expect_equal(one$players, other$players)
}

test_that("a part is as if only its hands were read", {
  first <- 10
  alone <- read_played(played[first:30])
  for (part in list(subset(whole, hand >= first), whole[-(1:9)], whole[whole$hands$hand > 9])) {
    expect_same_hands(part, alone)
  }
  expect_equal(audit_deals(part)$tests, audit_deals(alone)$tests)
  expect_match(part$notes, "did not depend on the cards")
  expect_length(head(whole, 4), 4)
})

test_that("a condition on players keeps whole hands", {
  players <- whole$players
  wanted <- unique(players$hand[players$position == "BTN" & players$folded %in% "preflop"])
  part <- subset(whole, position == "BTN" & folded == "preflop" & seats == 3)
  expect_same_hands(part, read_played(played[wanted]))
  skip_if_not_installed("dplyr")
  expect_same_hands(dplyr::filter(whole, position == "BTN", folded == "preflop"), part)
})

test_that("parts add up to the whole", {
  is_odd <- whole$hands$hand %% 2 == 1
  expect_same_hands(c(whole[!is_odd], whole[is_odd], whole[1:3]), whole)
  expect_same_hands(rbind(read_played(played[1:12]), read_played(played[13:30])), whole)
})

test_that("a bad choice is refused", {
  expect_refused(whole[c(TRUE, FALSE)], "each of the 30 hands")
  expect_refused(subset(whole, hand > 30), "no hand is chosen")
  expect_refused(subset(whole, big_blind), "not by numeric")
  expect_refused(whole[31], "no such hand")
  expect_refused(whole["hands"], "not by character")
  expect_refused(c(whole, 1), "must come from read_histories")
})

test_that("a pot that goes to the loser fails the audit", {
  path <- tempfile()
  writeLines(c(
    "variant = 'NT'", "antes = [0, 0]", "blinds_or_straddles = [1, 2]", "hand = 12",
    "starting_stacks = [9, 9]", "winnings = [0, 18]",
    "actions = ['d dh p1 AsAh', 'd dh p2 KsKh', 'p2 cbr 9', 'p1 cc', 'd db 2c7d9s', 'd db Jc',",
    "'d db 3h']"
  ), path)
  histories <- read_histories(path)
  expect_equal(histories$hands$payout, "wrong")
  audit <- audit_deals(histories)
  expect_equal(audit$p.value, 0)
  expect_match(audit$verdict, "in hand #12, \"p2\" was paid what the cards give to \"p1\"")
  expect_gt(count_marks(plot(audit)), 0)
})

test_that("conditions count hands, and must all hold", {
  expect_length(subset(whole, hand > 4, hand <= 10), 6)
  expect_refused(subset(whole, game = "omaha"), "not with =")
  expect_refused(whole[11:30][whole$hands[1:3, ]], "of other histories")
  expect_refused(whole[rep(0:1, 15)], "zeros and ones")
  skip_if_not_installed("dplyr")
  expect_length(dplyr::filter(whole, dplyr::row_number() <= 10), 10)
})

test_that("a date in a condition is by the file's clock", {
  zone <- Sys.getenv("TZ", NA)
  on.exit(if (is.na(zone)) Sys.unsetenv("TZ") else Sys.setenv(TZ = zone))
  Sys.setenv(TZ = "America/New_York")
  dates <- sprintf("\nyear = 2024\nmonth = 1\nday = %d\ntime = 02:00:00", rep(1:3, 10))
  part <- subset(read_played(paste0(played, dates)), time >= "2024-01-02", time < "2024-01-03")
  expect_equal(unique(format(part$hands$time, "%d")), "02")
  expect_equal(Sys.getenv("TZ"), "America/New_York")
})
