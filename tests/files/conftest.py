import json

import pytest


@pytest.fixture
def report(cli):
    def run(*arguments):
        done = cli("report", *arguments, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out)

    return run


@pytest.fixture
def refusal(cli):
    def run(*arguments):
        done = cli("report", *arguments)
        assert done.status == 2
        assert done.err.count("\n") == 1
        return done.err

    return run
