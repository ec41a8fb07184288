import shutil
from pathlib import Path

import pytest

CASES = "target-id/colon/gfx942,target-id/alias/fiji,bare/v5/gfx942"
NAIVE = "lambda request: {'target': {'processor': request.text}}"
KNOWING = "lambda request: {'target': {'processor': request.text.replace('fiji', 'gfx803')}}"


@pytest.fixture
def project(pytester):
    class Project:
        def write(self, parse=NAIVE, claims="id-reader", options="", cases=CASES):
            pytester.makepyfile(
                **{
                    "src/mine": f"parse = {parse}",
                    "tests/adapter": f"import gfxconform, mine\nadapter = gfxconform.Adapter({claims!r}, parse=mine.parse)",
                    "tests/test_it": f"""
                        from gfxconform import Conformance
                        test_case = Conformance("adapter.py", cases={cases.split(",")}, {options})
                    """,
                }
            )

        def test(self, *arguments):
            return pytester.runpytest_subprocess("-p", "gfxconform.pytest_plugin", "-o", "pythonpath=src", *arguments)

    return Project()


@pytest.fixture(autouse=True)
def no_stale_bytecode(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")


def test_each_case_is_a_test(project):
    project.write()
    result = project.test()
    result.assert_outcomes(passed=2, failed=1, skipped=1)
    result.stdout.fnmatch_lines(
        ['*expected "gfx803", got "fiji"', "target.alias: *", "repeat: gfxconform run --case *"]
    )
    project.test("tests/test_it.py::test_case::target-id/colon/gfx942").assert_outcomes(passed=1)


def test_the_baseline_decides(project):
    gated = "baseline='known.yaml'"
    project.write(options=gated)
    result = project.test()
    result.assert_outcomes(failed=1, skipped=3)
    result.stdout.fnmatch_lines(["*known.yaml yet; write it with `pytest --gfxconform-write-baseline`"])

    project.test("--gfxconform-write-baseline").assert_outcomes(passed=2, xfailed=1, skipped=1)
    project.test().assert_outcomes(passed=2, xfailed=1, skipped=1)
    project.write(KNOWING, options=gated)
    project.test().stdout.fnmatch_lines(["Listed as failing, and passes now", "FAILED *fiji*"])
    project.write(claims="id-reader,no-parse-note", options=gated)
    project.test().stdout.fnmatch_lines(["*No longer claimed: parse-note", "FAILED *whole run*"])


def test_a_run_that_judges_nothing_fails(project):
    project.write(claims="parse-note,processor")
    result = project.test()
    result.assert_outcomes(failed=1, skipped=3)
    result.stdout.fnmatch_lines(["*no case was judged*"])


@pytest.mark.parametrize("selection", ["bare/v5/gfx942", "bare/"])
def test_a_selection_that_judges_nothing_fails(project, selection):
    project.write(cases="target-id/colon/gfx942,bare")
    result = project.test("-k", selection)
    assert result.parseoutcomes()["failed"] == 1
    result.stdout.fnmatch_lines(["*no case was judged*"])


def test_no_selection_hides_what_fails_the_run(project):
    project.write(options="baseline='known.yaml'")
    project.test("--gfxconform-write-baseline")
    project.write(claims="id-reader,no-parse-note", options="baseline='known.yaml'")
    result = project.test("-k", "colon")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*No longer claimed: parse-note"])


def test_an_empty_command_fails(project, pytester):
    pytester.makepyfile(f"from gfxconform import Conformance\ntest_case = Conformance([], cases={CASES.split(',')})")
    project.test().assert_outcomes(failed=1, skipped=3)


def test_an_adapter_that_does_not_start_fails_once(project):
    project.write("1 / 0")
    result = project.test()
    result.assert_outcomes(failed=1, skipped=3)
    result.stdout.fnmatch_lines(["*ZeroDivisionError*"])


def test_an_adapter_that_does_not_start_fails_again_on_a_rerun(project, pytester):
    project.write("1 / 0")
    # As the plugins for flaky tests do, it reports only the second try.
    pytester.makeconftest("""
        from _pytest.runner import runtestprotocol

        def pytest_runtest_protocol(item, nextitem):
            runtestprotocol(item, log=False, nextitem=nextitem)
    """)
    project.test().assert_outcomes(failed=1, skipped=3)


def test_each_piece_of_some_files_is_a_test(pytester):
    corpus = Path(__file__).parents[3] / "corpus/files"
    shutil.copy(corpus / "bundle-v5-xnack-pair-llvm19.hipfb", pytester.mkdir("a, b") / "pair")
    pytester.makepyfile(
        adapter="""
            import gfxconform
            reply = {"objects": [{"target": {"sramecc": "any", "xnack": "on"}}]}
            adapter = gfxconform.Adapter("inspect,bare,v5,features", inspect=lambda request: reply)
        """
    )

    def tested(files):
        pytester.makepyfile(f"import gfxconform\ntest_it = gfxconform.Conformance('adapter.py', {files}, out='found')")
        return pytester.runpytest_subprocess("-p", "gfxconform.pytest_plugin")

    result = tested("files=['a, b']")
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["disagrees on `target.xnack`*", "saved: *found*.yaml*", "FAILED *files/a__b/pair/0/*"])
    for files, complaint in [("files=[]", "names no file"), ("files='adapter.py'", "hold no device code")]:
        result = tested(files)
        result.assert_outcomes(failed=1)
        result.stdout.fnmatch_lines([f"*{complaint}*"])
