#' The deck and the house rules
#'
#' A preset, with any of its options changed. Every `rules` argument takes the result, or the name
#' of a preset. Rules print in plain words.
#'
#' The standard rules have one deck of 52 cards and no wild cards, and suits never break a tie. A
#' *wild* card stands for whichever card makes the best hand. With one deck, it cannot repeat a card
#' in a flush. All jokers are wild, unless `bug` limits them.
#'
#' A hand counts as the best category that any five of its cards can make. Five cards that are not
#' wild have one category only: under any `order`, a full house is never two pair. See
#' [classify_hands()] for the categories.
#'
#' `order` may leave out two categories. Five of a kind then comes first, and the royal flush (ten
#' to ace of one suit) comes just above the straight flush.
#'
#' @section Presets:
#' * `"standard"`: as above.
#' * `"hong_kong"`: 28 cards, from the eight to the ace. Suits break ties by `"suit_last"`, in the
#'   order spades, hearts, clubs, diamonds.
#' * `"short_deck"`: 36 cards, from the six to the ace. A flush beats a full house.
#' * `"deuces_wild"`: the four twos are wild.
#' * `"joker"`: 53 cards, with one wild joker.
#'
#' @section Straights:
#' A *straight* is five ranks in a row. The *wheel* is the straight in which the ace stands below
#' the lowest rank: A-2-3-4-5, or A-6-7-8-9 in a short deck. No straight wraps around, so Q-K-A-2-3
#' is never one. `straights` says where the wheel ranks:
#'
#' * `"ace_low"`, the standard: it is the lowest straight.
#' * `"ace_second"`: it is the second best, after 10-J-Q-K-A.
#' * `"big_two"`, named after the card game Big Two: A-2-3-4-5 is the best straight, 2-3-4-5-6 the
#'   second, and 10-J-Q-K-A the third. The others follow as usual. The deck must have twos.
#' * `"no_wheel"`: it is not a straight.
#'
#' @section Ties:
#' Hands of one category are compared by their ranks. The *leading rank* is compared first: that of
#' the three cards in a full house, for example, or of the higher of two pairs. In the wheel it is
#' the top card of the run under `"ace_low"`, and otherwise the ace. `tie_break` says when suits
#' count:
#'
#' * `"none"`, the standard: never. Hands with equal ranks tie.
#' * `"suit_last"`: only if all the ranks are equal.
#' * `"suit_first"`: as soon as the leading ranks are equal, before the other cards.
#'
#' The suit that counts is the best one, by `suit_order`, among the cards of the leading rank.
#'
#' @param preset `"standard"`, `"hong_kong"`, `"short_deck"`, `"deuces_wild"`, `"joker"`, or other
#'   rules.
#' @param lowest_rank `"2"` to `"9"`; the deck runs from there to the ace.
#' @param decks 1 to 8. With several, a suited hand with a pair is a flush.
#' @param jokers 0 to 4 in all.
#' @param wild A rank or ranks that are wild.
#' @param bug Whether a joker is only partly wild: it fills a straight or a flush, and is otherwise
#'   an ace.
#' @param order The categories, best first.
#' @param straights `"ace_low"`, `"ace_second"`, `"big_two"` or `"no_wheel"`.
#' @param tie_break `"none"`, `"suit_last"` or `"suit_first"`.
#' @param suit_order The first letters of the four suits, best first, such as `"shcd"`.
#' @param royal Whether to count the royal flush by itself.
#' @return Rules: a list of these options.
#' @seealso [exact_distribution()] to count hands under the rules, [showdown()] to compare them, and
#'   [card_deck()] for decks that are not for poker.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` shows what a smaller deck and wild cards do to the
#' counts.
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
    refuse_as("argument.not_rules", value = class(rules)[1])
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
#' Gives the poker categories as people write them, in one of four languages.
#'
#' A category has a *name* for programs, such as `"full_house"`, and a *label* in each language. The
#' languages are English, Traditional Chinese, Simplified Chinese and Japanese. The translations are
#' model-made. Labels and usual synonyms, such as `"quads"`, are also understood on input.
#'
#' The rules decide which categories exist, and their order. Five of a kind needs wild cards or
#' several decks, and the royal flush needs `royal = TRUE` in [poker_rules()].
#'
#' @param language `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`.
#' @inheritParams exact_distribution
#' @return The labels, named by category, best first.
#' @seealso [classify_hands()] defines the categories. [translate()] words messages and derivations.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` counts the hands of each category.
#' @examples
#' category_labels(rules = "joker")
#' @export
category_labels <- function(language = "en", rules = "standard") {
  categories <- core("describe_rules", with = rule_arguments(rules))$categories
  stats::setNames(labels_of(categories, language), categories)
}
