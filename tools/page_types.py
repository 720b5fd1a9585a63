"""Write the TypeScript types of the phones' page from the server's messages: python -m tools.page_types"""

import json
from types import ModuleType
from typing import get_args

from msgspec import Struct, inspect

from whist.net import replies, table_data
from whist.net.files import PAGE
from whist.net.messages import FromClient
from whist.net.replies import FromServer

FILE = PAGE / "messages.d.ts"
LINE_WIDTH = 120
HEADER = """// Written by `python -m tools.page_types` from messages.py and replies.py, which say what each field means.

export type Send = (message: FromClient) => void;
"""
SCALARS = {
    inspect.AnyType: "unknown",
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def declarations() -> str:
    """The whole file, laid out as Biome would."""
    blocks = [HEADER]
    for name, union in (("FromClient", FromClient), ("FromServer", FromServer)):
        members = " | ".join(struct.__name__ for struct in get_args(union))
        blocks.append(_laid_out(f"export type {name} =", members, "  ") + "\n")
    structs = [*get_args(FromClient), *_structs_of(table_data), *_structs_of(replies)]
    return "\n".join([*blocks, *map(_declaration, structs)])


def _laid_out(start: str, written: str, indent: str) -> str:
    """A union that is too long for one line has a line for each member."""
    line = f"{start} {written};"
    if len(line) <= LINE_WIDTH:
        return line
    return start + "".join(f"\n{indent}| {member}" for member in written.split(" | ")) + ";"


def _structs_of(module: ModuleType) -> list[type[Struct]]:
    classes = [each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__]
    return [each for each in classes if issubclass(each, Struct) and each is not replies.ServerReply]


def _declaration(struct: type[Struct]) -> str:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    lines = [f"export type {struct.__name__} = {{"]
    if info.tag_field:
        lines.append(f"  {info.tag_field}: {json.dumps(info.tag)};")
    for field in info.fields:
        may_be_absent = not field.required and (
            struct.__struct_config__.omit_defaults or struct in get_args(FromClient)
        )
        lines.append(_laid_out(f"  {field.name}{'?' if may_be_absent else ''}:", _written(field.type), "    "))
    return "\n".join([*lines, "};\n"])


def _written(kind: inspect.Type) -> str:
    """The type in TypeScript."""
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.UnionType() if kind == inspect.type_info(FromClient):
            return "FromClient"
        case inspect.UnionType():
            return " | ".join(_written(each) for each in kind.types)
        case inspect.ListType():
            item = _written(kind.item_type)
            return f"({item})[]" if isinstance(kind.item_type, inspect.UnionType) else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(_written(each) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {_written(kind.value_type)}>"
        case inspect.LiteralType():
            return " | ".join(json.dumps(value) for value in kind.values)
        case inspect.EnumType():
            return " | ".join(json.dumps(member.value) for member in kind.cls)
    return SCALARS[type(kind)]


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
