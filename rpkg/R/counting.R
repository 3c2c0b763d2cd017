question <- function(cards, rules, known, dead) {
  c(list(cards = cards, known = as_cards(known), dead = as_cards(dead)), rule_arguments(rules))
}

#' The exact distribution of hands
#'
#' `exact_distribution()` counts the hands without visiting them. `enumerate_hands()` visits every
#' one, up to 200 billion.
#'
#' @param cards The size of a hand, with the known cards: 5 to 9 under any rules, and up to 20 from
#'   one deck with no wild cards. A hand plays its best five.
#' @param rules From [poker_rules()], or the name of a preset.
#' @param known Cards that every hand holds.
#' @param dead Cards that are out of the deck.
#' @param threads By default the option `showhand.threads`, or 2. It never changes the result.
#' @param progress Whether to show a progress bar; by default, in long interactive runs.
#' @return A [distribution].
#' @examples
#' exact_distribution()
#' exact_distribution(7, known = "As Ah")
#' enumerate_hands(rules = "hong_kong")
#' @export
exact_distribution <- function(cards = 5, rules = "standard", known = NULL, dead = NULL) {
  distribution_of("exact", core("count", with = question(cards, rules, known, dead)), rules)
}

#' @rdname exact_distribution
#' @export
enumerate_hands <- function(cards = 5, rules = "standard", known = NULL, dead = NULL,
                            threads = NULL, progress = NULL) {
  asked <- question(cards, rules, known, dead)
  found <- core("enumerate", threads = threads, with = asked, progress = progress)
  distribution_of("exact", found, rules)
}

simulate_on <- function(cluster, plan, options) {
  if (!inherits(cluster, "cluster")) {
    refuse("cluster must come from parallel::makeCluster(), not ", class(cluster)[1])
  }
  deal <- function(n, skip, ...) showhand::simulate_hands(n, skip = skip, ...)
  environment(deal) <- baseenv() # or this call's variables would travel with it
  shards <- tryCatch(
    parallel::clusterMap(cluster, deal, plan$sizes, plan$skips,
      MoreArgs = options, .scheduling = "dynamic"
    ),
    error = function(cause) refuse("the cluster failed: ", conditionMessage(cause))
  )
  Reduce(`+`, shards)
}

#' Deal hands at random
#'
#' `simulate_hands()` tallies the hands, and `deal_hands()` gives the very same ones: the known
#' cards first, and the others in random order. A hand that is only dealt may have 1 to 56 cards.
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
#' @return A [distribution], or an `n` by `cards` matrix of card numbers.
#' @examples
#' simulate_hands(1e6, seed = 1)
#' card_names(deal_hands(3, seed = 1))
#' @export
simulate_hands <- function(n, cards = 5, rules = "standard", known = NULL, dead = NULL, seed = NULL,
                           skip = 0, threads = NULL, rng = NULL, shuffle = "fisher_yates",
                           passes = 1, carry_over = FALSE, cluster = NULL, progress = NULL) {
  shuffling <- list(shuffle = shuffle, passes = passes, carry_over = carry_over)
  asked <- c(question(cards, rules, known, dead), shuffling, seeding(seed))
  if (!is.null(cluster)) {
    plan <- core("split", n = n, skip = skip, threads = threads, rng = rng, with = asked)
    return(simulate_on(cluster, plan, c(shuffling, list(
      cards = cards, rules = rules, known = known, dead = dead, seed = plan$seed, rng = rng,
      threads = if (is.null(threads)) 1 else threads
    ))))
  }
  found <- core("simulate",
    n = n, skip = skip, threads = threads, rng = rng, with = asked, progress = progress
  )
  shard <- list2DF(c(found[c("seed", "skip", "n")], rng = toString(rng)))
  shuffling$passes <- as.double(passes)
  structure(distribution_of("simulated", found, rules, shard), shuffling = shuffling)
}

#' @rdname simulate_hands
#' @export
deal_hands <- function(n, cards = 5, rules = "standard", known = NULL, dead = NULL, seed = NULL,
                       skip = 0, threads = NULL, rng = NULL, shuffle = "fisher_yates", passes = 1,
                       carry_over = FALSE, progress = NULL) {
  shuffling <- list(shuffle = shuffle, passes = passes, carry_over = carry_over)
  asked <- c(question(cards, rules, known, dead), shuffling, seeding(seed))
  found <- core("deal",
    n = n, skip = skip, threads = threads, rng = rng, with = asked, progress = progress
  )
  hands_of(found, seed)
}

hands_of <- function(found, seed) {
  if (is.null(seed)) structure(found$hands, seed = found$seed) else found$hands
}

#' The distribution of given hands
#'
#' @param hands One hand or many, as in [showhand-package].
#' @inheritParams exact_distribution
#' @return A [distribution].
#' @examples
#' tally_hands(c("As Ah Kd Kc 2s", "2s 2h 3d 3c 4s"))
#' @export
tally_hands <- function(hands, rules = "standard", threads = NULL, progress = NULL) {
  distribution_of("recorded", judge("tally", hands, rules, threads, progress), rules)
}
