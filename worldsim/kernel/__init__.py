"""The clock, the log and its projections. The kernel knows no service and no scenario."""
