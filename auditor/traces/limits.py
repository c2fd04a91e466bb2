"""Bounds on input, far above what real traces need."""

MEGABYTE = 1 << 20
MAX_RECORD_BYTES = 256 * MEGABYTE  # one line, or one JSON document spread over lines
MAX_UNPACKED_BYTES = 2048 * MEGABYTE  # gzip, standard input and pipes
MAX_GZIP_RATIO = 500  # traces pack about 5 to 30 times
GZIP_RATIO_FROM_BYTES = 32 * MEGABYTE
MAX_SAVED_OUTPUT_BYTES = 8 * MEGABYTE  # of a longer one, the start and the end are kept
MAX_PRINTED_MESSAGE_BYTES = 16 * MEGABYTE
MAX_RECORDS_BEFORE_FORMAT = 10_000
MAX_LINES_WITHOUT_RECORD = 1_000_000
