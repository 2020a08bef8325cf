import pytest

from tests.ionq.stand_in import StandIn


@pytest.fixture
def ionq():
    server = StandIn()
    yield server
    server.close()
