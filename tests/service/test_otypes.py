import csv

import pytest

from astrokm.errors import AstrokmError
from astrokm.sky.otypes import CODES, CURRENT_CODES, GROUPS, expand_types, to_code

GALAXIES = "G GiC BiC GiG GiP LSB bCG SBG H2G EmG AGN SyG Sy1 Sy2 rG LIN HzG LeG"


@pytest.mark.parametrize(
    ("types", "codes"),
    [
        ("galaxies", GALAXIES),
        (" GALAXIES, ", GALAXIES),
        ("Quasars", "QSO Bla BLL"),
        (["clusters", "G,rG"], "ClG GrG CGG G rG"),
        ("star-clusters", "Cl* OpC GlC"),
        ("Star clusters", "Cl* OpC GlC"),
        ("G", "G"),
        ("*", "*"),
        ("qso,*iC", "QSO *iC"),
        ("Galaxy,HighPM*,YSO_Candidate,GinCl", "G PM* Y*? GiC"),
    ],
)
def test_expansion(types, codes):
    assert expand_types(types) == set(codes.split())


@pytest.mark.parametrize(
    ("types", "words"),
    [
        ("galaxy", "mean galaxies or Galaxy"),
        ("G,quasar", "'quasar'.*mean quasars"),
        ("G' OR 1=1", "Unknown object type"),
        (" , ", "empty"),
        ([], "empty"),
    ],
)
def test_unknown_types_are_refused_with_suggestions(types, words):
    with pytest.raises(AstrokmError, match=words):
        expand_types(types)


def test_every_code_stands_for_itself_alone():
    for code in CODES:
        assert (to_code(code), expand_types(code)) == (code, {code})
    assert to_code("a made-up type") == "a made-up type"


def test_stars_hold_old_codes_but_no_candidates():
    assert {"*", "RR*", "WD*", "*iC", "Fl*"} <= GROUPS["stars"]
    assert not any("?" in code for code in GROUPS["stars"])
    assert not {"*iC", "HzG"} & CURRENT_CODES


def rows_of(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def test_against_simbads_own_lists(public_data):
    today = rows_of(public_data / "tap/otypedef_2026_paths.csv")
    assert {row["otype"] for row in today} == CURRENT_CODES
    assert [to_code(row["label"]) for row in today] == [row["otype"] for row in today]
    stars = {r["otype"] for r in today if r["path"].startswith("*") and r["is_candidate"] == "0"}
    assert stars == GROUPS["stars"] & CURRENT_CODES
    assert {row["short"] for row in rows_of(public_data / "tap/otypes_pre2022.csv")} <= CODES
