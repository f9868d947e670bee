# What every R peer shares: its input files, and the timing of its work.
request <- jsonlite::fromJSON(commandArgs(trailingOnly = TRUE)[1])
files <- request$files
settings <- request$settings

read_matrix <- function(path) as.matrix(data.table::fread(path), rownames = 1)

peak_bytes <- function() {
  if (!file.exists("/proc/self/status")) return(NA)
  1024 * as.numeric(gsub("\\D", "", grep("VmHWM", readLines("/proc/self/status"), value = TRUE)))
}

# Times work() as Exprism is timed, and prints answer(its result). A peer that does part of the job scales its time.
report <- function(work, answer = identity, scale = 1) {
  times <- c()
  while (length(times) == 0 || (length(times) < request$repeats && sum(times) < request$budget)) {
    start <- Sys.time()
    result <- work()
    times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
  }
  reply <- list(seconds = scale * min(times), bytes = peak_bytes(), answer = answer(result))
  cat("\n", jsonlite::toJSON(reply, auto_unbox = TRUE, digits = NA, na = "null"), "\n", sep = "")
}
