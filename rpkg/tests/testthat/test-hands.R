texts <- rbind(c("2s", "4s", "6s", "8s", "Ts"), c("Ah", "Ad", "2c", "5c", "9d"))
numbers <- rbind(c(2, 4, 6, 8, 10), c(14, 27, 41, 44, 35))

test_that("hands come in any container", {
  containers <- list(
    texts, numbers, `storage.mode<-`(numbers, "integer"), `storage.mode<-`(numbers, "raw"),
    as.data.frame(texts, stringsAsFactors = TRUE), as.data.frame(numbers),
    apply(texts, 1, toString), factor(apply(texts, 1, toString)), asplit(numbers, 1),
    list(texts[1, ], texts[2, ])
  )
  for (hands in containers) {
    expect_equal(as.character(classify_hands(hands)), c("flush", "one_pair"))
  }
  expect_equal(card_numbers(texts), numbers)
  expect_equal(card_names(numbers), texts)
})

test_that("one hand is a string or a vector", {
  for (hand in list(texts[1, ], numbers[1, ], "2s4s6s8s10s", "\u26602 4\u2660 6s 8s Ts")) {
    expect_equal(best_five(hand), rev(texts[1, ]))
  }
  expect_equal(levels(classify_hands(character())), exact_distribution()$category)
})

test_that("a bad hand is named with its row", {
  expect_refused(classify_hands(rbind(1:5, c(1, 2, 3, 4, 4))), 'row 2: "4s" appears twice')
  expect_refused(classify_hands(rbind(1:5, 0:4)), "row 2: 0 is not a card")
  expect_refused(classify_hands(rbind(1:5, c(1:4, NA))), "row 2: a card is missing")
  expect_refused(classify_hands(replace(texts, 2, NA)), "row 2: a card is missing")
  expect_refused(classify_hands(list(1:5, 1:4)), "row 2: this hand has 4 cards")
  expect_refused(classify_hands(matrix(TRUE, 2, 5)), "not logical")
  expect_refused(classify_hands(mean), "not closure")
})

test_that("showdowns count players from one, for one deal or many", {
  expect_equal(showdown(c("5d Ah", "Qc 7d"), board = "Qd Jd 9d Kc 6d"), 2)
  deals <- deal_hands(50, 11, seed = 1)
  holes <- array(deals[, 1:6], c(50, 3, 2))
  singly <- lapply(1:50, function(i) showdown(holes[i, , ], deals[i, 7:11]))
  expect_equal(apply(showdown(holes, deals[, 7:11]), 1, which, simplify = FALSE), singly)
})

test_that("rules have one spelling", {
  expect_identical(poker_rules(wild = 2), poker_rules("deuces_wild"))
  expect_identical(poker_rules("hong_kong", lowest_rank = 6)$lowest_rank, "6")
  expect_refused(poker_rules(bug = NA), "bug must be true or false")
  expect_output(print(poker_rules("hong_kong")), "spades > hearts > clubs > diamonds")
})
