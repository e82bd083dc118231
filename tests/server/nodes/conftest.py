from contextlib import closing

import pytest

from tests.support.cluster import Cluster


@pytest.fixture
def cluster(tmp_path, postgres):
    with closing(Cluster(tmp_path, postgres.new_world())) as nodes:
        yield nodes
