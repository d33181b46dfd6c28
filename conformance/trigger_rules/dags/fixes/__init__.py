"""What do I change? The smallest edits to a DAG that make it end as wanted. No file is edited.

`candidates` reads from a wrong result which `edits` may help, and `search` tries them, the most usual first.
`wanting` does so for `simulate --want` and for a failing `expect`. The audit has its own checks for the same search.
"""

from .candidates import Candidate
from .fix import Fix, fix_from
from .search import EditSearch
from .wanting import Question, WantAnswer, answer_want

__all__ = ["Candidate", "EditSearch", "Fix", "Question", "WantAnswer", "answer_want", "fix_from"]
