# Files as the core reads them: a plain one by its path, and any other as pieces of UTF-8.
#
# A stream is a function that gives the next piece of bytes, an empty one at the end, or NULL for
# a packed file that is damaged. It hands `defer` a function that closes whatever it opens.

bytes_of_mark <- 16
bytes_in_piece <- 2^18

is_file <- function(file) {
  inherits(file, "connection") || (is.character(file) && length(file) == 1)
}

# For messages.
file_name <- function(file) {
  if (is.character(file)) {
    return(basename(file))
  }
  about <- summary(file)
  is_named <- about$class %in% c("file", "gzfile", "bzfile", "xzfile") && nzchar(about$description)
  if (is_named) basename(about$description) else "the connection"
}

# Text that R cannot convert only makes it warn and stop reading, so a warning is refused.
refusing_warnings <- function(work, name) {
  withCallingHandlers(work, warning = function(cause) {
    refuse_as("file.cannot_read", file = name, reason = conditionMessage(cause))
  })
}

connection_stream <- function(connection, name) {
  is_text <- summary(connection)$text == "text"
  function() {
    refusing_warnings(name = name, if (is_text) {
      charToRaw(paste(c(readLines(connection, 1e4, warn = FALSE), ""), collapse = "\n"))
    } else {
      readBin(connection, "raw", bytes_in_piece)
    })
  }
}

# The first bytes as `head`, and a `stream` with them still unread.
look_into <- function(stream) {
  seen <- raw()
  repeat {
    piece <- stream()
    seen <- c(seen, piece)
    if (!length(piece) || length(seen) >= bytes_of_mark) break
  }
  list(head = utils::head(seen, bytes_of_mark), stream = function() {
    if (!length(seen)) {
      return(if (length(piece)) stream() else piece)
    }
    on.exit(seen <<- raw())
    seen
  })
}

# The path of a temporary file with all of a stream.
copy_of <- function(stream, defer) {
  copy <- tempfile()
  defer(function() unlink(copy))
  writer <- file(copy, "wb")
  tryCatch(while (length(piece <- stream())) writeBin(piece, writer), finally = close(writer))
  copy
}

packer_of <- function(packing) {
  list(gzip = gzfile, bzip2 = bzfile, xz = xzfile)[[packing]]
}

# R takes a packed file that was cut short as if it ended there. So a mark is packed after a copy of
# it, and comes out again only if all before it was whole.
unpacked <- function(stream, packing, defer) {
  end_mark <- charToRaw("end of the file")
  copy <- copy_of(stream, defer)
  packer <- packer_of(packing)(copy, "ab")
  writeBin(end_mark, packer)
  close(packer)
  unpacker <- packer_of(packing)(copy, "rb")
  defer(function() close(unpacker))
  unpack <- function(size) tryCatch(readBin(unpacker, "raw", size), warning = function(damage) NULL)
  held <- unpack(length(end_mark))
  function() {
    piece <- if (!is.null(held)) unpack(bytes_in_piece)
    if (!length(piece)) {
      return(if (identical(held, end_mark)) piece)
    }
    text <- c(held, piece)
    held <<- text[length(piece) + seq_along(held)]
    `length<-`(text, length(piece))
  }
}

# NULL for UTF-8.
encoding_of <- function(head, name, declared) {
  core("encoding", name = name, text = head, encoding = declared, progress = FALSE)$encoding
}

# A piece may end within a character, whose bytes then wait for the next.
decoded <- function(stream, name, encoding) {
  force(stream)
  decoder <- .Call(C_open_decoder, encoding)
  if (is.null(decoder)) refuse_as("file.no_encoding", encoding = encoding)
  waiting <- raw()
  function() {
    repeat {
      piece <- stream()
      if (is.null(piece) || !length(bytes <- c(waiting, piece))) {
        return(piece)
      }
      found <- if (length(piece)) .Call(C_decode_piece, decoder, bytes)
      if (is.null(found)) refuse_as("file.wrong_encoding", file = name, encoding = encoding)
      waiting <<- utils::tail(bytes, found$left)
      if (length(found$text)) {
        return(found$text)
      }
    }
  }
}

# "plain" for a file that is not packed.
packing_of <- function(head) {
  packing <- core("packing", text = head, progress = FALSE)$packing
  if (is.null(packing)) "plain" else packing
}

first_bytes <- function(path) {
  if (!is.character(path) || length(path) != 1 || !utils::file_test("-f", path)) {
    refuse_as("file.not_found", path = name_of(path))
  }
  readBin(path, "raw", bytes_of_mark)
}

unpacks_itself <- function(about) {
  about$class %in% c("gzfile", "bzfile", "xzfile") &&
    !is.null(packer_of(packing_of(first_bytes(about$description))))
}

# Such a connection would take a file that was cut short as if it ended there.
check_whole <- function(about, name) {
  if (about$class == "gzcon") refuse_as("file.through_gzcon")
  if (unpacks_itself(about)) {
    read <- streams_of(list(about$description), name, NULL)
    on.exit(attr(read, "close")())
    while (length(piece <- read(1))) next
    if (is.null(piece)) refuse_as("file.damaged", file = name)
  }
}

# As in read.csv(), an open connection is read from where it stands, and any other is opened and
# closed. One that unpacks is read by its path, so that damage shows.
opened <- function(source, name, defer) {
  if (is.character(source)) {
    connection <- file(source, "rb", raw = TRUE)
    defer(function() close(connection))
    return(connection)
  }
  if (isOpen(source)) {
    if (!isOpen(source, "read")) refuse_as("file.not_for_reading", file = name)
    check_whole(summary(source), name)
    return(source)
  }
  defer(function() close(source))
  about <- summary(source)
  if (unpacks_itself(about)) {
    return(opened(about$description, name, defer))
  }
  refusing_warnings(open(source, "rb"), name)
  source
}

# The bytes of a file, or of the one file in it. A sheet or a Parquet table becomes text.
contents_of <- function(source, name, sheet, defer) {
  if (inherits(source, "showhand_member")) {
    return(member_stream(source, defer))
  }
  start <- look_into(connection_stream(opened(source, name, defer), name))
  packing <- packing_of(start$head)
  if (packing %in% c("zip", "xls")) {
    return(contained(copy_of(start$stream, defer), packing, name, sheet, defer))
  }
  refuse_sheet(name, sheet)
  switch(packing,
    plain = start$stream,
    parquet = parquet_stream(copy_of(start$stream, defer)),
    unpacked(start$stream, packing, defer)
  )
}

file_stream <- function(source, name, encoding, sheet, defer) {
  stream <- contents_of(source, name, sheet, defer)
  if (inherits(stream, "showhand_rows")) {
    return(stream)
  }
  start <- look_into(stream)
  encoding <- encoding_of(start$head, name, encoding)
  if (is.null(encoding)) start$stream else decoded(start$stream, name, encoding)
}

# The argument `read`: the next piece of the file at a place. Only one file is open at a time, and
# the call closes the last.
streams_of <- function(files, names, encoding, sheet = NULL) {
  current <- 0
  stream <- NULL
  closers <- list()
  defer <- function(closer) closers <<- c(closer, closers)
  close_file <- function() {
    on.exit(closers <<- list())
    for (closer in closers) closer()
  }
  read <- function(place) {
    if (place != current) {
      close_file()
      current <<- place
      stream <<- file_stream(files[[place]], names[[place]], encoding, sheet, defer)
    }
    stream()
  }
  structure(read, close = close_file)
}

# The path of a file in UTF-8 that the core can open itself, and NA for any other.
plain_path <- function(path, encoding) {
  if (inherits(path, c("connection", "showhand_member"))) {
    return(NA_character_)
  }
  head <- first_bytes(path)
  if (packing_of(head) != "plain" || !is.null(encoding_of(head, file_name(path), encoding))) {
    return(NA_character_)
  }
  # The system opens a path by its bytes in the locale's encoding, so they must stay as they are.
  path <- path.expand(path)
  if (Encoding(path) != "unknown") path <- enc2native(path)
  Encoding(path) <- "bytes"
  path
}

file_arguments <- function(file, encoding, sheet = NULL) {
  path <- plain_path(file, encoding)
  name <- file_name(file)
  if (is.na(path) || !is.null(sheet)) {
    return(list(name = name, read = streams_of(list(file), name, encoding, sheet)))
  }
  list(name = name, path = path)
}
