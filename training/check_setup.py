"""Fails at once, and not after minutes of work, if a library is missing or the teacher cannot be fetched and run."""

import vectors  # noqa: F401 (it imports every library)
from teacher import run_model

if __name__ == "__main__":
    run_model(["A first text."])
