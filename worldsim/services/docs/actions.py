"""Creating, reading and editing docs, and what the drive needs of them."""

from typing import Any

from msgspec.structs import replace

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import Title, Unlisted
from worldsim.extras import require
from worldsim.services.docs.body import Unit, blocks_of, check_length, fields_of, units_of
from worldsim.services.docs.edits import Edit, Editor
from worldsim.services.docs.exporting import EXPORTS, as_text
from worldsim.services.docs.importing import IMPORTS, from_markdown, from_text
from worldsim.services.docs.records import DOC, Document, service
from worldsim.services.drive.files import add_file, keep_content, open_file, touch
from worldsim.services.drive.kinds import Kind, register_kind
from worldsim.services.drive.office import DOCX
from worldsim.services.drive.records import DriveFile


@service.seed(Document)
def seed_document(
    ctx: Context,
    title: Title,
    text: str = "",
    markdown: bool = False,
    parent: str | None = None,
    owner: Person | None = None,
    readers: tuple[Person, ...] = (),
    commenters: tuple[Person, ...] = (),
    writers: tuple[Person, ...] = (),
    modified: Time | None = None,
    id: str | None = None,
) -> DriveFile:
    file = add_file(
        ctx,
        title,
        DOC,
        parent,
        id=id,
        owner=owner,
        readers=readers,
        commenters=commenters,
        writers=writers,
        modified=modified,
    )
    check_length(len(text))
    _save(ctx, file, from_markdown(text) if markdown else from_text(text))
    return file


@service.write()
def create(
    ctx: Context, title: Title, text: str = "", markdown: bool = False, parent: str | None = None
) -> dict[str, Any]:
    """Write a new doc, in the folder `parent` or at the top of your drive.

    With `markdown`, the text's headings, lists, tables and emphasis become the doc's own.
    """
    file = seed_document(ctx, title, text, markdown, parent)
    return {"id": file.id, "title": file.name, "revision": file.revision}


@service.read()
def get(ctx: Context, id: str, styled: Unlisted[bool] = False) -> dict[str, Any]:
    """Read a doc as plain text. Its id is that of its file in the drive."""
    file = open_file(ctx, id, type=DOC)
    document = _document(ctx, file)
    ctx.saw(document)
    content = {"document": document} if styled else {"text": as_text(blocks_of(units_of(document)))}
    return {"id": id, "title": file.name, "revision": file.revision} | content


@service.write()
def edit(
    ctx: Context,
    id: str,
    find: str | None = None,
    replace_with: str | None = None,
    append: str = "",
    edits: Unlisted[tuple[Edit, ...]] = (),
    if_revision: Unlisted[int | None] = None,
) -> dict[str, Any]:
    """Replace each exact `find` in a doc with `replace_with`, or `append` paragraphs to its end."""
    file = open_file(ctx, id, "writer", DOC)
    if (find is None) != (replace_with is None) or find == "":
        raise Refusal("invalid", "give both find and replace_with, or neither", "find")
    if find is None and not append and not edits:
        raise Refusal("invalid", "give find and replace_with, or append", "append")
    if if_revision not in (None, file.revision):
        raise Refusal("invalid", "the doc has changed since that revision", "if_revision")
    before = units_of(_document(ctx, file))
    editor = Editor(list(before))
    counts = [_apply(editor, number, each) for number, each in enumerate(edits)]
    answer: dict[str, Any] = {"counts": counts} if edits else {}
    if find is not None:
        answer["replaced"] = editor.replace(find, replace_with or "", match_case=True)
        if not answer["replaced"]:
            raise Refusal("not_found", "the doc does not have this text", "find")
    if append:
        editor.append(append)
    if editor.units != before:
        file = touch(ctx, file)
        _save(ctx, file, editor.units)
    return {"id": id, "revision": file.revision} | answer


def _apply(editor: Editor, number: int, edit: Edit) -> int | None:
    try:
        return editor.apply(edit)
    except Refusal as refusal:
        raise Refusal("invalid", refusal.message, f"edits.{number}") from None


def _document_id(file: DriveFile) -> str:
    """Not the file's own, or an answer that names the file would count as showing its text."""
    return f"{file.id}.doc"


def _document(ctx: Context, file: DriveFile) -> Document:
    return ctx.get(Document, _document_id(file))


def _save(ctx: Context, file: DriveFile, units: list[Unit]) -> None:
    check_length(len(units))
    document = ctx.find(Document, _document_id(file), anyones=True)
    if document is None:
        ctx.create(Document(id=_document_id(file), file=file.id, **fields_of(units)))
    else:
        ctx.update(document, **fields_of(units))
    text = as_text(blocks_of(units)).encode()
    keep_content(ctx, file, ctx.store_file(file.name, text, "text/plain"))


def _fill(ctx: Context, file: DriveFile, content: bytes | None, type: str) -> None:
    if type == DOCX:
        require("office", "docx")
        from worldsim.services.docs.word_import import from_docx

        _save(ctx, file, from_docx(content or b""))
        return
    try:
        text = (content or b"").decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("invalid", "a doc is made from text in UTF-8", "content") from None
    check_length(len(text))
    _save(ctx, file, IMPORTS.get(type, from_text)(text))


def _copy(ctx: Context, source: DriveFile, target: DriveFile) -> None:
    ctx.create(replace(_document(ctx, source), id=_document_id(target), file=target.id))


def _export(ctx: Context, file: DriveFile, type: str) -> bytes:
    document = _document(ctx, file)
    ctx.saw(document)
    blocks = blocks_of(units_of(document))
    if type == DOCX:
        require("office", "docx")
        from worldsim.services.docs.word_export import as_docx

        return as_docx(blocks)
    return EXPORTS[type](blocks).encode()


register_kind(
    Kind(
        type=DOC,
        service=service.name,
        exports=(*EXPORTS, DOCX),
        imports=(*IMPORTS, DOCX),
        fill=_fill,
        copy=_copy,
        delete=lambda ctx, file: ctx.delete(_document(ctx, file)),
        export=_export,
    )
)
