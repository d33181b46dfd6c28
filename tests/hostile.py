"""Text that means something in one of our output formats, and an engine that says it."""

from toy_engines import Whole
from trigger_rules import Decision, Unsupported

TEXTS = [
    "<img src=x onerror=\"document.title='broken'\">",
    "</script><script>document.title='broken'</script><!--",
    "a | b \\| `c` **d** _e_ ~~f~~ [g](h) ![i](j) &amp; $k$",
    "https://example.invalid/x www.example.invalid me@example.invalid",
    "ref_ |sub| [1]_ :raw:`x` end::",
    ".. include:: secret",
    "=SUM(A1)",
    "+1",
    "- item",
    "@name",
    "1. one",
    "# heading",
    "----",
    "2.10",
    "日本語 🙂",
    '"]; click t0 call alert()',
]
ALL = " ".join(TEXTS)


class Engine(Whole):
    name = ALL

    def decide(self, decision):
        if decision.rule == "one_done":
            return Unsupported(ALL)
        if decision == Decision("all_done", ("failed",)):
            raise RuntimeError(ALL)
        return "skipped" if decision.rule == "always" else super().decide(decision)
