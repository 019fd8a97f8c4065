from collections import namedtuple

import pytest
from hypothesis import settings

from tests.support.office import Office
from xl_kappa.cli import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

Outcome = namedtuple("Outcome", "status out err")


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def office():
    """LibreOffice as a colleague has it: with no extension."""
    plain = Office()
    yield plain
    plain.close()
