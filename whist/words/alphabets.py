"""The letters of names and codes."""
# ruff: noqa: RUF001

import unicodedata

# The rows from which a name is picked, and the forms that a letter goes through when it is given an accent.
ALPHABETS: tuple[tuple[str, ...], ...] = (
    ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-’.&"),
    ("ΑΒΓΔΕΖΗΘΙΚ", "ΛΜΝΞΟΠΡΣΤΥ", "ΦΧΨΩ-’.&"),
    ("АБВГДЕЖЗИЙКЛ", "МНОПРСТУФХЦЧ", "ШЩЪЫЬЭЮЯ-’.&"),
)
ACCENTS = """
    aáàâäãåąæ cçćč dďð eéèêëęě gğ iíìîïı lł nñńň oóòôöõøőœ rř sśšşß tťþ uúùûüůű yýÿ zźżž
    αά εέ ηή ιίϊ οό σς υύϋ ωώ гґѓ дђ еёє зѕ иії йј кќ лљ нњ уў цџ чћ
""".split()  # noqa: SIM905

_PLAIN = str.maketrans({**dict.fromkeys("‘’‚‛´ʼʹ′", "'"), **dict.fromkeys("“”„‟″", '"'), "−": "-"})


def plain_code(typed: str) -> str:
    """A code without what keyboards and word processors do to it: curly quotes, dashes, odd widths, unseen marks."""
    letters = unicodedata.normalize("NFKC", typed.translate(_PLAIN))
    kinds = map(unicodedata.category, letters)
    return "".join({"Pd": "-", "Cf": ""}.get(kind, letter) for letter, kind in zip(letters, kinds, strict=True))
