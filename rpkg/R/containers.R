# Files that hold other files or tables: zip archives, Excel workbooks and Parquet. Each function
# here that reads one gives a stream, as sources.R describes it.

part_of_workbook <- "xl/workbook.xml"

# Spreadsheets that are not read have these: OpenDocument's, and Excel's binary ones.
parts_of_other_sheets <- c("content.xml", "xl/workbook.bin")

damaged_stream <- function() NULL

need_package <- function(package) {
  if (!requireNamespace(package, quietly = TRUE)) {
    command <- sprintf("install.packages(\"%s\")", package)
    refuse_as("argument.needs_package", package = package, command = command)
  }
}

listed_names <- function(names, most = 5) {
  toString(c(utils::head(names, most), if (length(names) > most) "..."))
}

# Named by their paths, without folders and hidden files. NULL if the archive is damaged.
members_in <- function(archive) {
  found <- tryCatch(utils::unzip(archive, list = TRUE), error = function(damage) NULL)
  if (is.null(found)) {
    return(NULL)
  }
  found <- found[!grepl("/$|(^|/)[.]", found$Name, useBytes = TRUE), ]
  new_member <- function(name, size) {
    structure(list(archive = archive, name = name, size = size), class = "showhand_member")
  }
  Map(new_member, found$Name, found$Length)
}

# None are given for a spreadsheet, or for any file that is no archive.
members_of <- function(path) {
  members <- if (packing_of(first_bytes(path)) == "zip") members_in(path)
  if (!any(names(members) %in% c(part_of_workbook, parts_of_other_sheets))) members
}

# R gives no sign of damage but that the file has another size than the archive says.
member_stream <- function(member, defer) {
  connection <- unz(member$archive, member$name)
  defer(function() close(connection))
  refusing_warnings(open(connection, "rb"), member$name)
  left <- member$size
  function() {
    piece <- tryCatch(readBin(connection, "raw", bytes_in_piece), error = function(damage) NULL)
    left <<- left - length(piece)
    if (length(piece) || left == 0) piece
  }
}

refuse_sheet <- function(name, sheet) {
  if (!is.null(sheet)) refuse_as("file.no_workbook", file = name)
}

choose_sheet <- function(sheets, name, sheet) {
  place <- if (is.numeric(sheet)) match(sheet, seq_along(sheets)) else match(sheet, names(sheets))
  if (is.null(sheet)) place <- which(lengths(sheets) > 0)
  if (is.null(sheet) && length(place) > 1) {
    refuse_as("file.several_sheets", file = name, names = listed_names(names(place)))
  }
  if (!is.null(sheet) && (length(place) != 1 || is.na(place))) {
    refuse_as("file.no_sheet",
      file = name, sheet = toString(sheet), names = listed_names(names(sheets))
    )
  }
  if (length(place)) sheets[[place]]
}

# A line is a row of the sheet, so that messages have the sheet's own numbers.
workbook_stream <- function(path, name, sheet) {
  need_package("readxl")
  read_sheet <- function(title) {
    readxl::read_excel(path, title, readxl::cell_limits(c(1, 1), c(NA, NA)),
      col_names = FALSE, col_types = "list", progress = FALSE, .name_repair = "minimal"
    )
  }
  sheets <- tryCatch(sapply(readxl::excel_sheets(path), read_sheet, simplify = FALSE),
    error = function(damage) NULL
  )
  if (is.null(sheets)) {
    return(damaged_stream)
  }
  rows_stream(as.list(choose_sheet(sheets, name, sheet)))
}

parquet_stream <- function(path) {
  need_package("nanoparquet")
  frame <- tryCatch(nanoparquet::read_parquet(path), error = function(damage) NULL)
  if (is.null(frame)) damaged_stream else frame_stream(columns_of(frame))
}

contained <- function(path, packing, name, sheet, defer) {
  members <- if (packing == "zip") members_in(path)
  if (packing == "xls" || part_of_workbook %in% names(members)) {
    return(workbook_stream(path, name, sheet))
  }
  if (is.null(members)) {
    return(damaged_stream)
  }
  if (any(names(members) %in% parts_of_other_sheets)) refuse_as("file.spreadsheet", file = name)
  if (length(members) != 1) {
    refuse_as("file.several_files",
      file = name, count = length(members), names = listed_names(names(members))
    )
  }
  refuse_sheet(name, sheet)
  member_stream(members[[1]], defer)
}
