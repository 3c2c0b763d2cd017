#' Exact and simulated card probabilities
#'
#' Ask a question about cards, get its exact answer, check it by simulation, and test your own data.
#'
#' * To ask: [probability()], [exact_distribution()], [expected_value()] and [analyze_bet()].
#' * To see why: [explain_probability()], [explain_mean()] and [explain_count()].
#' * To simulate: [simulate_hands()] and [shuffle_decks()].
#' * To test: [gof_test()], [read_hands()], [read_histories()] and [audit_deals()].
#' * To judge hands: [classify_hands()], [showdown()] and [poker_rules()].
#' * For draw poker: [best_holds()], [analyze_paytable()] and [play_draw()].
#' * For Hold'em: [equity()], [describe_holding()] and [play_match()].
#' * To teach: [classroom()].
#'
#' @section Cards:
#' A card is a rank and a suit. The ranks are `2` to `9`, `T` or `10`, `J`, `Q`, `K` and `A`. The
#' suits are `s` (spades), `h` (hearts), `d` (diamonds) and `c` (clubs). You can write cards as:
#'
#' * letters, in either order and either case: `"Th"`, `"10h"`, `"H10"`;
#' * words: `"ace of spades"`, `"spades A"`, `"joker"`, and also in Chinese or Japanese;
#' * a rank with the symbol of its suit, or a Unicode playing card;
#' * numbers: 1 to 13 are the spades A, 2, ..., K. Then come the hearts (14 to 26), diamonds (27 to
#'   39) and clubs (40 to 52). The joker is 53. A card has the same number under all rules.
#'
#' One hand is a string, such as `"As Kd 10h"`, `"As,Kd,Th"` or `"AsKdTh"`, or a vector of cards.
#' Many hands are a vector of strings, or a matrix or data frame with a hand in each row.
#' `replicate()` puts a hand in each column, so its result needs `t()`.
#'
#' @section Errors:
#' Bad input signals a condition of class `showhand_error`, whose message names the cause. See
#' [translate()] for its fields.
#'
#' @seealso [distribution] for the most common result, and [knitting] for reports.
#' @section Lesson:
#' Start with `vignette("counting", package = "showhand")`. `vignette(package = "showhand")` lists
#' all the lessons.
#' @examples
#' sim <- simulate_hands(1e6, seed = 1)
#' plot(compare_distributions(sim))
#' @useDynLib showhand, .registration = TRUE, .fixes = "C_"
"_PACKAGE"
