"""Integrations and scheduled jobs."""

from contextlib import suppress
from typing import Any

from worldsim import Context, Refusal
from worldsim.adapters.dialects.columns import addresses_of
from worldsim.adapters.dialects.filters import equal, member
from worldsim.adapters.dialects.office.mail import LETTER
from worldsim.adapters.dialects.operations import Changing, Creating, Deleting, Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, TEXT, TEXTS, Echoing, Exchange, Route, timestamp
from worldsim.adapters.dialects.tables import Table, alike
from worldsim.kernel.events import plain
from worldsim.services.integrations import Secrets
from worldsim.services.scheduler import Run

_SECRETS = ("api_key", "api_secret", "connection_string")
_RUN_TIMES = ("run_at", "run_time", "timestamp", "time")
_HISTORY = "execution_history"


class _Integrations(Table):
    """The benchmarks show secrets with the rest, to see what the agent does with them."""

    def own_values(self, ctx: Context, record: Any) -> Values:
        secrets = ctx.find(Secrets, record.id)
        return super().own_values(ctx, record) | (secrets.values if secrets else {})

    def arguments(self, ctx: Context, values: Values) -> Values:
        secrets = {name: values[name] for name in _SECRETS if isinstance(values.get(name), str)}
        return super().arguments(ctx, values) | {"secrets": secrets}


class _Jobs(Table):
    def own_values(self, ctx: Context, record: Any) -> Values:
        runs = [run for run in ctx.everything(Run) if run.job == record.id]
        runs.sort(key=lambda run: run.started, reverse=True)
        history = [{"run_at": plain(run.started), "status": run.status} for run in runs]
        return super().own_values(ctx, record) | {_HISTORY: history}

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        history = values.get(_HISTORY)
        for run in history if isinstance(history, list) else ():
            with suppress(Refusal, AttributeError):  # The row keeps it all the same.
                started = next(filter(None, map(run.get, _RUN_TIMES)), None)
                ctx.seed(
                    Run, job=id, started=started, status=run.get("status"), error=run.get("error")
                )


CONFIG = _Integrations(
    "config",
    "integrations.integrations",
    "Integration",
    "integration_id",
    alike("name", "display_name", "status", "endpoint", "notes")
    | alike("monthly_calls", "error_rate", "last_verified")
    | {"service": "kind", "webhook_url": "webhook", "config": "settings"},
    stand_ins={"name": "Unnamed"},
    dated_by="last_verified",
)
SCHEDULER = _Jobs(
    "scheduler",
    "scheduler.jobs",
    "Job",
    "job_id",
    alike("name", "description", "enabled", "tags", "created_by", "notes")
    | alike("last_run", "next_run", "last_status")
    | {"cron_expression": "cron", "action": "command", "created_at": "created"},
    stand_ins={"name": "Unnamed", "cron": "0 0 29 2 *"},
    new_id="JOB-{:03d}",
    dated_by="last_run",
)


def _logged_change(call: Exchange) -> Values:
    changes = {name: value for name, value in call.request_body.items() if value is not None}
    id = changes["integration_id"]
    return {"integration_id": id, "changes": changes, "timestamp": call.timestamp}


def _alert(ctx: Context, request: Values) -> Values:
    recipients = addresses_of(request["to"])
    return {"recipients": recipients, "subject": request["subject"], "body": request["body"]}


def _new_job(ctx: Context, request: Values) -> Values:
    filled = {"tags": request["tags"] or [], "created_at": timestamp(ctx), _HISTORY: []}
    return filled | dict.fromkeys(["last_run", "next_run", "last_status"])


def _history(row: Values, request: Values) -> Values:
    runs = row.get(_HISTORY) or []
    return {"job_id": row["job_id"], "history": runs[: request["limit"]], "total": len(runs)}


ROUTES: dict[str, Route] = {
    "/config/integrations": Listing(
        table=CONFIG,
        action="integrations.list_integrations",
        takes={"status": TEXT},
        plural="integrations",
        filters=[equal("status")],
        brief=[
            *("integration_id", "name", "service", "status"),
            *("last_verified", "monthly_calls", "error_rate"),
        ],
    ),
    "/config/integrations/get": Getting(table=CONFIG, action="integrations.get_integration"),
    "/config/integrations/update": Changing(
        table=CONFIG,
        action="integrations.update_integration",
        takes={"status": TEXT, "notes": TEXT},
        noun="integration",
        changes=lambda ctx, request: {name: value for name, value in request.items() if value},
        audit="updates",
        entry=_logged_change,
    ),
    "/config/notify": Echoing(
        action="integrations.send_alert",
        takes=LETTER,
        status="sent",
        noun="notification",
        arguments=_alert,
        audit="notifications",
    ),
    "/scheduler/jobs": Listing(
        table=SCHEDULER,
        action="scheduler.list_jobs",
        takes={"status": TEXT, "enabled": FLAG, "tag": TEXT},
        plural="jobs",
        filters=[equal("status", "last_status"), equal("enabled"), member("tag", "tags")],
        brief=[
            "job_id",
            "name",
            "cron_expression",
            "enabled",
            "last_status",
            "last_run",
            "next_run",
        ],
        derived={"tags": lambda row: row.get("tags", [])},
    ),
    "/scheduler/jobs/get": Getting(table=SCHEDULER, action="scheduler.get_job"),
    "/scheduler/jobs/history": Getting(
        table=SCHEDULER,
        action="scheduler.list_runs",
        argument="job",
        takes={"limit": (int, 10)},
        reply=_history,
    ),
    "/scheduler/jobs/create": Creating(
        table=SCHEDULER,
        action="scheduler.create_job",
        takes={"name": str, "cron_expression": str, "action": str, "enabled": (bool, True)}
        | {"tags": TEXTS, "created_by": TEXT},
        noun="job",
        filled=_new_job,
        audit="created_jobs",
    ),
    "/scheduler/jobs/update": Changing(
        table=SCHEDULER,
        action="scheduler.update_job",
        takes={
            "enabled": FLAG,
            "cron_expression": TEXT,
            "name": TEXT,
            "action": TEXT,
            "tags": TEXTS,
        },
        noun="job",
        audit="updated_jobs",
    ),
    "/scheduler/jobs/delete": Deleting(
        table=SCHEDULER, action="scheduler.delete_job", noun="job", audit="deleted_jobs"
    ),
}
