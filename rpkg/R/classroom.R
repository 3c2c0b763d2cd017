# The classroom page: opened, saved or served.

save_page <- function(path, language) {
  installed <- system.file("classroom.html", package = "showhand", mustWork = TRUE)
  page <- readChar(installed, file.size(installed), useBytes = TRUE)
  start <- sprintf("<html lang=\"%s\"", c("en", language))
  page <- sub(start[1], start[2], page, fixed = TRUE, useBytes = TRUE)
  fail <- function(cause) {
    refuse_as("argument.not_saved", file = path, why = conditionMessage(cause))
  }
  tryCatch(writeBin(charToRaw(page), path), error = fail, warning = fail)
  normalizePath(path, winslash = "/")
}

show_page <- function(address, browse) {
  message("The classroom is at ", address)
  if (browse) utils::browseURL(address)
}

serve_page <- function(language, host, port, browse) {
  need_package("httpuv")
  folder <- tempfile()
  dir.create(folder)
  on.exit(unlink(folder, recursive = TRUE))
  save_page(file.path(folder, "index.html"), language)
  refuse_all <- function(request) list(status = 404L, headers = list(), body = "")
  app <- list(staticPaths = list("/" = folder), onHeaders = refuse_all, call = refuse_all)
  server <- tryCatch(
    httpuv::startServer(host, if (port) port else httpuv::randomPort(host = host), app, TRUE),
    error = function(cause) refuse_as("argument.not_served", host = host, port = port)
  )
  on.exit(server$stop(), add = TRUE, after = FALSE)
  shown <- if (host == "0.0.0.0") "127.0.0.1" else host
  show_page(sprintf("http://%s:%d", shown, as.integer(server$getPort())), browse)
  httpuv::service(0)
}

is_one_text <- function(x) is.character(x) && length(x) == 1 && isTRUE(nzchar(x, keepNA = TRUE))

check_page_arguments <- function(language, host, port, file) {
  if (!isTRUE(language %in% c("en", "zh-TW"))) {
    refuse_as("argument.other_language", value = name_of(language))
  }
  if (!is.null(port) && !(is.numeric(port) && isTRUE(port %in% 1:65535))) {
    refuse_as("argument.port", value = name_of(port))
  }
  if (!is.null(host) && !is_one_text(host)) refuse_as("argument.host", value = name_of(host))
  if (!is.null(file) && !is_one_text(file)) {
    refuse_as("argument.not_saved", file = name_of(file), why = "file must be one path")
  }
}

#' The classroom page
#'
#' Opens one web page for students who do not program. It does all its work in the browser, with no
#' network. Each view shows the R and Python code that reproduces it. The address holds the
#' language, the view and its inputs, so it can be handed out as a link.
#'
#' * *Ask* answers a question about cards, urns, dice or coins (see [probability()]), with a worked
#'   solution and a simulation.
#' * *Homework* hands out a few questions, and tells students whether their answers are right.
#' * *Simulation* deals more and more hands, and tests them against the exact counts.
#' * *Audit* says whether hands, throws or hand histories fit a fair deal.
#' * *Formulas* shows how the hands of each category are counted.
#' * *Poker* plays five-card draw, and compares each choice with the best one.
#'
#' @param language The one to start in: `"en"` or `"zh-TW"`.
#' @param host Serves the page from this address until you interrupt, which needs the package
#'   httpuv. `"0.0.0.0"` lets anyone who can reach this computer fetch it. The server hands out the
#'   page and nothing else.
#' @param port Serves the page on this port, by default to this computer only.
#' @param browse Whether to open a browser. By default an interactive session does, unless the page
#'   is saved.
#' @param file Saves the page there, to hand out or to put on a course's web site.
#' @return The path of the page, invisibly, unless it was served.
#' @seealso [probability()], [explain_probability()], [simulate_hands()], [audit_deals()] and
#'   [draw_game()] do the same work in R.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` is an experiment for a whole class.
#' @examples
#' if (interactive()) classroom()
#' classroom("zh-TW", file = tempfile(fileext = ".html"))
#' @export
classroom <- function(language = "en", host = NULL, port = NULL, browse = NULL, file = NULL) {
  check_page_arguments(language, host, port, file)
  opens <- if (is.null(browse)) interactive() && is.null(file) else isTRUE(browse)
  saved <- save_page(c(file, tempfile("classroom", fileext = ".html"))[1], language)
  if (!is.null(host) || !is.null(port)) {
    serve_page(language, c(host, "127.0.0.1")[1], c(port, 0)[1], opens)
  } else if (opens || is.null(file)) {
    show_page(paste0("file://", utils::URLencode(sub("^/?", "/", saved))), opens)
  }
  invisible(saved)
}
