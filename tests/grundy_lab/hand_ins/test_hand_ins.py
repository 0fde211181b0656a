"""`grundy-lab progress` on what a lecturer really gets: downloads, zips and damaged files."""

import csv
import json
import os
import zipfile
from io import BytesIO

import pytest

from grundy_lab.hand_ins import piles, progress, reports
from grundy_lab.hand_ins.verdicts import read_results
from tests.grundy_lab.test_command import run

RIGHT, WRONG = "✓ Right.\n", "✗ Not yet.\n"


def notebook(*cells):
    """Each cell is its source and what it printed."""
    code = [
        {"cell_type": "code", "metadata": {}, "source": source, "outputs": [{"text": printed}]}
        for source, printed in cells
    ]
    return json.dumps({"cells": code, "metadata": {}}).encode()


def practice(seed, *verdicts):
    checks = ['check("practice_take", 1)', 'check("practice_losses", [0])']
    return notebook((f"SEED = {seed!r}  # mine", ""), *zip(checks, verdicts))


ADA, BO = practice("Ada", RIGHT, RIGHT), practice("Bo", RIGHT, WRONG)
LESSON = notebook(('check("coin_dp", f)', RIGHT))


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := BytesIO(), "w", packing) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def pile(folder, files, as_zip=False):
    for name, contents in ({"all.zip": zipped(files)} if as_zip else files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    return str(folder / "all.zip" if as_zip else folder)


def rows(*paths, **options):
    """Give each row's right answers, and make sure that the table and the CSV agree on the rows."""
    found = progress.read_class([*map(str, paths)], **options)
    in_table = [line.split("  ")[0] for line in reports.for_many(found)][1 : 1 + len(found)]
    in_csv = [row[0] for row in csv.reader(reports.as_csv(found)[1:])]
    assert in_table == list(dict.fromkeys(in_csv)) == list(found)
    return {name: list(work.statuses.values()).count("right") for name, work in found.items()}


ADAS, BOS = "Zoë L_7_assignsubmission_file", "Bo_8_assignsubmission_file_"
MOODLE = zipped({f"{ADAS}/practice.ipynb": ADA, f"{BOS}/p.ipynb": BO})
DP, SHEET = "02_the_coin_game.ipynb", "practice.ipynb"
# Each pile's files, and its rows. ADA has two right answers, and BO and LESSON have one each.
PILES = {
    "folders": (
        {f"ada/{SHEET}": ADA, "ada/02_the_coin_game-Copy1.IPYNB": LESSON, "bo/a/x.ipynb": BO},
        {"ada": 3, "bo/a": 1},
    ),
    "moodle": (
        {f"{ADAS}/p (1).ipynb": ADA, f"{ADAS}/w/dp.ipynb": LESSON, f"{BOS}/p.ipynb": BO},
        {"Zoë L_7": 3, "Bo_8": 1},
    ),
    "moodle, flat": (
        {f"{ADAS}_{SHEET}": ADA, f"{ADAS}_2.ipynb": LESSON, f"{BOS}{SHEET}": BO},
        {"Zoë L_7": 3, "Bo_8": 1},
    ),
    "moodle, zipped again": (
        {"outer.zip": zipped({f"{ADAS}/w.zip": zipped({SHEET: ADA}), f"{BOS}/p.ipynb": BO})},
        {"Zoë L_7": 2, "Bo_8": 1},
    ),
    "moodle, with nothing readable": (
        {f"{ADAS}/a.ipynb": ADA, f"{BOS}/w.pdf": b"", f"Cy{BOS[2:]}/w.ipynb": b"{"}
        | {f"Di{BOS[2:]}/my-work.ipynb": notebook()},
        {"Zoë L_7": 2, "Bo_8": 0, "Cy_8": 0, "Di_8": 0},
    ),
    "a term, with the lessons as they were set": (
        {f"hw1/{SHEET}": ADA, "hw1/submissions.zip": MOODLE}
        | {f"hw2/{DP}": LESSON, "hw2/submissions.zip": zipped({f"{BOS}/a.ipynb": LESSON})},
        {"Zoë L_7": 2, "Bo_8": 2, f"hw1/{SHEET}": 2, f"hw2/{DP}": 1},
    ),
    "moodle zips, renamed like canvas": (
        {"week_1_2026_submissions.zip": MOODLE}
        | {"week_2_2026_submissions.zip": zipped({f"{BOS}/a.ipynb": LESSON})},
        {"Zoë L_7": 2, "Bo_8": 2},
    ),
    "a scheme like canvas": (
        {f"hw_{n}_{who}.ipynb": BO for n in (1, 2) for who in ("20261234_ada", "20265678_bo")},
        {f"hw_{n}_{who}.ipynb": 1 for n in (1, 2) for who in ("20261234_ada", "20265678_bo")},
    ),
    "dated": (
        {"01_10_2026_ada.ipynb": ADA, "01_10_2026_bo.ipynb": BO, "08_11_2026_bo.ipynb": BO},
        {"01_10_2026_ada.ipynb": 2, "01_10_2026_bo.ipynb": 1, "08_11_2026_bo.ipynb": 1},
    ),
    "only like canvas": (
        {"math_101_20261234_ada.ipynb": ADA, "math_101_20265678_bo.ipynb": BO, "cy.ipynb": BO},
        {"math_101_20261234_ada.ipynb": 2, "math_101_20265678_bo.ipynb": 1, "cy.ipynb": 1},
    ),
    "like canvas, for one student": (
        {"hw_2026_1012_a.ipynb": ADA, "hw_2026_1013_b.ipynb": BO},
        {"hw_2026_1012_a.ipynb": 2, "hw_2026_1013_b.ipynb": 1},
    ),
    "beside the lecturer's copy": (
        {f"w/{SHEET}": ADA, "w/handins/ada.ipynb": ADA, "w/handins/bo.ipynb": BO},
        {"w": 2, "w/handins/ada.ipynb": 2, "w/handins/bo.ipynb": 1},
    ),
    "groups": (
        {f"mon/ada/{SHEET}": ADA, f"mon/bo/{DP}": LESSON, f"tue/cy/{DP}": LESSON},
        {"mon/ada": 2, "mon/bo": 1, "tue/cy": 1},
    ),
    "different lessons": ({"ada.ipynb": ADA, "bo.ipynb": LESSON}, {"ada.ipynb": 2, "bo.ipynb": 1}),
    "two called Wei": (
        {"wei_practice.ipynb": ADA, "wei_practice (1).ipynb": BO},
        {"wei_practice.ipynb": 2, "wei_practice (1).ipynb": 1},
    ),
    "renamed by a browser": (
        {"a/my-work.ipynb.json": ADA, "b/my-work.ipynb.txt": BO, "c/my-work.ipynb": b""},
        {"a": 2, "b": 1, "c": 0},
    ),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("name", PILES)
def test_names_decide_whose_a_file_is(name, as_zip, tmp_path, capsys):
    files, expected = PILES[name]
    hidden = {"__MACOSX/._a.ipynb": b"", f"ada/.ipynb_checkpoints/{SHEET}": BO}
    assert rows(pile(tmp_path, files | hidden, as_zip)) == expected
    said = capsys.readouterr().err
    assert "--canvas" not in said and ("--by-folder" not in said or "lecturer's copy" in name)


CANVAS = {
    "named": (
        {"lada_LATE_7_901_p-2.ipynb": ADA, "lada_7_902_w.zip": zipped({"w/dp.ipynb": LESSON})}
        | {f"lada_8_903_{SHEET}": BO, "cy_9_text.html": b"", "results.csv": b""},
        {"lada_7": 3, "lada_8": 1, "cy_9": 0},
    ),
    "anonymous": (
        {f"anon_k3Xp9_9000_{SHEET}": ADA, f"anon_k3Xp9_9001_{DP}": LESSON}
        | {"LATE_anon_Pm72c_9044_my-work.ipynb": BO, "anon_12345_9045_my-work.ipynb": BO},
        {"anon_k3Xp9": 3, "anon_Pm72c": 1, "anon_12345": 1},
    ),
    "groups": (
        {"team_a_7_901_x.ipynb": ADA, "team_b_LATE_8_902_x.ipynb": BO, "late.ipynb": BO},
        {"team_a_7": 2, "team_b_8": 1, "late.ipynb": 1},
    ),
    "in a zip that is named like a student's": (
        {"week_1_2026_all.zip": zipped({"ada_7_901_x.ipynb": ADA, "bo_8_902_x.ipynb": BO})},
        {"week_1/ada_7": 2, "week_1/bo_8": 1},
    ),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("name", CANVAS)
def test_canvas_names_count_only_when_they_are_declared(name, as_zip, tmp_path, capsys):
    files, expected = CANVAS[name]
    assert rows(path := pile(tmp_path, files, as_zip), canvas=True) == expected
    assert not expected.keys() & rows(path).keys() - {"late.ipynb"}
    assert "--by-folder" not in capsys.readouterr().err


def test_canvas_is_suggested_and_moodles_names_outrank_it(tmp_path, capsys):
    rows(pile(tmp_path / "a", CANVAS["groups"][0]))
    assert "from Canvas, add --canvas" in capsys.readouterr().err
    files, expected = PILES["moodle zips, renamed like canvas"]
    assert rows(pile(tmp_path / "b", files), canvas=True) == expected


def test_a_late_lesson_beside_a_download_is_never_skipped(tmp_path):
    pile(tmp_path, {"all.zip": MOODLE, DP: LESSON})
    assert rows(tmp_path / "all.zip", tmp_path / DP) == {"Zoë L_7": 2, "Bo_8": 1, DP: 1}


def test_by_folder_lists_a_student_with_no_notebook_but_not_a_folder_of_pictures(tmp_path):
    files = {"ada/a.ipynb": ADA, "ada/img/a.png": b"", "cy/w.pdf": b"", "cy/img/a.png": b""}
    assert rows(pile(tmp_path, files | {"results.csv": b""}), by_folder=True) == {"ada": 2, "cy": 0}


@pytest.mark.parametrize("folder", ["", "downloads/"])
def test_by_folder_is_not_suggested_for_one_folder_of_a_whole_class(folder, tmp_path, capsys):
    rows(pile(tmp_path, {f"{folder}ada.ipynb": ADA, f"{folder}bo.ipynb": BO}))
    assert capsys.readouterr().err == ""


def test_one_large_zip_among_many_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(piles, "LARGEST_ZIP", 10**6)
    files = {f"S_{n}_assignsubmission_file/w.zip": zipped({SHEET: BO}) for n in range(300)}
    files[f"{ADAS}/w.zip"] = zipped({SHEET: ADA + b" " * 500_000})
    assert rows(pile(tmp_path, files, as_zip=True))["Zoë L_7"] == 2


def test_an_only_row_is_named_and_scored_like_any_other(tmp_path):
    pile(tmp_path, {"my-work.ipynb": notebook(('check("winning_take", f)', RIGHT))})
    assert run("progress", "my-work.ipynb", cwd=tmp_path)[1].splitlines() == [
        "my-work.ipynb, with 1 file",
        "01_winning_and_losing    1/7",
        "1 of 7 exercises right. Next: try moves_from_4, in 01_winning_and_losing.",
    ]


@pytest.mark.parametrize(
    ("source", "error", "status"),
    [
        ('check("a", f)', "KeyboardInterrupt", "untried"),
        ('x = y  # and so on ...\ncheck("a", "...")', "NameError", "wrong"),
        ('x = ... + 1\ncheck("a", x)', "TypeError", "untried"),
    ],
)
def test_a_cell_that_failed_before_its_verdict(source, error, status):
    saved = json.loads(notebook((source, "")))
    saved["cells"][0]["outputs"] = [{"output_type": "error", "ename": error}]
    assert read_results(json.dumps(saved).encode()).statuses == {"a": status}


def test_a_late_download_is_one_more_row(tmp_path):
    pile(tmp_path, {"all.zip": MOODLE, "my-work.ipynb": LESSON})
    expected = {"Zoë L_7": 2, "Bo_8": 1, "my-work.ipynb": 1}
    assert rows(tmp_path / "all.zip", tmp_path / "my-work.ipynb") == expected
    assert rows(tmp_path, tmp_path / "all.zip", by_folder=True) == expected


def test_by_folder_joins_what_lies_in_one_folder_and_is_suggested_once(tmp_path, capsys):
    files = {"ada/a.ipynb": ADA, "ada/b.ipynb": LESSON, "bo/a.ipynb": BO, "bo/b.ipynb": BO}
    assert len(rows(pile(tmp_path, files))) == 4
    assert capsys.readouterr().err.count("--by-folder") == 1
    assert rows(tmp_path, by_folder=True) == {"ada": 3, "bo": 1}
    assert capsys.readouterr().err == ""


def test_a_folder_inside_one_of_the_same_name_is_another_row(tmp_path):
    pile(tmp_path, {f"ada/{SHEET}": ADA, f"ada/ada/{SHEET}": BO})
    assert sorted(rows(tmp_path / "ada").values()) == [1, 2]


def test_the_table_scores_each_lesson_out_of_todays_exercises(tmp_path):
    old = notebook(('check("grid_4_by_7", "JOHN")', RIGHT), ('check("heap_100", 0)', RIGHT))
    files = {"ada/00_start_here.ipynb": old, f"ada/{SHEET}": ADA, f"bo/{SHEET}": BO}
    assert list(reports.for_many(progress.read_class([pile(tmp_path, files)]))) == [
        "folder   00  practice   all  seed",
        "ada     1/3       2/8  3/11  Ada",
        "bo        -       1/8   1/8  Bo",
        "",
        "Most often wrong:",
        "  practice_losses, in practice: 1 of the 2 who tried it",
    ]


def test_notebooks_named_one_by_one(tmp_path):
    pile(tmp_path, {"ada.ipynb": ADA, "bo.ipynb": BO})
    found = csv.reader(run("progress", "*.ipynb", "--csv", cwd=tmp_path)[1].splitlines())
    assert [row[:2] for row in found][1::2] == [["ada.ipynb", "practice"], ["bo.ipynb", "practice"]]
    assert "2 of 8 exercises right" in run("progress", "ada.ipynb", cwd=tmp_path)[1]
    assert rows(tmp_path / "bo.ipynb") == {"bo.ipynb": 1}


def test_a_students_own_folder_is_one_student_and_gets_only_the_report(tmp_path):
    files = {SHEET: BO, DP: LESSON, "old/mine.ipynb": ADA, "saved/a.png": b"", "saved/a.csv": b""}
    pile(tmp_path / "my-lessons", files)
    status, report, error = run("progress", cwd=tmp_path)
    assert report.endswith("3 of 3 exercises right. Nothing is left to do in these notebooks.\n")
    assert (status, error, run("progress", "my-lessons", cwd=tmp_path)[2]) == (0, "", "")


def test_a_lecturers_own_sheet_is_one_column_under_any_name(tmp_path):
    own = notebook(('check("q1", 1, expected=1)', RIGHT))
    files = {"a/week.ipynb": own, "b/week (1).ipynb": own, "c/week.ipynb": own}
    found = progress.read_class([pile(tmp_path, files)])
    assert next(reports.for_many(found)).split() == ["folder", "week", "all"]
    assert reports.as_csv(found)[2] == "b,week (1),q1,right"


def test_a_solution_is_nobodys_answer():
    calls = [
        ('check("q", ..., expected=1)', "○ Not tried yet."),
        ('check("q", 1, expected=1)', RIGHT),
    ]
    untouched = json.loads(notebook(*calls))
    untouched["cells"][1]["metadata"]["tags"] = ["solution"]
    assert read_results(json.dumps(untouched).encode()).statuses == {"q": "untried"}


def test_zips_too_deep_get_the_true_reason(tmp_path, capsys):
    deep = zipped({SHEET: ADA})
    for _ in range(piles.MOST_ZIPS):
        deep = zipped({"z.zip": deep})
    assert rows(pile(tmp_path, {f"{ADAS}/z.zip": deep, f"{BOS}/p.ipynb": BO}))["Zoë L_7"] == 0
    assert "inside 4 other zips: unpack" in capsys.readouterr().err


def test_default_and_shared_seeds_are_flagged(tmp_path):
    seeds = {"a": "your name", "b": "Zoë  Li", "c": "zoe\u0308 li", "d": "\x1b[2Jd"}
    pile(tmp_path, {f"{n}/practice.ipynb": practice(seed, RIGHT) for n, seed in seeds.items()})
    said = run("progress", tmp_path, env=os.environ | {"PYTHONUTF8": "1"})[1]
    assert 'default seed, "your name": a\n' in said and '"Zoë  Li" is shared by: b, c\n' in said
    assert "\x1b" not in said
    assert "which is the default" in run("progress", tmp_path / "a")[1]


@pytest.mark.parametrize("as_zip", [False, True])
def test_each_file_that_is_not_read_is_named(as_zip, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(piles, "LARGEST_FILE", 200_000)
    bad = {
        "deep.ipynb": b"[" * 100_000,
        "odd.ipynb": ADA.replace(b'{"text": ', b'3, {"text": '),
        "huge.ipynb": ADA + b" " * 200_000,
        "half.zip": zipped({"a.ipynb": ADA})[:40],
        "notes.pdf": b"",
    }
    found = progress.read_class([pile(tmp_path, bad | {"bo.ipynb": BO}, as_zip)])
    assert [len(work.statuses) for work in found.values() if work.statuses] == [2]
    said = capsys.readouterr().err
    assert all(f"/{name}, which is" in said for name in bad)


@pytest.mark.parametrize("packing", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_one_damaged_zip_does_not_stop_the_report(packing, tmp_path, capsys):
    whole = zipped({"a.ipynb": ADA}, packing)
    damaged = whole[:45] + b"\xff" * 30 + whole[75:]
    assert rows(pile(tmp_path, {"ada/a.zip": damaged, "bo/b.ipynb": BO}))["bo"] == 1
    assert "a.zip/a.ipynb, which is damaged" in capsys.readouterr().err


def test_a_zip_past_the_limit_and_an_empty_folder_are_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(piles, "LARGEST_ZIP", 10**6)
    (tmp_path / "empty").mkdir()
    big = pile(tmp_path, {"a.ipynb": ADA, "zeros": bytes(10**6)}, as_zip=True)
    for path in (big, str(tmp_path / "empty")):
        with pytest.raises(ValueError, match="found no notebook with exercises"):
            progress.read_class([path])
    assert "over 1 MB once unpacked" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "printed", "statuses"),
    [
        ('if False:\n    check("a", 1)\ncheck("b", 1)', RIGHT, "untried untried"),
        ('def later():\n    check("a", 1)\ncheck("b", 1)', RIGHT, "untried untried"),
        ('check("a", 1); check("b", 1)', WRONG + RIGHT, "untried untried"),
        ('print(3, end=" ")\ncheck("a", 1)', f"3 {RIGHT}", "right"),
        ('check("a", "✓ Right")', "✗ Not yet. '✓ Right' is no number.\n", "wrong"),
        ('%time check("a", 1)', RIGHT, "right"),
        ('check(name, 1)\ncheck("a", 1)', RIGHT + WRONG, "untried"),
        ('check("a", 1)\ncheck("a", 2)\nprint(3)', RIGHT + WRONG, "wrong"),
        ('check("a", 1) if x else check("b", 1)', RIGHT, "untried untried"),
        ('for x in y:\n    check("a", x)\nif z:\n    check("b", 1)', RIGHT * 2, "untried untried"),
    ],
)
def test_a_verdict_goes_to_its_own_exercise_or_to_none(source, printed, statuses):
    sheet = read_results(notebook((source, printed)))
    assert list(sheet.statuses.values()) == statuses.split()
    assert bool(sheet.unclear) == ("untried" in statuses)


def test_outputs_may_be_null():
    sheet = read_results(LESSON.replace(b'"outputs": ', b'"outputs": null, "was": '))
    assert sheet.statuses == {"coin_dp": "untried"}
