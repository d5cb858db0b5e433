"""An evaluation as JUnit XML: a suite for each scenario, and a case for each trial."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from worldsim.checkers.metrics.figures import Evaluation
from worldsim.checkers.metrics.trials import Trial

# XML 1.0 cannot hold these, even as references.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# JUnit knows no partial result, and a trial that did not pass must not look green.
_ELEMENTS = {"failed": "failure", "partial": "failure", "error": "error", "skipped": "skipped"}


def junit_xml(evaluation: Evaluation) -> bytes:
    root = Element("testsuites", _totals(evaluation.runs), name=_legal(evaluation.agent))
    for name, group in groupby(evaluation.runs, key=lambda run: run.result.scenario):
        trials = list(group)
        suite = SubElement(root, "testsuite", _totals(trials), name=_legal(name))
        suite.extend([_case(trial) for trial in trials])
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _totals(trials: list[Trial]) -> dict[str, str]:
    elements = [_ELEMENTS.get(trial.result.status) for trial in trials]
    return {
        "tests": str(len(trials)),
        "failures": str(elements.count("failure")),
        "errors": str(elements.count("error")),
        "skipped": str(elements.count("skipped")),
        "time": f"{sum(trial.effort.seconds for trial in trials):.3f}",
    }


def _case(trial: Trial) -> Element:
    result = trial.result
    case = Element(
        "testcase",
        classname=_legal(result.scenario),
        name=f"trial-{trial.number}",
        time=f"{trial.effort.seconds:.3f}",
    )
    if not result.passed:
        missed = [check for check in result.checks if not check.passed and trial.is_graded]
        message = result.problem or "Not passed: " + ", ".join(check.id for check in missed)
        verdict = SubElement(case, _ELEMENTS[result.status], message=_legal(message))
        if result.status != "skipped":
            verdict.set("type", result.status)
        verdict.text = _legal("\n".join(f"{check.id}: {check.detail}" for check in missed))
    if result.branch:
        place = f"{result.world}, branch {result.branch}, score {result.score}, hash {result.hash}"
        SubElement(case, "system-out").text = _legal(place)
    return case


def _legal(text: str) -> str:
    return _FORBIDDEN.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
