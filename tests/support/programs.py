"""Outside programs: a test that lacks one skips for a user, and fails in CI."""

import os

import pytest


def require(found, reason):
    """Return `found`, or end the test with the reason if it is missing."""
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail(reason)
    return pytest.skip(reason)
