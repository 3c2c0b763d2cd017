test_that("Jacks or Better returns what is published", {
  analysis <- analyze_paytable("jacks_or_better")
  expect_equal(c(analysis$numerator, analysis$denominator), c("19842315923796", "19933230517200"))
  expect_equal(analysis$variance, 19.51, tolerance = 5e-4)
  expect_equal(analysis$shares, analysis$distribution$probability * analysis$table$pays)
  expect_equal(analysis$no_draw$distribution$count[1:3], c(4, 36, 624))
  expect_gt(gof_test(simulate_play(1e6, "jacks_or_better", seed = 1), pool = 5)$p.value, 0.001)
})

test_that("a hold returns its draws times their pays", {
  table <- paytable(pays = list(flush = 9))
  best <- best_holds("As Ks Qs Js Jd", table)[1, ]
  draws <- draw_distribution("As Ks Qs Js Jd", best$cards)
  expect_equal(best$expected_return, sum(draws$probability * table$pays) / 2)
  expect_refused(draw_distribution("As Ks Qs Js Jd", "2c"), '"2c" is not in the hand')
})

test_that("a game replays, also after being saved", {
  game <- draw_game(seed = 1)
  expect_refused(game$draw(NULL), "deal first")
  hand <- game$deal()
  copy <- unserialize(serialize(game, NULL))
  expect_identical(copy$replace(hand[1:2]), game$draw(hand[3:5]))
  expect_equal(game$summary()[["net"]], game$score - 20)
})

test_that("the console asks again, and ends with its input", {
  input <- textConnection(c("x", "h", "1 2"))
  before <- options(showhand.input = input)
  expect_output(play_draw(draw_game(seed = 1)), "Rounds played: 1")
  options(before)
  close(input)
})

test_that("the bankroll's chances add up", {
  odds <- bankroll_odds(goal = 40)
  expect_equal(c(odds$ruin + odds$success, sum(odds$scores)), c(1, 1))
  expect_output(print(odds), sprintf("ruin %.6f, the goal %.6f", odds$ruin, 1 - odds$ruin))
  levels <- c(0.05, 0.25, 0.5, 0.75, 0.95)
  expect_equal(unname(odds$bands[101, ]), findInterval(levels, cumsum(odds$scores)))
  expect_equal(as.data.frame(odds)$median, odds$bands[, "50"])
})

test_that("a game's summary splits its points", {
  game <- draw_game(seed = 1)
  expect_equal(game$summary(), c(rounds = 0, net = 0, edge = 0, mistakes = 0, luck = 0))
  hand <- game$deal()
  holds <- best_holds(hand)
  cost <- 2 * (holds$expected_return[1] - holds$expected_return[holds$cards == hand[2]])
  expect_gt(cost, 0)
  expect_equal(game$draw(hand[2])$cost, cost)
  net <- game$score - 20
  edge <- 2 * (analyze_paytable()$expected_return - 1)
  luck <- net - edge + cost
  expect_equal(game$summary(), c(rounds = 1, net = net, edge = edge, mistakes = -cost, luck = luck))
})

test_that("a large stake needs no goal", {
  pays <- with(paytable("jacks_or_better"), setNames(25 * pays + (row == "flush"), row))
  table <- paytable("jacks_or_better", pays = pays, stake = 25)
  loss <- 25 * (1 - analyze_paytable(table)$expected_return)
  odds <- bankroll_odds(table, bankroll = 500, rounds = 1)
  expect_equal(odds$ruin, 1)
  expect_true(odds$expected_rounds * loss > 476 && odds$expected_rounds * loss < 500)
})

test_that("a hint is for the cards that are left, and video poker shuffles each round", {
  game <- draw_game(seed = 1)
  seen <- c(game$deal(), strsplit(game$draw(NULL)$hand, " ")[[1]], game$deal())
  pay_of <- function(held) {
    draws <- exact_distribution(known = held, dead = setdiff(seen, held))
    sum(draws$probability * game$table$pays)
  }
  pays <- sapply(0:31, function(mask) pay_of(game$hand[bitwAnd(mask, 2^(0:4)) > 0]))
  expect_equal(2 * game$hint()$expected_return, max(pays))
  expect_equal(game$draw(NULL)$cost, max(pays) - pays[1])
  machine <- draw_game("jacks_or_better", seed = 1)
  machine$draw(machine$deal())
  machine$deal()
  expect_equal(machine$cards_left, 47)
})
