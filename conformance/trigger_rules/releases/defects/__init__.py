"""The known defects of Airflow's releases, by topic. Each overrides a few of the reference's steps."""

from . import api_crashes, clearing, mapping, members, pass_order, rules, run_end, skips, stopping, workers
from .defect import Defect
from .run_end import LEFT_IN_THE_QUEUE

__all__ = ["DEFECTS", "LEFT_IN_THE_QUEUE", "Defect"]

# Where two override one function, the later one wraps the earlier.
_TOPICS = (rules, skips, members, mapping, pass_order, workers, api_crashes, run_end, stopping, clearing)

DEFECTS: dict[str, Defect] = {
    defect.name: defect for topic in _TOPICS for defect in vars(topic).values() if isinstance(defect, Defect)
}
