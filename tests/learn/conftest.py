import pytest

from tests.learn.lessons import Learner


@pytest.fixture
def learner(arcade):
    arcade.services.settings.change(reduce_motion=True)
    return Learner(arcade)
