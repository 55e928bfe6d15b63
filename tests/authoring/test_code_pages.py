import pytest

from palace_tui.files.decoding import decode


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Lednička", "cp1250"),
        ("Dveře a skříň", "cp1250"),
        ("Kuchyně, stůl, Venuše", "cp1250"),
        ("Księżyc", "cp1250"),
        ("Krzesło, lodówka, Słońce", "cp1250"),
        ("Hűtőszekrény az ajtó mellett", "cp1250"),
        ("Kuća, čaša, međa", "cp1250"),
        ("Masă, uşă, bucătărie", "cp1250"),
        ("Książka, świeca", "iso8859_2"),
        ("Buzdolabı, güneş, dağ", "cp1254"),
        ("Crème", "cp1252"),
        ("café crème à Málaga, mañana", "cp1252"),
        ("Il caffè è più forte, così", "cp1252"),
        ("Køkken, æble, dør", "cp1252"),
        ("Þórður, eldhúsið", "cp1252"),
        ("Os corações, a irmã, você", "cp1252"),
        ("£5, ½ m³, © 2020", "cp1252"),
    ],
)
def test_latin_code_pages_are_told_apart(words, encoding):
    assert decode(f"object: {words}\n".encode(encoding)) == f"object: {words}\n"


@pytest.mark.parametrize(
    ("word", "encoding", "warns"),
    [
        ("řeka", "cp1250", True),
        ("kočka", "cp1250", True),
        ("café", "cp1252", False),
        ("řeka", "utf-8", False),
    ],
)
def test_check_says_when_it_had_to_guess(palace, save, word, encoding, warns):
    result = palace("check", save(f"rooms:\n- name: A\n  stations:\n  - {word}\n".encode(encoding)))
    assert (result.status, "encoding was guessed" in result.err) == (0, warns)
