# The classroom's audit of students' own hands.

most_record_bytes <- 1e6
record_encodings <- c(`UTF-8` = "UTF-8", Big5 = "big5", GBK = "gbk", `Shift JIS` = "shift_jis")

# The page reads the file itself. Shiny's own upload speaks only English.
audit_page <- function() {
  tags <- shiny::tags
  pasted <- tags$textarea(
    class = "form-control pasted", rows = 6, wrap = "off",
    placeholder = "A\u2660 K\u2666 10\u2665 7\u2663 2\u2660", spellcheck = "false"
  )
  upload <- tags$label(
    tags$input(type = "file", class = "sr-only", `data-most` = fixed(most_record_bytes, 0)),
    shiny::span(class = "btn btn-default", worded("upload"))
  )
  form <- view_form(
    labelled_field("paste", pasted), hint_text("paste_hint"), deck_field(),
    submit_button("run_audit"), shiny::div(upload, shiny::span(id = "file_name")),
    choice_field("encoding", unname(record_encodings), names(record_encodings))
  )
  two_columns(form, live_output("verdict"), "form-first")
}

# The record's `bytes`, their `encoding`, the `name` of its file, a `title` and the `deck`.
record_sent <- function(fields) {
  name <- text_in(fields, "name")
  is_pasted <- !nzchar(name)
  title <- if (is_pasted) wording("pasted") else name
  bytes <- tryCatch(jsonlite::base64_dec(text_in(fields, "bytes")), error = function(failure) raw())
  size <- max(length(bytes), whole_in(fields, "size", 0, most_seed, "upload"))
  if (size > most_record_bytes) {
    turn_down("too_large", title, with_commas(size), with_commas(most_record_bytes))
  }
  if (length(bytes) != size) turn_down("unreadable", title)
  if (packing_of(bytes) != "plain") turn_down("not_text", title) # it may unpack to gigabytes
  deck <- deck_named(choice_in(fields, "deck", poker_decks))
  list(
    bytes = bytes, is_pasted = is_pasted, title = title,
    deck = if (is.null(deck)) list(rules = "standard", code = list(rules = "standard")) else deck,
    name = if (is_pasted) "pasted.txt" else name,
    encoding = if (is_pasted) "UTF-8" else unname(choice_in(fields, "encoding", record_encodings))
  )
}

# Calls `use(path)` on a file of the record. The core's messages give the file's name, so it keeps
# that, but for what a file system may refuse.
with_record_file <- function(record, use) {
  folder <- tempfile()
  dir.create(folder)
  on.exit(unlink(folder, recursive = TRUE))
  signs <- if (.Platform$OS.type == "windows") "[/\\\\:*?\"<>|[:cntrl:]]" else "/"
  name <- gsub(paste0(signs, "|^[.]+$"), "_", shortened(record$name, 60), perl = TRUE)
  Encoding(name) <- "unknown" # the C locale could not translate it
  path <- file.path(folder, name)
  writeBin(record$bytes, path)
  use(path)
}

record_lines <- function(record) {
  encoding <- encoding_of(record$bytes, record$name, record$encoding)
  bytes <- if (is.null(encoding)) record$bytes[record$bytes != 0] else record$bytes
  text <- iconv(list(bytes), c(encoding, "UTF-8")[1], "UTF-8", sub = "?")
  strsplit(text, "\r\n|\r|\n", perl = TRUE)[[1]]
}

# The core's advice about a file is for programmers. These failures say what to do on this page.
audit_record <- function(record) {
  reword <- function(failure) {
    encoding <- names(record_encodings)[record_encodings == record$encoding]
    switch(c(failure$code, "")[1],
      file.spreadsheet = , file.other_kind = turn_down("not_text", record$title),
      file.not_utf8 = , file.utf16 = ,
      file.wrong_encoding = turn_down("wrong_encoding", record$title, encoding),
      stop(failure)
    )
  }
  hands <- with_record_file(record, function(path) {
    tryCatch(read_hands(path, encoding = record$encoding, rules = record$deck$rules),
      showhand_error = reword
    )
  })
  structure(audit_deals(hands), rows = nrow(hands))
}

show_bad_line <- function(record, line) {
  if (length(line)) {
    text <- record_lines(record)[as.integer(line)]
    list(shiny::p(worded("line", line)), shiny::pre(shortened(text, 300)))
  }
}

show_remarks <- function(key, remarks) {
  if (length(remarks)) list(shiny::h2(worded(key)), shiny::tags$ul(lapply(remarks, shiny::tags$li)))
}

show_audit <- function(audit, title) {
  tests <- audit$tests
  columns <- list(
    tests$label, sprintf("%.3g", tests$p.value),
    ifelse(is.na(tests$adjusted), "-", sprintf("%.3g", tests$adjusted))
  )
  list(
    shiny::p(class = "verdict", worded(
      if (attr(audit, "rows") == 1) "audited_one" else "audited", title,
      with_commas(attr(audit, "rows"))
    )),
    shiny::p(class = "conclusion", audit$verdict),
    html_table(c("test", "p", "adjusted"), columns, which(tests$adjusted <= audit$alpha)),
    hint_text("adjusted_hint"),
    show_remarks("notes", audit$notes), show_remarks("reading", audit$reading)
  )
}

# Pasted hands go into the code, which writes them to a file of its own.
audit_code <- function(record, language) {
  saved <- code(
    "lines <- %s\npath <- file.path(tempdir(), %s)\nwriteLines(lines, path, useBytes = TRUE)",
    paste0(
      "import pathlib, tempfile\nlines = %s\npath = pathlib.Path(tempfile.mkdtemp(), %s)\n",
      "path.write_text(\"\\n\".join(lines), encoding=\"utf-8\")"
    )
  )
  path <- if (record$is_pasted) code("path") else record$name
  encoding <- if (record$encoding != "UTF-8") record$encoding
  rules <- record$deck$code$rules
  code_blocks(
    if (record$is_pasted) code_fill(saved, code_list(record_lines(record), ",\n  "), record$name),
    code_assign("hands", code_call("read_hands", path, encoding = encoding, rules = rules)),
    code_assign("audit", code_call("audit_deals", code("hands"))),
    code_print(code_call("translate", code("audit"), language, advice = FALSE))
  )
}

serve_audit <- function(session, language) {
  record <- shiny::reactiveVal()
  on_request(session, "audit", function(action, fields) {
    record(if (action == "run") attempt(record_sent(fields)))
  })
  audit <- shiny::reactive({
    if (has_failed(shiny::req(record()))) record() else attempt(audit_record(record()))
  })
  output <- session$output
  output$verdict <- shiny::renderUI({
    if (is.null(record())) {
      shiny::p(worded("press_audit"))
    } else if (has_failed(audit())) {
      failure_notice(audit(), show_bad_line(record(), audit()$values$line))
    } else {
      show_audit(translate(audit(), language(), advice = FALSE), record()$title)
    }
  })
  output$audit_code <- shiny::renderUI(if (!has_failed(audit())) audit_code(record(), language()))
}
