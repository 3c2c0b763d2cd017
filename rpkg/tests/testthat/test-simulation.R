test_that("the exact table is the published one", {
  published <- c(40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540)
  expect_equal(exact_distribution()$count, published)
  expect_identical(enumerate_hands(), exact_distribution())
})

test_that("counts beyond 2^53 keep their digits", {
  huge <- exact_distribution(9, poker_rules(decks = 8))
  expect_equal(as.numeric(huge$digits), huge$count)
  expect_null(exact_distribution(20)$digits)
})

test_that("dealt hands are the simulated ones", {
  dealt <- deal_hands(1e5, 7, "short_deck", known = "As", seed = 3)
  simulated <- simulate_hands(1e5, 7, "short_deck", known = "As", seed = 3)
  expect_equal(tally_hands(dealt, "short_deck")$count, simulated$count)
})

test_that("set.seed works, and the seed is recorded", {
  set.seed(1)
  first <- simulate_hands(1000)
  set.seed(1)
  expect_identical(simulate_hands(1000), first)
  expect_identical(simulate_hands(1000, seed = attr(first, "seed")), first)
  expect_false(identical(simulate_hands(1000), first))
})

test_that("shards from forked workers add up", {
  skip_on_os("windows")
  whole <- simulate_hands(2e6, seed = 5)
  shard <- function(i) simulate_hands(1e6, seed = 5, skip = 1e6 * i)
  expect_identical(Reduce(`+`, parallel::mclapply(1:0, shard, mc.cores = 2)), whole)
  expect_refused(whole + shard(1), "overlap")
  expect_refused(whole + simulate_hands(1, 7), "cards differs")
})

test_that("bad arguments are named", {
  expect_refused(simulate_hands(-1), "not -1")
  expect_refused(simulate_hands(2.5), "not 2.5")
  expect_refused(simulate_hands(NA), "n is missing")
  expect_refused(simulate_hands("10"), 'not the text "10"')
  expect_refused(simulate_hands(1:2), "not 2 values")
  expect_refused(deal_hands(1e15), "memory")
})

test_that("a jump out of a long call stops its workers", {
  expect_error(
    {
      setTimeLimit(elapsed = 0.3, transient = TRUE)
      simulate_hands(1e15)
    },
    "time limit"
  )
  setTimeLimit()
  expect_equal(sum(simulate_hands(1e6)$count), 1e6)
})

test_that("a part of a distribution is a plain data frame", {
  exact <- exact_distribution()
  expect_identical(class(exact[1:2, ]), "data.frame")
  expect_identical(unserialize(serialize(exact, NULL)), exact)
  exact$count[1] <- 0
  expect_identical(class(exact), "data.frame")
})

# Leaves a worker that still owes the reply to a call.
interrupt_a_call <- function(cluster, fails) {
  work <- function(master, fails) {
    tools::pskill(master, tools::SIGINT)
    Sys.sleep(0.3)
    if (fails) stop("an old error") else showhand::simulate_hands(5, seed = 9)
  }
  environment(work) <- baseenv()
  call_worker <- function() parallel::clusterCall(cluster[1], work, Sys.getpid(), fails)
  expect_s3_class(tryCatch(call_worker(), interrupt = identity), "interrupt")
}

test_that("a socket cluster gives the counts of one machine", {
  cluster <- parallel::makeCluster(2)
  on.exit(parallel::stopCluster(cluster))
  table <- list(cards = 2, players = 3, shared = 1, of = ~ highest(hearts), given = ~ aces > 0)
  die <- card_deck(1:6, 1, replace = TRUE)
  dice <- list(cards = 4, deck = die, of = list(six = ~ sixes > 0))
  asked <- list(list(known = "As", rules = "joker", skip = 7), list(rng = "taus2"), table, dice)
  for (options in asked) {
    if (.Platform$OS.type == "unix") interrupt_a_call(cluster, fails = length(options) == 1)
    expect_identical(
      do.call(simulate_hands, c(300001, seed = 1, options, list(cluster = cluster))),
      do.call(simulate_hands, c(300001, seed = 1, options))
    )
  }
  expect_refused(simulate_hands(10, 30, cluster = cluster), "30")
  expect_refused(simulate_hands(10, cluster = 2), "makeCluster")
})
