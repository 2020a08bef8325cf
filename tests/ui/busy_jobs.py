"""Calls for a worker process to run."""

import os
import re


def hold_the_gil(report):
    """Like Aer, but for ever."""
    report(os.getpid())
    re.fullmatch(r"(a+)+b", "a" * 200)


def divide(a, b):
    return a / b
