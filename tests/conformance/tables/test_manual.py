import ast
import json
import re
from dataclasses import MISSING, fields, replace
from pathlib import Path
from textwrap import indent

import pytest
import yaml
from markdown_it import MarkdownIt

import hostile
from trigger_rules import Ended, GraphRun
from trigger_rules.engines.protocol import batch_line, read_answer, read_batch
from trigger_rules.scenarios import load_spec, load_topic, spec_files
from trigger_rules.scenarios.clauses import load_clauses
from trigger_rules.scenarios.features import keys_with_versions
from trigger_rules.scenarios.model import Expected
from trigger_rules.tables.manual import manual_pages
from trigger_rules.tables.manual.chapters import anchor
from trigger_rules.tables.manual.clause_examples import example_of
from trigger_rules.tables.manual.known_differences import release_records
from trigger_rules.tables.manual.specification import INDEX_PAGE
from trigger_rules_ref import Event, Graph, Group, Intervention, Lists, Loop, ShortCircuit, Stop, Task, evaluate

ROOT = Path(__file__).parents[3]
ONE_CASE = ["--record", "--id=always-no-upstream"]
FIELD_TABLES = {
    "The run": GraphRun,
    "The graph": Graph,
    "A task": Task,
    "A short circuit": ShortCircuit,
    "Several lists": Lists,
    "A group": Group,
    "A loop": Loop,
    "An event": Event,
    "A stop": Stop,
    "A step": Intervention,
    "The result": Ended,
}


@pytest.fixture(scope="module")
def files():
    return manual_pages()


@pytest.fixture(scope="module")
def pages(files):
    return {path: text for path, text in files.items() if path.endswith(".md")}


def section(pages, cause):
    return pages["engines.md"].partition(f"### {cause}\n")[2].partition("\n##")[0]


def clause_on(pages, name):
    return pages["specification.md"].partition(f'<a id="{name}">')[2].partition("<a ")[0]


def fields_on(pages, heading):
    """The default of each field in one table of the appendix."""
    appendix = pages["specification.md"].partition("## The fields of a graph\n")[2]
    table = appendix.partition(f"### {heading}\n")[2].partition("###")[0]
    rows = re.findall(r"^\| `(\w+)` \| `?(.+?)`? \| \S", table, re.M)
    assert len(dict(rows)) == len(rows)
    return {name: yaml.safe_load(default) for name, default in rows}


def test_our_own_manual_is_fresh(command):
    result = command("manual", ROOT / "docs", "--records", ROOT / "examples", "--check")
    assert result.exit_code == 0, f"run `trigger-rules manual docs --records examples`\n{result.output}"


def test_a_page_for_each_file_of_the_spec(pages):
    assert len(pages) == len(spec_files()) + 6
    headings = re.findall(r"^## (.*)", pages["rules/one_success.md"], re.MULTILINE)
    assert headings == ["Truth table", "Common mistakes", "Worked examples", "In whole graphs", "Release differences"]
    assert all("```mermaid" in text for path, text in pages.items() if "/" in path and path != INDEX_PAGE)


def test_every_link_leads_somewhere(files, pages):
    written = {page.name: page.read_text() for page in ROOT.glob("docs/*.md")}
    written["../examples/README.md"] = (ROOT / "examples/README.md").read_text()
    anchors = {
        (ROOT / path).resolve(): {"", *map(anchor, re.findall(r'^(?:#+ |<a id=")([^"\n]*)', text, re.M))}
        for path, text in (written | files).items()
    }
    links = [
        (path, child.attrs["href"])
        for path, text in pages.items()
        for token in MarkdownIt().enable("table").parse(text)
        for child in token.children or ()
        if child.type == "link_open" and not child.attrs["href"].startswith("https://")
    ]
    assert len(links) > len(pages)
    for path, link in links:
        file, sign, heading = link.partition("#")
        assert sign + heading in anchors[((ROOT / path).parent / file).resolve() if file else ROOT / path], (path, link)


def test_a_clause_and_its_scenarios_link_to_each_other(pages):
    clause = clause_on(pages, "map-length-over-map")
    number = re.search(r"^### (\d+\.\d+) The length of a map$", clause, re.M)[1]
    [listed] = [line for line in pages[INDEX_PAGE].splitlines() if "#map-length-over-map)" in line]
    assert "(../graphs/mapped_tasks.md#map-over-map)" in listed and "#map-empty)" not in listed
    example = pages["graphs/mapped_tasks.md"].partition("### map-over-map\n")[2].partition("###")[0]
    assert f"[{number} The length of a map](../specification.md#map-length-over-map)" in example.replace("\\", "")
    assert f"[{number}](#map-length-over-map)" in pages["specification.md"]
    assert "(../specification.md#rule-one-done)" in pages["rules/one_done.md"]
    assert "(specification.md#term-instance)" in pages["glossary.md"]


@pytest.mark.parametrize("heading", FIELD_TABLES)
def test_the_specification_gives_every_field_with_its_default(pages, heading):
    def default(field):
        value = field.default if field.default_factory is MISSING else field.default_factory()
        return "required" if value is MISSING else json.loads(json.dumps(value))

    assert fields_on(pages, heading) == {field.name: default(field) for field in fields(FIELD_TABLES[heading])}


def test_the_specification_defines_every_key_that_a_feature_sends(pages):
    headings = {"task": "A task", "group": "A group", "graph": "The graph", "run": "The run"}
    sent = [key for key, _ in keys_with_versions() if not key.is_trait]
    assert sent and [key for key in sent if key.name not in fields_on(pages, headings[key.owner])] == []


def test_each_clause_shows_one_of_its_scenarios(pages, write):
    spec = {scenario.id: scenario for scenario in load_spec()}
    for clause in (one for one in load_clauses().values() if not one.is_term):
        [(name, text)] = re.findall(r"\*\*Example\*\* `(.+?)`.*?```yaml\n(.*?)```", clause_on(pages, clause.id), re.S)
        [shown] = load_topic(write("shown.yaml", f"scenarios:\n- id: {name}\n{indent(text, '  ')}")).scenarios
        assert clause.id in spec[name].clauses and clause.example in (None, name)
        assert shown == replace(spec[name], about="", tags=frozenset(), source=(), clauses=())
        assert text.count("\n") <= 20, f"{clause.id} needs a smaller scenario"


def test_the_example_is_the_shortest_that_was_not_drawn():
    clause = replace(load_clauses()["clear-resets"], example=None)
    chosen = example_of(clause, load_spec())
    shorter = replace(chosen, id="shorter", expect=(Expected(run="failed"),))
    assert example_of(clause, [*load_spec(), shorter]) == shorter
    assert example_of(clause, [replace(shorter, tags=frozenset({"drawn"})), *reversed(load_spec())]) == chosen


def test_an_amendment_is_noted_on_both_clauses(pages):
    pairs = {(earlier, clause.id) for clause in load_clauses().values() for earlier in clause.amends}
    assert ("run-by-leaves", "past-run-stays-open") in pairs

    def noted(name, words):
        return re.findall(r"\(#([\w-]+)\)", clause_on(pages, name).partition(words)[2].partition(").")[0] + ")")

    assert {(earlier, name) for name in load_clauses() for earlier in noted(name, " Amends [")} == pairs
    assert {(name, later) for name in load_clauses() for later in noted(name, " Amended by [")} == pairs


def test_the_protocols_whole_request_and_answer_are_real():
    page = (ROOT / "docs/protocol.md").read_text()
    request, answer = re.search(r"### Clears and marks.*?```json\n(.*?)\n(.*?)\n```", page, re.S).groups()
    [(number, run)] = read_batch(request.encode()).items()
    assert json.loads(batch_line([run], number, version=2)) == json.loads(request)
    result = evaluate(run.graph, then=run.then)
    assert read_answer(answer.encode(), number, run) == Ended(result.tasks, result.run, reruns=result.reruns)


def test_release_differences_come_from_the_records(pages):
    assert "Airflow 2.9.3 to 3.0.6 cannot express any of these cases." in pages["rules/all_done_min_one_success.md"]
    assert re.search(r"\| removed.* \| wait +\| 2.9.3 to 3.2.2 +\|", pages["rules/all_success.md"])
    reports = pages["graphs/public_reports.md"]
    assert "differs here" in reports.partition("### group-branch-ignored\n")[2].partition("###")[0]


def test_each_cause_has_a_section_and_each_that_a_graph_shows_has_a_dag_file(files, pages):
    for record in release_records():
        for name, cause in record.file.causes.items():
            assert f"### {name}\n" in pages["engines.md"]
            if any(not isinstance(answer, str) for answer in cause.cases.values()):
                assert f"](defects/{name}.py)" in section(pages, name)
                assert cause.about.split()[0] in ast.get_docstring(ast.parse(files[f"defects/{name}.py"]))


def test_a_defect_comes_with_the_expected_and_the_real_result(files, pages):
    docstring = ast.get_docstring(ast.parse(files["defects/teardown-starts-early.py"]))
    assert "Expected:" in docstring and "starts only after the end of" in docstring
    assert re.search(r'Airflow 2.9.3 to 3.1.8 gives "\w+: starts earlier" in place of', docstring)
    row = r"early.py\) +\| \w+: starts after \w+ +\| \w+: starts earlier +\| 2.9.3 to 3.1.8"
    assert re.search(row, section(pages, "teardown-starts-early"))


def test_each_defect_says_what_differs(files):
    docstrings = [ast.get_docstring(ast.parse(text)) for path, text in files.items() if path.startswith("defects/")]
    results = re.findall(r'gives "(.*?)" in place of "(.*?)"', " ".join(" ".join(docstrings).split()))
    assert len(results) >= len(docstrings) > 0
    assert [(real, expected) for real, expected in results if not real or not expected or real == expected] == []


def test_a_cause_that_no_graph_records_gets_the_nearest_thing(files, pages):
    removed = section(pages, "removed-upstream-blocks")
    assert "it is on record only for single decisions" in removed
    assert re.search(r"\| \w+: removed +\| \w+ +\| wait +\| 2.9.3 to 3.1.8", removed)
    assert 'trigger_rule="all_done_min_one_success"' in files["defects/no-all-done-min-one-success.py"]
    assert re.search(r"\| unsupported +\| 2.9.3 to 3.0.6", section(pages, "no-all-done-min-one-success"))


def test_a_page_names_the_newest_release_only_for_news(pages):
    assert "Every tested release of Airflow: all" in pages["rules/all_done.md"]
    assert "Airflow 3.1.8 and every later tested release: all" in pages["rules/all_done_min_one_success.md"]
    differences = pages["rules/always.md"].partition("## Release differences")[2].partition("### In graphs")[0]
    assert differences and release_records()[-1].title not in differences


def test_another_engines_record_joins_the_matrix(command, write, rendered, tmp_path):
    (tmp_path / "records").mkdir()
    command("check", "--engine=toy_engines:none_failed_as_all_done", "--known=records/toy.known.yaml", "--record")
    cause = {"about": hostile.ALL, "link": "javascript:alert(1)", "cases": {"always-no-upstream": "wait"}}
    write("records/odd.known.yaml", json.dumps({"version": 1, "causes": {"<b>": cause}}, ensure_ascii=False))
    command("check", "--engine=toy_engines:none_failed_as_all_done", "--known=records/x.known.yaml", *ONE_CASE)
    command("manual", "out", "--records=records")
    others = (tmp_path / "out/engines.md").read_text().partition("## Other engines")[2]
    elements, rows = rendered("markdown", others)
    profile_result = {name: cells for name, _, *cells in rows}
    assert profile_result["Rule or topic"] == ["odd", "toy", "x"]
    assert profile_result["always"] == ["1 differs, 227 not run", "agrees", "227 not run, 1 agrees"]
    assert profile_result["Loops"] == ["not run", "unsupported", "not run"]
    assert re.fullmatch(r"\d+ differ", profile_result["none_failed"][1])
    assert profile_result["Branching"][1] == "unsupported"
    assert elements.isdisjoint({"img", "b"}) and "](javascript" not in others


def test_it_updates_what_is_stale_and_nothing_else(command, write, tmp_path):
    guide = write("out/guide.md", "<!-- trigger-rules table always -->\n<!-- /trigger-rules -->\n")
    notes = write("out/rules/notes.md", "my own")
    command("manual", "out")
    page = tmp_path / "out/rules/always.md"
    fresh = page.read_text()
    page.write_text(fresh + "an edit")
    gone = write("out/graphs/gone.md", fresh)
    checked = command("manual", "out", "--check")
    assert checked.exit_code == 1
    assert checked.stdout.splitlines()[:-1] == ["stale: out/rules/always.md", "stale: out/graphs/gone.md"]
    command("manual", "out")
    assert (page.read_text(), gone.exists(), notes.read_text()) == (fresh, False, "my own")
    assert "**always**" in guide.read_text()


def test_it_keeps_the_dag_files_fresh_too(command, write, tmp_path):
    mine = write("out/defects/mine.py", "# <!-- trigger-rules table always -->")
    command("manual", "out")
    dag = tmp_path / "out/defects/teardown-starts-early.py"
    fresh = dag.read_text()
    dag.write_text(fresh + "# an edit")
    fixed = write("out/defects/fixed.py", fresh)
    assert command("manual", "out", "--check").exit_code == 1
    assert (command("manual", "out").exit_code, dag.read_text(), fixed.exists()) == (2, fresh + "# an edit", True)
    command("manual", "out", "--force")
    assert (dag.read_text(), fixed.exists(), mine.exists()) == (fresh, False, True)


def test_it_never_overwrites_a_page_that_it_did_not_write(command, write):
    mine = write("out/engines.md", "my own")
    assert command("manual", "out").exit_code == 2
    assert mine.read_text() == "my own"
