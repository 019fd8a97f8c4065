import pytest

from tests.support.marks import save_xlsx
from xl_kappa.errors import KappaError
from xl_kappa.grading.class_list import read_class_list

WHOLE = ["García, Ana", "García, Luis", "Case, Justin"]
JOINED = ["Ana García", "Justin Case", "Max Ruiz"]


@pytest.mark.parametrize(
    ("name", "text", "ids"),
    [
        (
            "a.txt",
            "Ana García\nJustin Case\nMax\n\nEva No\n",
            ["Ana García", "Justin Case", "Max", "Eva No"],
        ),
        ("a.csv", "Justin Case\nAna García\n", ["Justin Case", "Ana García"]),
        ("a.txt", "\n".join(WHOLE), WHOLE),
        ("a.csv", "\n".join(WHOLE), WHOLE),
        ("a.csv", "\n".join(["Name", *WHOLE, "Prince"]), [*WHOLE, "Prince"]),
        (
            "a.csv",
            "\n".join(["Apellidos, Nombre", *WHOLE]),
            ["García Ana", "García Luis", "Case Justin"],
        ),
        ("a.csv", "Alumno;Edad\n" + "".join(f"{each};15\n" for each in WHOLE), WHOLE),
        ("a.csv", "Age,First name,Last_name\n15,Ana,García\n15,Justin,Case\n16,Max,Ruiz\n", JOINED),
        ("a.csv", "Ana;García;7\nJustin;Case;8\nMax;Ruiz;9\n", JOINED),
        (
            "a.csv",
            "Subject,History\n\nAge,Name,Set\n15,007,B\n16,=1+1,B\n31,Total,\n",
            ["007", "=1+1"],
        ),
        ("a.csv", "S01,Pass,Fail\nS02,Pass,Pass\n", ["S01", "S02"]),
    ],
)
def test_every_pupil_is_read_whole(tmp_path, name, text, ids):
    (tmp_path / name).write_text(text, "utf-8")
    assert read_class_list(tmp_path / name).ids == ids


def test_ids_names_and_what_was_read(tmp_path):
    table = [
        ["3B"],
        ["Nombre", "Apellidos", "NIA", "Correo"],
        ["Ana", "García", 17, "a@x"],
        ["Luis", "Ruiz", 18, "l@x"],
        ["", "", "Total"],
    ]
    path = save_xlsx(tmp_path / "a.xlsx", table)
    found = read_class_list(path)
    assert found[:2] == (["17", "18"], ["Ana García", "Luis Ruiz"])
    assert [each.say() for each in found.said] == [
        'Read 2 items from a.xlsx [Marks], rows 3 to 4 (NIA, Nombre, Apellidos), from "17" to '
        '"18".',
        "Left out as totals or averages (1): a.xlsx [Marks], row 5.",
    ]
    assert read_class_list(path, ["correo"]).ids == ["a@x", "l@x"]


def test_numbered_names_with_no_header(tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "".join(f"{at},{name}\n" for at, name in enumerate(WHOLE + JOINED)), "utf-8"
    )
    assert read_class_list(path)[:2] == (list("012345"), WHOLE + JOINED)


def test_an_unknown_header_and_a_name_that_comes_twice(tmp_path):
    (path := tmp_path / "a.csv").write_text("Learner\nAna\nLuis\n")
    assert (
        read_class_list(path, has_header=True).ids
        == read_class_list(path, ["learner"]).ids
        == ["Ana", "Luis"]
    )
    path.write_text("Ana\nLuis\nana\n")
    with pytest.raises(KappaError, match="twice"):
        read_class_list(path)


def test_a_student_with_a_name_but_no_id_is_kept(tmp_path):
    (path := tmp_path / "a.csv").write_text("ID,Name\n007,Al\n,Bo\n9,Suma\n,Max\n")
    found = read_class_list(path)
    assert list(zip(found.ids, found.names, strict=True)) == [
        ("007", "Al"),
        ("", "Bo"),
        ("9", "Suma"),
        ("", "Max"),
    ]
