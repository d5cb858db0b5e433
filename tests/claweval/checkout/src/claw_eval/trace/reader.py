import json
from pathlib import Path


def load_trace(path):
    lines = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]

    def of(kind):
        return [line for line in lines if line["type"] == kind]

    audits = {line["service_name"]: line["audit_data"] for line in of("audit_snapshot")}
    messages = [line["message"] for line in of("message")]
    return lines[0], messages, of("tool_dispatch"), of("media_load"), lines[-1], audits
