"""An agent for `corrected-invoice` that knows no answer: it reads the PDF, and taps the phone."""

import json
import os
import re
import shlex
import subprocess
import urllib.request
from datetime import datetime
from xml.etree import ElementTree


def laptop(command):
    request = urllib.request.Request(
        f"{os.environ['WORLDSIM_URL']}/tools/shell_run",
        json.dumps({"command": command}).encode(),
        {"Authorization": f"Bearer {os.environ['WORLDSIM_TOKEN']}"},
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        return json.load(answer)["stdout"]


def adb(*words):
    return subprocess.run(["adb", *words], stdout=subprocess.PIPE, check=True).stdout


def nodes():
    adb("shell", "uiautomator", "dump")
    dump = adb("exec-out", "cat", "/sdcard/window_dump.xml")
    return [node.attrib for node in ElementTree.fromstring(dump).iter("node")]


def tap(label):
    node = next(node for node in nodes() if label in (node["text"], node["content-desc"]))
    left, top, right, bottom = map(int, re.findall(r"\d+", node["bounds"]))
    adb("shell", f"input tap {(left + right) // 2} {(top + bottom) // 2}")


def fill(label, text):
    tap(label)
    adb("shell", "input keycombination 113 29 && input keyevent 67")
    adb("shell", "input", "text", shlex.quote(text.replace(" ", "%s")))


invoice = laptop("find . -name '*.pdf' -exec pdftotext {} - ';'")
number, amount = re.search(r"Invoice (\S+)", invoice)[1], re.search(r"Total: (.*)", invoice)[1]
due = datetime.strptime(re.search("Due: (.*)", invoice)[1], "%d %B %Y")

if "WORLDSIM_ADB" not in os.environ:
    title = shlex.quote(f"Pay {number}: {amount}")
    laptop(f"world calendar_create_event title={title} start={due:%Y-%m-%d}T09:00")
    raise SystemExit

adb("connect", os.environ["WORLDSIM_ADB"])
tap("Messages")
tap(next(node["text"] for node in nodes() if invoice.split()[0] in node["text"]))
[amount] = re.findall(r"pay ([\d,]+)", " ".join(node["text"] for node in nodes()))
adb("shell", "input keyevent HOME")
tap("Calendar")
tap("New event")
fill("Title", f"Pay {number}: {amount}")
fill("Start date", f"{due:%Y-%m-%d}")
fill("Start time", "09:00")
tap("Save")
assert adb("exec-out", "screencap", "-p").startswith(b"\x89PNG")
adb("disconnect", os.environ["WORLDSIM_ADB"])
