"""Reading the entries of `records` that name a file or a folder."""

from pydantic import ValidationError

from worldsim.actions.arguments import explain
from worldsim.actions.collection import Collection
from worldsim.importing.formats import check_options, read_import
from worldsim.importing.job import Fields, Job, Row, Unusable
from worldsim.importing.options import Import
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.yaml_reader import Location


def imported_rows(
    reader: ValueReader,
    collection: Collection,
    entry: Fields,
    location: Location,
    problems: Problems,
) -> list[Row]:
    job = Job(_options(entry, location), collection, reader.blank_context(collection.seeder))
    check_options(job, location)
    rows: list[Row] = []
    with at(*location):
        try:
            rows += read_import(
                job, reader.source, reader.names.setting.as_defined(collection.name)
            )
        except Unusable as error:
            job.faults.append(str(error))
    job.report_left_out()
    for fault in job.faults:
        problems.add(location, fault)
    for row in rows:
        row.entry = location
    return rows


def _options(entry: Fields, location: Location) -> Import:
    try:
        return Import.model_validate(entry)
    except ValidationError as error:
        detail = error.errors(include_url=False)[0]
        key, message = detail["loc"][0], explain(detail, "option", Import.keys())
        named = "" if detail["type"] == "extra_forbidden" else f"{key}: "
        raise Mistake((*location, key), named + message) from None
