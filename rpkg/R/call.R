# The one way into the C core.

signal_failure <- function(message, code, phrase) {
  stop(errorCondition(
    message,
    code = code, values = values_of(phrase), phrase = phrase, class = "showhand_error"
  ))
}

# Fails with an entry of the catalogue, whose values are given by name.
refuse_as <- function(.code, ...) {
  phrase <- phrase_of(.code, ...)
  signal_failure(word_phrases(phrase, "en"), .code, phrase)
}

caution <- function(...) {
  warning(warningCondition(paste0(...), class = "showhand_warning"))
}

# Shows itself only once a call has run for `delay` seconds.
progress_bar <- function(delay) {
  due <- proc.time()[["elapsed"]] + delay
  bar <- NULL
  list(
    update = function(done) {
      if (is.null(bar) && proc.time()[["elapsed"]] >= due) {
        bar <<- utils::txtProgressBar(style = 3, file = stderr())
      }
      if (!is.null(bar)) utils::setTxtProgressBar(bar, done)
    },
    close = function() if (!is.null(bar)) close(bar)
  )
}

# A function is called with the share of the work that is done, and an error in it stops the work.
watcher_for <- function(progress) {
  if (is.function(progress)) {
    return(list(update = progress, close = function() NULL))
  }
  if (is.null(progress)) {
    return(if (interactive()) progress_bar(1))
  }
  if (!isTRUE(progress) && !isFALSE(progress)) {
    refuse_as("argument.progress", value = name_of(progress))
  }
  if (progress) progress_bar(0)
}

# The arguments are given by name, or as lists of them in `with`.
core <- function(routine, ..., with = NULL, progress = NULL) {
  bar <- watcher_for(progress)
  if (!is.null(bar)) on.exit(bar$close())
  arguments <- c(list(...), with)
  close_files <- attr(arguments[["read"]], "close")
  if (!is.null(close_files)) on.exit(close_files(), add = TRUE)
  if (is.null(arguments[["threads"]])) {
    arguments$threads <- getOption("showhand.threads", 2)
  }
  found <- .Call(C_call, routine, arguments, bar$update)
  if (is.character(found)) {
    signal_failure(paste0(found[1], advice_for(arguments)), found[2], found[3])
  }
  found$seed <- as_seed(found[["seed"]])
  found
}
