"""Why a check failed, from the log's causes and reads."""
