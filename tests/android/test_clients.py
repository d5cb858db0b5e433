"""adbutils and adb-shell, each in a process inside the network."""

import json

ADBUTILS = """
import io, json, sys, adbutils
device = adbutils.AdbClient("127.0.0.1", 5037).device(sys.argv[1])
device.app_start("com.android.settings")
front = device.app_current().package
device.keyevent("HOME")
device.click(1, 1200)
device.swipe(540, 0, 540, 1200, 0.3)
device.sync.push(bytes(range(256)) * 1000, "/sdcard/Download/a.bin")
print(json.dumps({
    "front": front,
    "size": list(device.window_size()),
    "picture": list(device.screenshot(error_ok=False).size),
    "shade": "com.android.systemui" in device.dump_hierarchy(),
    "statuses": [device.shell2("nope", v2=v2).returncode for v2 in (False, True)],
    "model": device.prop.model,
    "same": device.sync.read_bytes("/sdcard/Download/a.bin") == bytes(range(256)) * 1000,
    "listed": [(each.path, each.size) for each in device.sync.list("/sdcard/Download")],
    "missing": device.sync.exists("/sdcard/nope"),
    "awake": device.is_screen_on(),
    "battery": device.battery().level,
}))
"""
ADB_SHELL = """
import io, json, sys
from adb_shell.adb_device import AdbDeviceTcp
host, port = sys.argv[1].split(":")
device = AdbDeviceTcp(host, int(port), default_transport_timeout_s=20)
device.connect()
content, back = bytes(range(256)) * 5000, io.BytesIO()
device.push(io.BytesIO(content), "/sdcard/a.bin")
device.pull("/sdcard/a.bin", back)
print(json.dumps({
    "size": device.shell("wm size"),
    "picture": device.exec_out("screencap -p", decode=False)[1:4].decode(),
    "same": back.getvalue() == content,
    "stat": device.stat("/sdcard/a.bin")[1:],
    "listed": "a.bin" in [each.filename.decode() for each in device.list("/sdcard")],
}))
"""


def answers(network, script, adb):
    status, out, err = network.python("-c", script, adb.serial)
    assert status == 0, err
    return json.loads(out)


def test_adbutils(network, phone):
    assert answers(network, ADBUTILS, phone()) == {
        "front": "com.android.settings",
        "size": [1080, 2400],
        "picture": [1080, 2400],
        "shade": True,
        "statuses": [127, 127],
        "model": "Simulated_Phone",
        "same": True,
        "listed": [["a.bin", 256_000]],
        "missing": False,
        "awake": True,
        "battery": 100,
    }


def test_adb_shell(network, phone):
    assert answers(network, ADB_SHELL, phone()) == {
        "size": "Physical size: 1080x2400\n",
        "picture": "PNG",
        "same": True,
        "stat": [1_280_000, 1772434800],
        "listed": True,
    }
