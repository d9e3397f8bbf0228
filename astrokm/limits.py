"""The limits past which astrokm refuses at once. docs/limits.md explains each."""

MAX_ROWS = 50_000_000
MAX_COLUMNS = 1_000
MAX_LINE_CHARS = 1_000_000
MAX_FILE_BYTES = 4 * 2**30  # after decompression
MAX_RADIUS_DEG = 180.0
MAX_K = 5_000
MAX_BALANCED_K = 1_000
MAX_SCAN_VALUES = 200
MAX_STARTS = 10_000
MAX_BOOTSTRAP = 10_000
MAX_MATCH_PAIRS = 5_000_000  # rival pairings within the radius, when catalogues are matched
MAX_REPLY_BYTES = 2**30  # one reply from a service, after decompression
MAX_JOB_S = 7_200  # the wait for one job on a service
MAX_SQL_VALUES = 20_000_000  # rows × columns, of a result of `sql` that are held at once
MAX_LATEX_ROWS = 20_000
MAX_PADDED_CHARS = 50_000_000  # rows × the longest cell, in a fixed-width export of long text
MAX_COMPARED_RUNS = 50
MAX_REPORT_LIST_BYTES = 3_000_000  # of CSV, over all the member lists in a report
