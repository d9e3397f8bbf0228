"""A mistake gets a short message that names its cause, and changes nothing."""

import shlex
from pathlib import Path

import numpy as np
import pytest

from astrokm import AstrokmError
from tests.commands.samples import field

MISTAKES = """
ingest | Say what to ingest
ingest missing.csv | missing.csv
ingest empty.csv | empty.csv
ingest plain.csv | --plain
ingest field.csv --types galaxys | galaxies
ingest field.csv --name 12 | id
ingest field.csv --radius 1 | --radius
ingest field.csv --source nope | nope
ingest field.csv --ra-unit furlongs | furlongs
run | --k
run --k 0 | not 0
run --k -3 | not -3
run --k 2.5 | '2.5'
run --k 1..5 | elbow
run --k 241 | 240
run --k 99999999999999999999999 | whole number
run --k 2 --catalog nope | field
run --k 2 --where "nope > 1" | nope
run --k 2 --where "mag_v <" | --where
run --k 2 --where "mag_v > 99" | No object
run --k 2 --types stars | main types
run --k 2 --features nope | pmra
run --k 2 --features name | text
run --k 2 --features pmra,PMRA | twice
run --k 2 --features pmra,redshift | --scale standard
run --k 2 --features , | --features
run --k 2 --scale standard | --features
run --k 2 --scale log | log
run --k 2 --weights pmdec | negative
run --k 2 --weights redshift | missing
run --k 2 --trim 1 | trim
run --k 2 --trim nan | nan
run --k 2 --trim 0.5 --balance | balance
run --k 2 --holdout 20 | --holdout
run --k 2 --holdout 0.0001 | empty
run --k 2 --seed -1 | seed
run --k 2 --max-iter 0 | not 0
run --k 2 --n-init 0 | not 0
run --k 2 --tol -1 | tol
run --k 2 --init best | run:ID
run --k 2 --init run:9 | no run
run --k 2 --init run:1 | 3
run --k auto --init run:1 | fix k
run --init run:1 --features pmra | same --features
run --init empty.csv | empty.csv
run --init plain.csv | ra_deg
run --init . | folder
run --k 2 --scheduler nowhere | --link
elbow --k 5..2 | rise
elbow --k many | 1..15
elbow --k 1..100000 | at most
elbow --randoms field | own randoms
elbow --plot e.doc | .png
elbow --plot nowhere/e.png | no folder
show 9 | no run
show first | last
show 1 --bootstrap 0 | --bootstrap
predict 1 | Say what to label
predict 1 field.csv --point "1 2" | one of a FILE
predict 1 --point Vega | RA and Dec
predict 1 --point "10 95" | Dec
predict 2 --point "1 nan" | pmra and pmdec
predict 2 --point 1 | pmra and pmdec
predict 2 plain.csv | pmra
predict 1 missing.csv | missing.csv
predict 1 field.csv -o field.csv | input
predict 1 field.csv -o out.txt | .csv
compare 1 | two runs
compare 1 9 | no run
compare 1 2 1 --moved m.csv | --moved
compare 1 2 --moved m.csv --plot c.doc | .png
compare 1 2 --moved m.reg | .csv
rerun 9 | no run
plot 1 -o p.doc | .png
plot 1 --kind pie | animation
plot 1 --kind animation -o p.png | .gif
plot 1 -o . | folder
report 1 -o r.pdf | .html
report 1 -o astrokm.db | database
export 1 -o astrokm.db --format csv | database
export 1 -o m.doc | --format
export 1 -o m.csv --what all | members
export 1 -o m.csv --catalog field | --catalog
export 1 -o nowhere/m.csv | no folder
export 2 -o p.txt --format treecorr | sphere
export 1 -o c.reg --what members | centres alone
sql | Give a query
sql "SELEC 1" | syntax
sql "DELETE FROM runs" | only read
sql "SELECT 1" --format xml | csv
sql "SELECT 1" --schema | not both
runs --sort colour | inertia
runs --since yesterday | date
runs --limit -1 | negative
runs --db field.csv | not a database
runs --db . | folder
note 9 text | no run
delete | Say what to delete
delete --run 1 --run 9 --yes | no run
demo -o nowhere/d.png | no folder
"""


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_mistakes(cli, db):
    db.run(3)
    db.run(3, features="pmra,pmdec")
    Path("empty.csv").touch()
    Path("plain.csv").write_text("height,mass\n1,2\n3,4\n")
    before, wrong = files(), []
    for line in MISTAKES.strip().splitlines():
        command, cause = line.split(" | ")
        said = cli(*shlex.split(command), ok=False)
        clear = said.err.startswith("Error: ") and cause in said.err and len(said.err) < 400
        if said.out or not clear or files() != before:
            wrong.append((command, said.err))
    assert not wrong


@pytest.mark.parametrize(
    "command",
    [
        *("catalogs", "runs", "run --k 2", "elbow", "show", "predict 1 --point 1,2", "compare 1 2"),
        *("rerun", "plot", "report", "export -o m.csv", "sql --schema", "note 1 x"),
        *("delete --run 1 --yes", "ingest missing.csv", "demo -o d.doc"),
    ],
)
def test_no_database_is_created_by_accident(cli, command):
    assert cli(*command.split(), ok=False).err.startswith("Error: ")
    assert files() == {}


def test_an_input_is_never_written_over(cli, db):
    db.ingest(Path("field.csv").rename("input.csv"))
    db.run(2)
    Path("link.csv").symlink_to("input.csv")
    assert "it is the input" in cli("export", "-o", "link.csv", ok=False).err


@pytest.mark.parametrize(
    "mistake",
    [
        lambda db: db.run(2.5),
        lambda db: db.run(True),
        lambda db: db.run(2, weights=np.ones(240)),
        lambda db: db.run(2, where=field()["dec"] > 0),
        lambda db: db.run(init=[[1, 2], [3]]),
        lambda db: db.run(init=[[1, 2, 3]]),
        lambda db: db.run(init=field()["pmra", "w"]),
        lambda db: db.elbow(2.5),
        lambda db: db.elbow([]),
        lambda db: db.ingest({"ra": [1], "dec": [2]}),
        lambda db: db.ingest("field.csv", name=5),
        lambda db: db.predict(db.run(2), point=object()),
        lambda db: db.plot(db.run(2), kind="animation"),
        lambda db: db.delete(db.run(2)),
        lambda db: db.show(None),
    ],
)
def test_mistakes_in_python_raise_our_own_error(db, mistake):
    with pytest.raises(AstrokmError):
        mistake(db)
