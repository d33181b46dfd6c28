import pytest

collect_ignore = ["samples"]


@pytest.fixture(scope="session", params=["2.11.2", "3.3.2"])
def release(request, installed):
    installed(request.param)
    return request.param
