#' The exact distribution of hands
#'
#' `exact_distribution()` counts the hands without visiting them. `enumerate_hands()` visits every
#' one, up to 200 billion.
#'
#' A hand is a set of cards, and all hands are equally likely. So a probability is a count divided
#' by the number of all hands, which is `choose(52, 5)`, or 2,598,960, for five cards of one deck.
#' Copies of a card count as different cards. If the question looks at the order of the cards, or
#' the deck replaces them, sequences are counted in place of sets. With weights, stages or `until`,
#' the counts are only in proportion to the probabilities.
#'
#' By default, hands are counted by their poker category, which is that of their best five cards
#' (see [classify_hands()]). With `of`, they are counted by the value of any question, such as
#' `~ aces` or `~ pattern(suit)`. [probability()] describes the language of questions.
#'
#' `known`, `dead` and `given` make the distribution conditional. With `cards = 7` and
#' `known = "As Ah"`, five more cards are drawn from the other 50. `known` names particular cards,
#' while `given = ~ aces >= 2` allows any two aces or more.
#'
#' Both functions give the same counts. `exact_distribution()` groups the cards that the question
#' cannot tell apart, which is usually much faster. `enumerate_hands()` is an independent check. A
#' count that would take too long is refused; [simulate_hands()] can then estimate it.
#'
#' @inheritSection probability Several players
#'
#' @param cards The size of a hand, with the known cards; at a table, each player's own. The
#'   default is 5, but shared cards need the number. For the poker category it is 5 to 9 under any
#'   rules, and up to 20 from one deck with no wild cards. From a source it is the number of draws,
#'   and 1 by default.
#' @param rules From [poker_rules()], or the name of a preset. By default, those that the
#'   hands carry, if any are given (see [deals]), and otherwise the standard ones.
#' @param known Cards that every hand holds; at a table, the first player's.
#' @param dead Cards that are out of the deck.
#' @param of What to count: a question as in [probability()]. By default, the poker category. With a
#'   named list of events, a hand goes to the first that holds, or else to `"other"`. Two questions
#'   in a list with no names make a joint table.
#' @param given An event. Only the hands for which it holds are counted.
#' @param players How many are dealt `cards` each.
#' @param board Shared cards that are known.
#' @param shared How many cards belong to every player's hand; by default, those of `board`.
#' @param game A poker game such as `"holdem"`, `"omaha"` or `"razz"`, which sets `cards` and
#'   `shared` and how hands are ranked. [showdown()] lists the games.
#' @param deck An [urn()], a [die()], a [coin()], [stages()] or a [card_deck()], in place of
#'   `rules`.
#' @param until An event, such as `~ aces == 1`. The draws go on until it first holds, in place of a
#'   fixed number. A rule that may never stop is refused.
#' @param threads By default the option `showhand.threads`, or 2. It never changes the result.
#' @param progress Whether to show a progress bar; by default, in long interactive runs.
#' @return A [distribution]: a data frame with a row for each `category` or value, its exact `count`
#'   and its `probability`.
#' @seealso [probability()] for one event, [explain_count()] for the formulas, [expected_value()],
#'   [simulate_hands()].
#' @section Lesson:
#' `vignette("counting", package = "showhand")` derives the counts of poker hands.
#' `vignette("expectation", package = "showhand")` counts other things.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Section 3.2,
#' Combinations.
#' @examples
#' exact_distribution()
#' exact_distribution(7, known = "As Ah")
#' exact_distribution(13, of = ~ pattern(suit))
#' exact_distribution(2, of = list(~ min(value), ~ max(value)), deck = die())
#' enumerate_hands(rules = "hong_kong")
#' @export
exact_distribution <- function(cards = NULL, rules = NULL, known = NULL, dead = NULL, of = NULL,
                               given = NULL, players = NULL, board = NULL, shared = NULL,
                               deck = NULL, threads = NULL, progress = NULL, until = NULL,
                               game = NULL) {
  found <- core("count", threads = threads, with = own_question(), progress = progress)
  distribution_of("exact", found, rules, deck = deck)
}

#' @rdname exact_distribution
#' @export
enumerate_hands <- function(cards = NULL, rules = NULL, known = NULL, dead = NULL, threads = NULL,
                            progress = NULL, of = NULL, given = NULL, players = NULL, board = NULL,
                            shared = NULL, deck = NULL, until = NULL, game = NULL) {
  found <- core("enumerate", threads = threads, with = own_question(), progress = progress)
  distribution_of("exact", found, rules, deck = deck)
}

#' Deal hands at random
#'
#' `simulate_hands()` tallies the hands, and `deal_hands()` gives the very same ones: the known
#' cards first, and the others in random order. With `given`, the hands that meet it are counted,
#' and the attribute `dealt` is `n`.
#'
#' Each hand comes from its own shuffle, so by default the hands are independent, and all are
#' equally likely. A proportion from `n` hands has the standard error `sqrt(p * (1 - p) / n)`, where
#' `p` is the true probability. So 100 times as many hands give one more correct digit.
#'
#' The hands of a seed are numbered, and a short run is the beginning of every longer one. A *shard*
#' is a part of a run: `n = 600, skip = 400` gives hands 401 to 1000. Shards add up with `+` to
#' exactly the whole run. The number of threads or machines never changes the result. If you give no
#' seed, `set.seed()` makes the run repeatable.
#'
#' `shuffle`, `passes`, `carry_over` and `rng` are for studying bad dealing. [shuffle_decks()]
#' defines each shuffle. With `rng` or `carry_over`, the hands come one after another on one thread,
#' and `skip` has to deal those that it passes over.
#'
#' @inheritSection probability Several players
#'
#' @param n The number of hands.
#' @param seed 0 to 2^53 - 1. It gives the same hands in Python and C, on any machine. By default
#'   one is drawn from R's generator, and recorded in the attribute `seed`.
#' @param skip Hands of the seed to pass over, so that shards add up to the single run.
#' @param rng A GSL generator, such as `"mt19937"`, in place of the fast default.
#' @param shuffle `"fisher_yates"`, or one to study: `"naive"`, `"sattolo"`, `"riffle"` or
#'   `"overhand"`.
#' @param passes How often the deck is shuffled each time.
#' @param carry_over Whether each shuffle starts from the last order, not from a sorted deck.
#' @param cluster From [parallel::makeCluster()], to deal the hands in shards. Each then has one
#'   thread by default.
#' @inheritParams exact_distribution
#' @return `simulate_hands()` gives a [distribution]: a data frame with a row for each `category`,
#'   its `count`, and its proportion as `probability`.
#'
#' `deal_hands()` gives an `n` by `cards` matrix of card numbers, which [card_names()] turns into
#' text. With `players` or shared cards, it is an array of deals by players by cards, in which each
#' hand ends with the shared ones. From a source it has the items as they are, such as 3 or `"red"`.
#' Where the number of draws varies, the shorter rows end in `NA`.
#' @seealso [exact_distribution()] for the true probabilities, [compare_distributions()] to test the
#'   result against them, and [tally_hands()] to count dealt hands.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` compares a simulation with the theory.
#' @references
#' Lemire, D. (2018). Fast random integer generation in an interval. arXiv:1805.10941.
#' @examples
#' simulate_hands(1e6, seed = 1)
#' simulate_hands(1e5, 2, players = 6, shared = 5, of = ~ highest(category), seed = 1)
#' card_names(deal_hands(3, seed = 1))
#' @export
simulate_hands <- function(n, cards = NULL, rules = NULL, known = NULL, dead = NULL, seed = NULL,
                           skip = 0, threads = NULL, rng = NULL, shuffle = "fisher_yates",
                           passes = 1, carry_over = FALSE, cluster = NULL, progress = NULL,
                           of = NULL, given = NULL, players = NULL, board = NULL, shared = NULL,
                           deck = NULL, until = NULL, game = NULL) {
  shuffling <- list(shuffle = shuffle, passes = passes, carry_over = carry_over)
  found <- core(if (is.null(cluster)) "simulate" else "split",
    n = n, skip = skip, threads = threads, rng = rng,
    with = c(own_question(), shuffling, seeding(seed)), progress = progress
  )
  if (!is.null(cluster)) found$n <- 0
  shard <- list2DF(c(found[c("seed", "skip", "n")], rng = toString(rng)))
  shuffling$passes <- as.double(passes)
  run <- structure(distribution_of("simulated", found, rules, shard, deck), shuffling = shuffling)
  if (is.null(cluster)) run else simulate_on(cluster, found, run, threads)
}

#' @rdname simulate_hands
#' @export
deal_hands <- function(n, cards = NULL, rules = NULL, known = NULL, dead = NULL, seed = NULL,
                       skip = 0, threads = NULL, rng = NULL, shuffle = "fisher_yates", passes = 1,
                       carry_over = FALSE, progress = NULL, players = NULL, board = NULL,
                       shared = NULL, deck = NULL, until = NULL, game = NULL) {
  found <- core("deal",
    n = n, skip = skip, threads = threads, rng = rng, shuffle = shuffle, passes = passes,
    carry_over = carry_over, with = c(own_question(), seeding(seed)), progress = progress
  )
  deals_of(found, seed, by_player = !is.null(players) || found$shared > 0)
}

deals_of <- function(found, seed, by_player = FALSE) {
  hands <- items_in(found)
  if (by_player) hands <- aperm(array(hands, c(found$players, found$n, ncol(hands))), c(2, 1, 3))
  new_deals(hands, dealt_experiment(found), seed = if (is.null(seed)) found$seed)
}
