from tools.page_types import FILE, declarations


def test_the_pages_types_are_those_of_the_servers_messages():
    assert FILE.read_text(encoding="utf-8") == declarations(), "run python -m tools.page_types"
