through_rds <- function(x) {
  saveRDS(x, path <- tempfile())
  readRDS(path)
}

test_that("some rows are tested against their own deck", {
  hands <- deal_hands(3000, deck = card_deck(7), seed = 2)
  selections <- list(
    hands[seq(1, 3000, 2), ], hands[c(TRUE, FALSE), ], head(hands, 1500), tail(hands, 1500),
    through_rds(hands[-(1:1500), ]), rbind(hands[1:500, ], hands[2001:3000, ]),
    subset(hands, rep(c(TRUE, FALSE), 1500))
  )
  for (rows in selections) {
    test <- gof_test(tally_hands(rows, of = ~kings))
    expect_equal(unname(test$expected), 1500 * dhyper(0:4, 4, 24, 5))
  }
})

test_that("some deals keep their board, and bare ones ask for it", {
  deals <- deal_hands(400, 2, players = 3, shared = 5, seed = 1)
  aces <- rowSums(card_ranks(bare_cards(deals)[1:99, 1, 1:2]) == 14)
  tally <- tally_hands(through_rds(deals[1:99, , ]), of = ~ hole(aces))
  expect_equal(tally$count, tabulate(aces + 1, 3))
  expect_equal(tally_hands(deals[1:99, 1, ], of = ~ hole(aces))$count, tally$count)
  expect_refused(tally_hands(bare_cards(deals[, 1, ]), of = ~ hole(aces)), "shared")
  expect_refused(tally_hands(deals[, 1, 7:1], of = ~ hole(aces)), "shared")
})

test_that("an audit uses the hands' own rules, and refuses bare cards of a smaller deck", {
  hands <- deal_hands(900, rules = "hong_kong", seed = 1)
  expect_gt(audit_deals(hands)$p.value, 0.05)
  expect_refused(audit_deals(hands + 0), "rules")
  expect_refused(tally_hands(card_names(hands)), "rules")
})

test_that("hands print and convert as a plain matrix does", {
  hands <- deal_hands(3, seed = 1)
  bare <- matrix(c(hands), 3)
  expect_identical(capture.output(hands), capture.output(bare))
  expect_identical(as.data.frame(hands), as.data.frame(bare))
  expect_identical(hands[, 2], bare[, 2])
  expect_identical(cbind(hands, id = 1:3), cbind(bare, id = 1:3))
  expect_refused(tally_hands(rbind(hands, deal_hands(3, rules = "joker", seed = 1))), "different")
})

test_that("seats of one deal are not tested as independent hands", {
  tables <- deal_hands(300, 2, players = 4, shared = 5, seed = 3)
  flat <- tables
  dim(flat) <- c(1200, 7)
  for (rows in list(flat, rbind(tables[, 1, ], tables[, 2, ]))) {
    expect_refused(gof_test(tally_hands(rows)), "not independent")
    expect_refused(audit_deals(rows), "stand apart")
  }
  expect_equal(sum(gof_test(tally_hands(tables[, 2, ]))$observed), 300)
  expect_identical(showdown(tables[1, , ]), which(showdown(tables)[1, ]))
})

test_that("joined rows keep their deck, their groups and their labels", {
  wild <- deal_hands(50, rules = "deuces_wild", seed = 1)
  expect_identical(classify_hands(cbind(wild[, 1:2], wild[, 3:5])), classify_hands(wild))
  expect_identical(classify_hands(lapply(1:50, function(i) wild[i, ])), classify_hands(wild))
  frame <- data.frame(deal = rep(1:25, each = 2), seat = 1:2, card = I(card_names(
    matrix(aperm(deal_hands(25, players = 2, seed = 1), c(2, 1, 3)), 50)
  )))
  hands <- read_hands(frame, group = "deal", by = "seat")
  audit <- audit_deals(rbind(hands[1:20, ], hands[21:50, ]))
  expect_identical(audit[c("shuffles", "parts")], audit_deals(hands)[c("shuffles", "parts")])
})

test_that("gzip that was cut short is refused through an open connection too", {
  writer <- gzfile(path <- tempfile(), "w")
  writeLines(apply(card_names(deal_hands(5000, seed = 1)), 1, paste, collapse = " "), writer)
  close(writer)
  writeBin(readBin(path, "raw", 9013), path)
  readers <- list(gzfile(path, "rt"), gzcon(file(path, "rb")))
  expect_refused(read_hands(readers[[1]]), "damaged")
  expect_refused(read_hands(readers[[2]]), "gzcon")
  for (reader in readers) close(reader)
})
