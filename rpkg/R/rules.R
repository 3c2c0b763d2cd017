#' The deck and the house rules
#'
#' A preset, with any of its options changed. Every `rules` argument takes the result, or the name
#' of a preset. Rules print in plain words.
#'
#' @param preset `"standard"`, `"hong_kong"`, `"short_deck"`, `"deuces_wild"`, `"joker"`, or other
#'   rules.
#' @param lowest_rank `"2"` to `"9"`; the deck runs from there to the ace.
#' @param decks 1 to 8. With several, a suited hand with a pair is a flush.
#' @param jokers 0 to 4 in all.
#' @param wild A rank or ranks that are wild.
#' @param bug Whether jokers count only as aces, or to fill a straight or flush.
#' @param order The categories, best first.
#' @param straights `"ace_low"`, `"ace_second"`, `"big_two"` or `"no_wheel"`.
#' @param tie_break `"none"`, `"suit_last"` or `"suit_first"`.
#' @param suit_order Such as `"shcd"`, best first.
#' @param royal Whether to count the royal flush by itself.
#' @return Rules: a list of these options.
#' @examples
#' poker_rules("hong_kong")
#' exact_distribution(rules = poker_rules(jokers = 2))
#' @export
poker_rules <- function(preset = "standard", lowest_rank = NULL, decks = NULL, jokers = NULL,
                        wild = NULL, bug = NULL, order = NULL, straights = NULL, tie_break = NULL,
                        suit_order = NULL, royal = NULL) {
  changes <- list(
    lowest_rank = as_list_text(lowest_rank), decks = decks, jokers = jokers,
    wild = as_list_text(wild), bug = bug, order = as_list_text(order), straights = straights,
    tie_break = tie_break, suit_order = as_list_text(suit_order), royal = royal
  )
  # The core takes the first argument of a name.
  new_rules(core("rules", with = c(Filter(Negate(is.null), changes), rule_arguments(preset))))
}

new_rules <- function(found) {
  options <- found[setdiff(names(formals(poker_rules)), "preset")]
  options$bug <- options$bug != 0
  options$royal <- options$royal != 0
  structure(options, class = "showhand_rules")
}

rule_arguments <- function(rules) {
  if (inherits(rules, "showhand_rules")) {
    return(unclass(rules))
  }
  if (!is.character(rules)) {
    refuse("rules must come from poker_rules() or name a preset, not ", class(rules)[1])
  }
  list(preset = rules)
}

as_rules <- function(rules) {
  new_rules(core("rules", with = rule_arguments(rules)))
}

#' @export
format.showhand_rules <- function(x, ...) {
  strsplit(core("describe_rules", with = unclass(x))$words, "\n", fixed = TRUE)[[1]]
}

#' @export
print.showhand_rules <- function(x, ...) {
  writeLines(format(x))
  invisible(x)
}

#' Labels of the categories
#'
#' @param language `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`.
#' @inheritParams exact_distribution
#' @return The labels, named by category, best first.
#' @examples
#' category_labels(rules = "joker")
#' @export
category_labels <- function(language = "en", rules = "standard") {
  categories <- core("describe_rules", with = rule_arguments(rules))$categories
  stats::setNames(labels_of(categories, language), categories)
}
