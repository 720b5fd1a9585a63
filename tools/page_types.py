"""Write the TypeScript types of the phones' page from the server's messages: python -m tools.page_types"""

import json
from types import ModuleType
from typing import get_args

from msgspec import Struct, inspect

from whist.net import replies
from whist.net.files import PAGE
from whist.net.messages import FromPage
from whist.net.replies import FromTable

FILE = PAGE / "messages.d.ts"
LINE_WIDTH = 120
HEADER = """// Written by `python -m tools.page_types` from messages.py and replies.py, which say what each field means.

export type Send = (message: FromPage) => void;
"""
SCALARS = {inspect.StrType: "string", inspect.IntType: "number", inspect.BoolType: "boolean", inspect.NoneType: "null"}


def declarations() -> str:
    """The whole file, laid out as Biome would."""
    blocks = [HEADER]
    for name, union in (("FromPage", FromPage), ("FromTable", FromTable)):
        blocks.append(_union_declaration(name, [struct.__name__ for struct in get_args(union)]))
    structs = [*get_args(FromPage), *_structs_of(replies)]
    return "\n".join([*blocks, *map(_declaration, structs)])


def _union_declaration(name: str, members: list[str]) -> str:
    line = f"export type {name} = {' | '.join(members)};"
    if len(line) <= LINE_WIDTH:
        return f"{line}\n"
    return f"export type {name} =" + "".join(f"\n  | {member}" for member in members) + ";\n"


def _structs_of(module: ModuleType) -> list[type]:
    classes = [each for each in vars(module).values() if isinstance(each, type)]
    return [each for each in classes if issubclass(each, Struct) and each is not replies.TableReply]


def _declaration(struct: type) -> str:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    lines = [f"export type {struct.__name__} = {{"]
    if info.tag_field:
        lines.append(f"  {info.tag_field}: {json.dumps(info.tag)};")
    lines += [f"  {field.name}: {_written(field.type)};" for field in info.fields]
    return "\n".join([*lines, "};\n"])


def _written(kind: inspect.Type) -> str:
    """The type in TypeScript."""
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.UnionType() if kind == inspect.type_info(FromPage):
            return "FromPage"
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
