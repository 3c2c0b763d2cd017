test_that("Jacks or Better returns what is published", {
  analysis <- analyze_paytable("jacks_or_better")
  expect_equal(c(analysis$numerator, analysis$denominator), c("19842315923796", "19933230517200"))
  expect_gt(count_marks(plot(analysis)), 5)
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
  expect_gt(count_marks(plot(odds)), 20)
})
