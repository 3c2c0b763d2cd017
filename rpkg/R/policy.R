policy_columns <- c(
  "street", "board", "hand", "situation", "raise_to", "call_up_to", "odds", "note"
)

policy_of <- function(name, found, ...) {
  new_table(found[policy_columns], "showhand_policy",
    name = name, tightness = found$tightness, aggression = found$aggression,
    source = if (is.null(found[["source"]])) name else found[["source"]], ...
  )
}

# One that was saved with no record of its rows is checked against its source.
is_whole_policy <- function(policy) {
  if (is.null(attr(policy, "original"))) {
    attr(policy, "original") <- core("policy", policy = attr(policy, "source"))[policy_columns]
  }
  identical(original_places(policy), seq_len(nrow(policy)))
}

# The core plays the source, in which the order of the rows counts too.
policy_source <- function(policy) {
  if (inherits(policy, "showhand_policy") && is_whole_policy(policy)) {
    return(attr(policy, "source"))
  }
  if (is.data.frame(policy) && any(policy_columns %in% names(policy))) {
    refuse_as("policy.edited_frame")
  }
  if (!is.character(policy) || length(policy) != 1) {
    refuse_as("policy.wrong_type", type = class(policy)[1])
  }
  if (nzchar(policy)) policy else " "
}

policy_name <- function(policy) {
  if (is.character(policy)) policy else attr(policy, "name", exact = TRUE)
}

#' Policies for limit Hold'em
#'
#' A *policy* is a strategy for limit Hold'em, written as a table. These functions give the built-in
#' ones, and read and write your own.
#'
#' To change a policy, write it, edit the file and read it again. A data frame that was edited or
#' sorted in R is refused. `read_policy()` warns of rows that can never apply, and of situations
#' that no row covers. `write_policy()` replaces a file only once the new one is whole.
#'
#' The built-in policies are:
#'
#' * `"default"`, which is balanced for two players, so that it is hard to exploit. It is not an
#'   exact equilibrium, and does not adapt to its opponent.
#' * `"outline"`, the rows of `"default"` before balancing. It raises with the best possible hand,
#'   and otherwise calls.
#' * `"classic"`, a smaller table that was tuned against simple opponents, and is easy to exploit.
#' * `"blank"`, the rows of `"classic"` before tuning. Each of them calls.
#' * `"always_call"` and `"always_raise"`.
#' * `"random"`, which takes any legal action, but never folds where it can check.
#' * `"threshold"`, which estimates its equity against random hands. It raises if that is high, and
#'   calls if the pot odds pay.
#'
#' With an `aggression` of 0.3, 30% of the hands raise one bet further. With a `tightness` of 0.3,
#' 30% call one bet less. Negative values do the reverse.
#'
#' @inheritSection decide The game
#'
#' @section Policy files:
#' A file is CSV. Its first line names the format, and a header comes before the rows:
#'
#' ```
#' showhand_policy,3
#' street,board,hand,situation,raise_to,call_up_to,odds,note
#' preflop,*,TT+ AQs+ AKo,*,400,400,0,premium hands
#' flop|turn,two_tone,top_pair|overpair,two_players,200,400,0,
#' *,*,*,*,0,0,0,check or fold
#' ```
#'
#' The first row that applies decides. With no such row, the player checks or folds. Four cells say
#' when a row applies. In them, `*` means any, a space means "and", and `|` means "or" between words
#' of one kind.
#'
#' * `street` is `preflop`, `flop`, `turn`, `river` or `postflop` (the last three).
#' * `board` has the classes of board of [describe_holding()], and `A_high` to `2_high`.
#'   `four_straight` means four of the five ranks of a straight, and `no_four_straight` the
#'   opposite.
#' * `hand` is a [hand_range()] before the flop. Later it has the made hands and draws of
#'   [describe_holding()], `no_flush_draw`, `no_straight_draw`, and the words below.
#' * `situation` has the words of [limit_situations()]. `mix_10` to `mix_90` let a row take only
#'   that percentage of its hands. So `mix_30` above `mix_80` takes 30%, and leaves 50% to the
#'   second row.
#'
#' These words say what a hand is worth:
#'
#' * `top_kicker`, `good_kicker`, `weak_kicker` and `no_kicker` are the class of its kicker.
#' * `nuts` means that no two unseen cards make a better hand now, and `not_nuts` the opposite.
#' * `board_plays` means that on the river the hand is no better than the board, and `hole_plays`
#'   the opposite.
#' * `top_rank`, `good_rank` and `weak_rank` grade a flush (0, 1 to 3, or more unseen cards of the
#'   suit are higher), a straight (0, 1 or more higher straights are possible) or a middle pair (1,
#'   2 or 3 ranks of the board are higher). Other hands have `no_rank`.
#' * `ace_high`, `king_high`, `queen_high` and `no_high_card` name the higher hole card of a hand
#'   that has made nothing.
#'
#' Three numbers then choose the action:
#'
#' * `raise_to`: bet or raise, if the round's bet is then at most this.
#' * `call_up_to`: otherwise call, if the amount to add is at most this.
#' * `odds`: 0 does nothing more. From 1 to 99, call one bet beyond `call_up_to` if the pot odds are
#'   at least this. From 100, call while the round's bet is at most this.
#'
#' @param name One of the built-in policies below, or a policy whose `tightness` or `aggression` to
#'   change.
#' @param tightness,aggression From -1 to 1, the share of hands that call a bet less, and that raise
#'   a bet further.
#' @param policy A policy, or the name of one.
#' @inheritParams read_hands
#' @return A policy is a data frame with the columns of its file. One that was read has the
#'   attributes `idle_lines`, the rows that can never apply, and `gaps`, the situations that are not
#'   covered. `plot()` draws its first action heads-up with each starting hand: the shares of that
#'   hand's combinations that raise, call and fold.
#' @seealso [decide()] for one action, [play_match()] to compare policies, [tune_policy()] and
#'   [balance_policy()] to improve one, and [exploitability()].
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` tests a strategy.
#' @examples
#' path <- tempfile(fileext = ".csv")
#' write_policy(limit_policy(tightness = 0.5), path)
#' head(read_policy(path))
#' @export
limit_policy <- function(name = "default", tightness = NULL, aggression = NULL) {
  source <- policy_source(name)
  found <- core("policy", policy = source, tightness = tightness, aggression = aggression)
  policy_of(policy_name(name), found)
}

#' @rdname limit_policy
#' @export
read_policy <- function(path, encoding = NULL) {
  arguments <- file_arguments(path, encoding)
  found <- core("read_policy", with = arguments)
  if (nzchar(found$warning)) {
    phrase <- found$warning_phrase
    warning(warningCondition(found$warning, phrase = phrase, class = "showhand_warning"))
  }
  policy_of(sub("(.)[.][^.]*$", "\\1", arguments$name), found,
    idle_lines = setdiff(found$idle_lines, 0), gaps = strsplit(found$gaps, "\n", fixed = TRUE)[[1]],
    phrases = list(gaps = strsplit(found$gaps_phrase, "\n", fixed = TRUE)[[1]])
  )
}

#' @rdname limit_policy
#' @export
write_policy <- function(policy, path) {
  bytes <- charToRaw(core("format_policy", policy = policy_source(policy))$text)
  if (!is.character(path) || length(path) != 1 || is.na(path)) refuse_as("policy.one_path")
  target <- normalizePath(path, mustWork = FALSE)
  if (!dir.exists(dirname(target))) refuse_as("policy.no_folder", folder = dirname(target))
  if (file.exists(target) && (dir.exists(target) || file.access(target, 2) != 0)) {
    refuse_as("policy.not_replaceable", file = path)
  }
  draft <- tempfile(".policy-", dirname(target))
  on.exit(unlink(draft))
  fail <- function(cause) {
    refuse_as("policy.not_written", file = path, why = conditionMessage(cause))
  }
  tryCatch(warning = fail, {
    writeBin(bytes, draft)
    if (file.exists(target)) Sys.chmod(draft, file.mode(target), use_umask = FALSE)
    file.rename(draft, target)
  })
  invisible(policy)
}

facts_of_policy <- function(x) {
  gain <- attr(x, "gain")
  own <- c("name", "tightness", "aggression", "seed", if (is_whole_policy(x)) "source")
  c(columns_and_attributes(x, own), list(gain = if (!is.null(gain)) facts_of_gain(gain)))
}
