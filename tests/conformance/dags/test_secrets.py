import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trigger_rules.dags import read_dags
from trigger_rules.dags.secrets import Secrets
from trigger_rules.records.releases import NEWEST

SPELLINGS = [str, quote, quote_plus, lambda text: repr(text)[1:-1], lambda text: json.dumps(text)[1:-1]]


@given(st.text("abcXYZ019 /+@é\n\\ж", min_size=8), st.data(), st.sampled_from(SPELLINGS))
def test_any_run_of_eight_is_masked_however_it_is_spelled(value, data, spelled):
    start = data.draw(st.integers(0, len(value) - 8))
    assert Secrets({"key": value}, {}).hide(f"<{spelled(value[start : start + 8])}>") == "<***>"


def test_short_values_are_masked_only_whole():
    secrets = Secrets({"pin": "4711", "long": "abcdefghijkl"}, {"db": "postgres://me:p%40ss@host"})
    assert secrets.hide("4711 47110 abcdefg p@ss p%40ss") == "*** 47110 abcdefg *** ***"


@pytest.mark.airflow
def test_errors_and_notes_hold_no_part_of_a_secret(write, installed, monkeypatch):
    installed(NEWEST)
    monkeypatch.setenv("SHOP_API_KEY", "madeup-key-0123456789")
    monkeypatch.setenv("SHOP_REGION", "north-by-northwest")
    source = """
        from airflow.sdk import DAG, Variable
        Variable.get("for_" + Variable.get("tenant")[2:], default=None)
        raise ValueError("key-01234567 in north-by-northwest")
    """
    reading = read_dags([write("dag.py", source)], engine=f"airflow=={NEWEST}", variables={"tenant": "madeuptenant"})
    assert reading.problems[0].endswith("ValueError: *** in north-by-northwest")
    assert "`for_***`" in reading.notes[0]
    assert "tenant" not in reading.notes[0].lower()
