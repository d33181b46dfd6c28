import pytest

from airflows import BOTH_MAJORS

collect_ignore = ["samples"]


@pytest.fixture(scope="session", params=BOTH_MAJORS)
def release(request, installed):
    installed(request.param)
    return request.param
