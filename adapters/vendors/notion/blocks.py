"""Blocks. A page's id also names a block, of the type child_page."""

from worldsim.adapters.vendors.notion.bodies import Json, invalid, variant
from worldsim.adapters.vendors.notion.calls import (
    PAGING,
    TRASH,
    Call,
    Routes,
    listing,
    read_trash,
)
from worldsim.adapters.vendors.notion.content import WRITABLE, read_blocks, read_content
from worldsim.adapters.vendors.notion.objects import block_object
from worldsim.adapters.vendors.notion.pages import read_position

routes = Routes()


def _page_as_block(call: Call, page: Json) -> Json:
    first = call.door.peek("wiki.list_blocks", {"parent": page["id"], "limit": 1})["items"]
    fields = {"type": "child_page", "text": page["title"], "has_children": bool(first)}
    return block_object(call, page | fields)


@routes.add("blocks.retrieve", "GET blocks/{id}", "wiki.get_block")
def retrieve(call: Call, id: str) -> Json:
    if call.find("wiki.get_page", id):
        return _page_as_block(call, call.door.answer("wiki.get_page", {"id": id}))
    return block_object(call, call.answer(id=id))


@routes.add("blocks.update", "PATCH blocks/{id}", "wiki.update_block")
def update(call: Call, id: str) -> Json:
    body = call.body(type=str, **TRASH, **dict.fromkeys(WRITABLE, Json))
    changes: Json = {}
    if set(body) - {"type", *TRASH}:
        kind, content = variant(body, "body", WRITABLE, (*TRASH,))
        block = call.find("wiki.get_block", id)
        if block and block["type"] != kind:
            raise invalid(f"body.{kind}", f"does not match the block's type, {block['type']}")
        if "table_width" in content:
            raise invalid("body.table.table_width", "cannot be changed")
        changes = read_content(kind, content, f"body.{kind}", call.directory)
    return block_object(call, call.answer(id=id, archived=read_trash(body), **changes))


@routes.add("blocks.delete", "DELETE blocks/{id}", "wiki.delete_block")
def delete(call: Call, id: str) -> Json:
    if call.find("wiki.get_page", id):
        page = call.door.answer("wiki.update_page", {"id": id, "archived": True})
        return _page_as_block(call, page)
    return block_object(call, call.answer(id=id))


@routes.add("blocks.children.list", "GET blocks/{id}/children", "wiki.list_blocks", (*PAGING,))
def list_children(call: Call, id: str) -> Json:
    found = call.answer(parent=id, **call.paging())
    return listing("block", [block_object(call, each) for each in found["items"]], found["next"])


@routes.add("blocks.children.append", "PATCH blocks/{id}/children", "wiki.append_blocks")
def append_children(call: Call, id: str) -> Json:
    body = call.body("children", children=list, after=str, position=Json)
    blocks = list(read_blocks(body["children"], "body.children", call.directory))
    added = call.answer(parent=id, blocks=blocks, **read_position(call, body))
    return listing("block", [block_object(call, block) for block in added["items"]])
