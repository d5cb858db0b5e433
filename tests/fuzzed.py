"""Text that is nearly right for a parser, and a child process that cannot take long or grow big."""

import multiprocessing
import resource
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

_ODD = [
    "",
    " ",
    "\t",
    "\n",
    "\0",
    "\\",
    '"',
    "'",
    "-",
    "*",
    "é",
    "İ",
    "会",
    "٣",
    "²",
    "🙂",
    "\u202e",
]
_ODD += ["0", "-1", "1e999", "9" * 20, "9" * 5_000]
_SPARE_BYTES = 2**30
_SECONDS = 10
_SECONDS_TO_WAIT = 300

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")


def words(text):
    """One of the words of `text`, in which `␣` is a space. Now and then, something else."""
    own = st.sampled_from([word.replace("␣", " ") for word in text.split()])
    odd = st.sampled_from(_ODD) | st.text(max_size=3)
    return st.integers(0, 7).flatmap(lambda roll: odd if roll == 7 else own)


def phrases(text, between=("", " ")):
    return st.builds(str.join, st.sampled_from(between), st.lists(words(text), max_size=8))


def altered(samples, text):
    """A sample that is valid, with up to three stretches replaced by words of `text`."""

    @st.composite
    def alter(draw):
        sample = draw(st.sampled_from(samples))
        for _ in range(draw(st.integers(0, 3))):
            start = draw(st.integers(0, len(sample)))
            end = start + draw(st.integers(0, 8))
            sample = sample[:start] + draw(words(text)) + sample[end:]
        return sample

    return alter()


def capped(work):
    """Do the work in a child, with ten seconds of processor time and a GiB more of memory."""

    def within_caps():
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        most = pages * resource.getpagesize() + _SPARE_BYTES
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))
        signal.alarm(_SECONDS_TO_WAIT)  # A child that blocks uses no processor time.
        work()

    child = multiprocessing.get_context("fork").Process(target=within_caps)
    child.start()
    child.join()
    assert child.exitcode >= 0, "it ran out of time or of memory"
    assert child.exitcode == 0, "it failed, and its traceback is on standard error"
