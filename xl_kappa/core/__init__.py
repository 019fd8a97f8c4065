"""Counts in, statistics out. A statistic that is undefined is None."""
