"""The letters of names and codes."""
# ruff: noqa: RUF001

import unicodedata

CODE_LENGTH = 1000  # the most characters in a code, whether it is typed or given to --seed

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

_PLAIN = str.maketrans({**dict.fromkeys("‘’‚‛´ʼʹ′‹›", "'"), **dict.fromkeys("“”„‟″«»", '"'), "−": "-"})


def plain_letters(text: str) -> str:
    """`text` with each accent joined to its letter, every kind of space a plain one, and no invisible marks."""
    if text.isascii():
        return text
    letters = "".join({"Zs": " ", "Cf": ""}.get(unicodedata.category(letter), letter) for letter in text)
    return unicodedata.normalize("NFC", letters)


def plain_code(typed: str) -> str:
    """A code without what keyboards and word processors do to it: curly quotes, dashes, odd widths, unseen marks."""
    letters = unicodedata.normalize("NFKC", plain_letters(typed).translate(_PLAIN))
    return "".join("-" if unicodedata.category(letter) == "Pd" else letter for letter in letters)
