"""Class lists as schools have them: the names that are found, and their order."""

import pytest

from tests.ui.tour_numbers import EXPORT
from war.core.errors import InputError
from war.ui.classroom.class_list import MAX_BYTES, ClassList, read_file, read_rows
from war.ui.classroom.enrolment import short_names
from war.words import alphabet


def names_in(text):
    return short_names([*ClassList(read_rows(text)).names().values()])


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nPaul",
        "\ufeffName\r\n\r\nAnn\r\n  Paul\u00a0 \r\n\t\r\n",
        "Ann\rPaul\r",
        "Class 3B\n\nFirst name\tLast name\nAnn\t\nPaul\tOkafor",
        "No.\tPrénom\tÂge\n1\tAnn\t6\n2\tPaul\t7",
        "Nom;Prénom\nBELL;Ann\nROY;Paul",
        "BELL Ann\nLE ROY Paul",
        "• Ann\n- Paul",
        "1) Ann\n2 Paul",
        "1. Ann\t16. Paul",
        "Bell, Ann\nRoy, Paul",
        "Last name, First name\nBell, Ann\nRoy, Paul",
        "First name, Last name\nAnn, Bell\nPaul, Roy",
        'Pupil,Class\n"Bell, Ann",Oak\n"Roy, Paul",Oak',
        "username,firstname,lastname,email\nab12,Ann,Bell,ab@example.org\npr,Paul,Roy,p@example.org",
        "Vorname;Nachname\nAnn;Bell\nPaul;Roy",
        "Name;Vorname\nBell;Ann\nRoy;Paul",
        "Name\tEmail\nAnn\ta@example.org\nPaul\tp@example.org",
        "F\tAnn\nM\tPaul",
        "female\t7\tAnn\t3B\nmale\t8\tPaul\t3B",
        "Ann\tRuiz\t3B\nPaul\tChild\t3B",
        "Oak Primary\nPupils\nForename,Surname,Sex\nAnn,Bell,F\nPaul,Roy,M\nTotal: 2",
        *(
            f"{heading}\nAnn\nPaul"
            for heading in ("Year 3 Oak", "Forename", "Schüler*innen", "Ф.И.О.", "学生姓名")  # noqa: RUF001
        ),
        "Ann\tChild\tOak\nPaul\tLast\tOak",
        "ID,Pupil,Class\n1,Ann,Oak\n2,Paul,Oak",
        "\uff21nn\nPaul",
        "Girls:\nAnn\nBoys:\nPaul",
        "Name\nAnn\nName\nPaul",
    ],
)
def test_the_given_names_are_found(text):
    assert names_in(text) == ["Ann", "Paul"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (EXPORT, "Emma B|Emma K|Álvaro"),
        ("Fernández Rodríguez\tLucía\nFernández Rodríguez\tMateo", "Lucía|Mateo"),
        (
            "Fernández Rodríguez Lucía\nFernández Rodríguez Mateo",
            "Fernán Rodrígu Lucía|Fernán Rodrígu Mateo",
        ),
        ("Mira Child\nO’Neil\nAnne-Marie\nليلى\nदादी", "Mira Child|O’Neil|Anne-Marie|ليلى|दादी"),
        ("Ana, Ben Okafor; 奶奶", "Ana|Ben Okafor|奶奶"),
        ("Emma\tBell\nEmma\tBrown\nEmma\tBrown", "Emma Be|Emma Br|Emma Br 2"),
        ("姓,名\n山田,太郎\n佐々木,花子", "山田太郎|佐々木花子"),
        ("山田\t太郎\n王\t明", "山田太郎|王明"),
        ("学号,姓名,性别\n1,王小明,男\n2,李华,女", "王小明|李华"),
        ("氏名,ふりがな\n山田 太郎,やまだ たろう", "山田 太郎"),
    ],
)
def test_what_each_goes_by(text, names):
    assert names_in(text) == names.split("|")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No list of names"),
        (b"UPN,Surname,Forename,Gender\n", "No list of names"),
        (b"Name\n\n12\n", "No list of names"),
        (b'{"a": 1,\n "b": [2]}', "No list of names"),
        (b"This is a letter to all of the parents about the trip.\n" * 3, "No list of names"),
        (b"PK\x03\x04" + bytes(range(256)), "not a CSV or text file"),
        (b"Ann\n" * 500, "far too long"),
        (b"a" * (MAX_BYTES + 1), "over 1 MB"),
    ],
    ids=range(8),
)
def test_what_is_no_list_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "list.csv").write_bytes(content)
    with pytest.raises(InputError, match=f"list.csv: .*{cause}"):
        read_file(str(path))


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "Álvarez amy Émile Eva Øystein Zamora"),
        ("es", "Álvarez Nuria Ñandú Olga"),
        ("pl", "Lucyna Łada Marek Zofia Źdźbło Żaneta"),
        ("ru", "Ева Ёжик Елена Ирина Йосиф"),
        ("ja", "あおい イチロー うた"),
        ("zh_CN", "陈明 李华 王芳 张伟"),
    ],
)
def test_names_sort_as_the_language_sorts_them(monkeypatch, language, names):
    monkeypatch.setattr(alphabet, "language", lambda: language)
    assert sorted(set(names.split()), key=alphabet.sort_key) == names.split()
