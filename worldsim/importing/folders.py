"""A folder of files, into the drive."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from worldsim.importing.formats import check_size
from worldsim.importing.job import Fields, Job, Place, Row
from worldsim.importing.naming import digest
from worldsim.scenario.source import Source


def read_folder(job: Job, source: Source, paths: dict[str, str]) -> Iterator[Row]:
    """Each folder comes before what is in it. The host's times of change are left behind."""
    top = job.options.with_.get("parent")
    folders: set[PurePosixPath] = set()
    size = 0

    def identifier(path: PurePosixPath) -> str:
        return digest(job.owner, top, str(path))

    def entry(place: Place, path: PurePosixPath, fields: Fields) -> Row:
        parent = identifier(path.parent) if path.parent.name else top
        named = {"id": identifier(path), "name": path.name, "parent": parent, "owner": job.owner}
        row = job.row(place, named | fields)
        row.links.append(identifier(path))
        return row

    for inner, whole in paths.items():
        path, place = PurePosixPath(inner), Place(whole.encode(errors="replace").decode())
        with job.record(place):
            if place.file != whole:
                raise ValueError("its name is not UTF-8")
            stored = job.context.store_file(path.name, source.file(whole))
            size += stored.size
            check_size(whole, size)
            for folder in reversed(path.parents[:-1]):
                if folder not in folders:
                    folders.add(folder)
                    yield entry(place, folder, {"type": "folder"})
            yield entry(place, path, {"content": {"name": path.name, "blob": stored.blob}})
