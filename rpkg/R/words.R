# The catalogue of words, which the core keeps. A phrase is a code of it, with its values.

phrase_of <- function(.code, ...) {
  as_text <- function(value) if (is.character(value)) value else format(value, scientific = FALSE)
  values <- vapply(list(...), as_text, "")
  named <- if (length(values)) list(names = as.character(names(values)), values = unname(values))
  core("phrase", code = .code, with = named, progress = FALSE)$phrase
}

word_phrases <- function(phrases, language, advice = TRUE) {
  asked <- list(phrases = as.character(phrases), language = language, advice = advice)
  core("word", with = asked, progress = FALSE)$texts
}

# An entry in a language, with its values given by name.
word <- function(.code, ..., language = "en") {
  word_phrases(phrase_of(.code, ...), language)
}

# Categories in a language. Other names stay as they are.
labels_of <- function(names, language) {
  core("labels", names = cell_names(names), language = language)$labels
}

# A list from the core as a result, with the phrases of its fields set apart.
with_phrases <- function(found, class) {
  is_phrase <- endsWith(names(found), "_phrase")
  phrases <- stats::setNames(found[is_phrase], sub("_phrase$", "", names(found)[is_phrase]))
  structure(found[!is_phrase], phrases = phrases, class = class)
}

values_of <- function(phrase) {
  found <- core("phrase_values", phrase = phrase, progress = FALSE)
  stats::setNames(as.list(found$values), found$names)[!duplicated(found$names)]
}

# In these, `worded` words phrases. What has no phrase stays as it is.
translate_error <- function(x, worded) {
  phrase <- x[["phrase"]]
  if (is.null(phrase)) conditionMessage(x) else worded(phrase)
}

# A field is an element of a list, or an attribute of a table.
translate_fields <- function(x, worded) {
  phrases <- attr(x, "phrases", exact = TRUE)
  texts <- lapply(phrases, worded)
  if (inherits(x, "showhand_probability")) {
    return(new_number(replace(fields_of(x), names(texts), texts), class(x), phrases = phrases))
  }
  if (is.data.frame(x)) do.call(structure, c(list(x), texts)) else replace(x, names(texts), texts)
}

translate_audit <- function(x, worded) {
  phrases <- attr(x, "phrases")
  x$tests$label <- worded(core("test_labels", tests = x$tests$test)$phrases)
  if (is.null(phrases)) {
    return(x)
  }
  x$verdict <- worded(phrases$verdict)
  x$notes <- lines_of(worded(phrases$notes))
  if (!is.null(phrases$reading)) x$reading <- lines_of(worded(phrases$reading))
  x$tests$finding <- worded(phrases$findings)
  x$cells$label <- worded(phrases$cells)
  x
}

#' Messages and reasoning in another language
#'
#' Words an error or a result again, in English or Traditional Chinese. Nothing is computed again.
#'
#' An error of class `showhand_error` has a `code`, such as `"card.twice"`, and its `values` as a
#' list of text. They include its place: the `file` and `line`, or the `character` of a question.
#'
#' The names of columns and the description of rules stay in English.
#'
#' In a program, test an error's code and not its message, since the wording may change. The Chinese
#' is model-made.
#'
#' @param x An error, or any result.
#' @param language `"en"` or `"zh-TW"`. In `"zh-CN"` and `"ja"`, only the categories have words.
#' @param advice Whether to keep the remarks that only help a programmer, such as which argument to
#'   set.
#' @return For an error, its message. Otherwise `x`, which then prints in that language. The `tests`
#'   of an audit gain a `label`, which says what each test is about.
#' @seealso [category_labels()] for the names of hands. [describe_hand()] and the plots take
#'   `language` themselves.
#' @section Lesson:
#' `vignette("counting", package = "showhand")` has derivations that you can translate.
#' @examples
#' translate(explain_count("two_pair"), "zh-TW")
#' failure <- tryCatch(classify_hands("As As Kd Qc 2h"), showhand_error = identity)
#' failure$code
#' translate(failure, "zh-TW")
#' @export
translate <- function(x, language, advice = TRUE) {
  worded <- function(phrases) word_phrases(phrases, language, advice)
  worded(character()) # checks the language
  if (inherits(x, "condition")) {
    translate_error(x, worded)
  } else if (inherits(x, "showhand_explanation")) {
    translate_fields(x, worded)
  } else {
    name <- name_of_result(x)
    if (name == "comparison") x$test <- translate(x$test, language, advice)
    x <- if (name == "audit") translate_audit(x, worded) else translate_fields(x, worded)
    structure(x, language = if (language != "en") language, advice = if (!advice) advice)
  }
}
