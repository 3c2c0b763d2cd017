# The policies that decided last, and their images: each as the core has read it.
recent_policies <- new.env()

policy_image <- function(policy) {
  source <- policy_source(policy)
  place <- match(source, recent_policies$sources)
  if (!is.na(place)) {
    return(recent_policies$images[[place]])
  }
  image <- core("policy_image", policy = source)$image
  most_kept <- 16
  recent_policies$images <- utils::head(c(list(image), recent_policies$images), most_kept)
  recent_policies$sources <- utils::head(c(source, recent_policies$sources), most_kept)
  image
}

#' One decision, with its reason
#'
#' `decide()` gives what a policy does for the player who is next to act. `limit_situations()` lists
#' every betting situation, with its English name and its Japanese key.
#'
#' The policy classes the board and the hand as [describe_holding()] does, and the betting as a
#' *situation*. It then follows the first row of its table that fits them; see [limit_policy()].
#'
#' A history lists the actions as words, or as the letters `f` (fold), `c` (call or check) and `r`
#' (raise or bet). A `/` between rounds is optional, and is checked.
#'
#' A policy *mixes* if it takes an action with only a share of its hands. The cards and the
#' situation decide which, so the same turn always gets the same action.
#'
#' @section The game:
#' In limit Hold'em, each of 2 to 9 players has two cards, and five more are shared. There are four
#' rounds of betting, or *streets*: before the flop, and on the flop, turn and river. The *button*
#' is the dealer's seat. The next two seats must bet the *small blind* of 50 and the *big blind*
#' of 100. With two players (*heads-up*), the button has the small blind.
#'
#' A player may *fold* (give up), *call* (match the bet, or *check* if there is none), or *bet* or
#' *raise*. Each bet or raise is 100 in the first two rounds, and 200 in the last two. A round has
#' at most four bets, and nobody runs out of chips.
#'
#' The *pot odds* are the pot divided by the amount to call. Winnings are measured in *mbb*,
#' thousandths of a big blind, for each hand.
#'
#' @section Situations:
#' A situation has three words. The first is the number of players at the start of the round:
#' `two_players`, `three_players` or `four_plus_players`.
#'
#' Before the flop, the second is the seat: `small_blind`, `big_blind`, `button`, `cutoff` (the seat
#' before the button), `middle` (the two before that) or `early`. The third is the betting so far:
#' `unopened`, `limped` (only calls), `two_bets`, `three_bets` or `four_bets`.
#'
#' Later, the second word says who has the *initiative*, by making the last bet of the round before:
#'
#' * `no_raise`: nobody.
#' * `we_led`: this player, with the only raise before the flop, or later the only bet.
#' * `we_2bet`, `we_3bet` or `we_4bet`: this player, with the second, third or fourth bet.
#' * `they_led`, `they_2bet`, `they_3bet` or `they_4bet`: another player.
#'
#' The third word is the first of these that applies, and that `limit_situations()` lists with the
#' other two:
#'
#' * `continuation_bet`: the round's only bet is from the last seat, which has the initiative.
#' * `position_bet`: the same, but nobody has the initiative.
#' * `three_checks` or `two_checks`: there is no bet yet, and at least so many have checked. If
#'   another player has the initiative, they are among them.
#' * `second_bettor_checked` or `third_bettor_checked`: the only check so far is from the player who
#'   made that bet.
#' * `one_check`: as `two_checks`, with one.
#' * `unmarked`: anything else.
#'
#' @param hole Two cards.
#' @param board The cards that the history has reached, if any.
#' @param history All actions since the blinds, as `"rc/cr"` or as `"raise call / check bet"`.
#' @param seats From 2 to 9.
#' @param seed Matters only to `"random"` and `"threshold"`.
#' @inheritParams limit_policy
#' @return `decide()` gives a list with:
#' * the `action`, its `reason` in plain words, and the `rule` by which it follows from the numbers;
#' * its `frequency` at such a turn, which is below 1 where the policy mixes;
#' * the `street`, `board_class`, `hand_class`, `situation` and `situation_key`;
#' * the `seat`, from 1 at the left of the button, and the `pot`, `to_call` and `pot_odds`;
#' * the `row` that applied, if any, with its three `numbers`.
#'
#' `plot()` of a decision draws the pot beside the amount to call.
#'
#' `limit_situations()` gives a data frame of `street`, `name` and `key`.
#' @seealso [limit_policy()] for the policies, and [play_match()] to let them play.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` explains the game and pot odds.
#' @examples
#' decide("default", "As Ad", "Ah 7c 2d", "raise call / check")
#' @export
decide <- function(policy, hole, board = NULL, history = "", seats = 2, seed = 0) {
  found <- core("decide",
    image = policy_image(policy), hole = as_cards(hole), board = as_cards(board),
    history = as_list_text(history), seats = seats, seed = seed
  )
  phrases <- list(reason = found$reason_phrase, rule = found$rule_phrase)
  found[c("reason_phrase", "rule_phrase")] <- NULL
  attr(found, "phrases") <- phrases
  class(found) <- "showhand_decision"
  found
}

#' @rdname decide
#' @export
limit_situations <- function() {
  list2DF(core("situations"))
}

#' @export
as.data.frame.showhand_decision <- function(x, ..., language = NULL) {
  list2DF(ask_about("worded_table", "decision", facts_in(x), with = readers_of(x, language)))
}

facts_of_decision <- function(x) {
  unclass(x)
}
