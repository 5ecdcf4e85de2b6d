"""The Makefile and its tools, on a copy of the repository that has two toy notebooks."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
CODE = """
import pathlib, time
import pandas as pd
from geogame import lab
lab.check_count("games", games)
lab.save_table(pd.DataFrame({{"games": [games], "country": [country], "sizes": [sum(sizes)]}}), "{name}")
while pathlib.Path("hang").exists():
    pathlib.Path("hanging").touch()
    time.sleep(0.1)
games
"""


@pytest.fixture
def repo(tmp_path):
    repo = tmp_path / "a checkout"
    for folder in (
        "geogame/lab",
        "geogame/geometry",
        "geogame/guessing",
        "geogame/area",
        "notebooks/long",
        ".venv",
    ):
        (repo / folder).mkdir(parents=True)
    # Without this, the empty folders above would hide the installed package.
    (repo / "geogame/__init__.py").write_text(f"__path__ = [{str(ROOT / 'geogame')!r}]")
    shutil.copytree(ROOT / "tools", repo / "tools", ignore=shutil.ignore_patterns("*.mk"))
    for file in ("Makefile", "conftest.py"):
        shutil.copy(ROOT / file, repo)
    (repo / "docs/paper").mkdir(parents=True)
    (repo / "docs/paper/main.typ").write_text('#csv("/data/01_one.csv").len()')
    for file in (
        "environment.yml",
        "constraints.txt",
        "pyproject.toml",
        "geogame/guessing/a.py",
        ".venv/.ready",
    ):
        (repo / file).touch()
    for name in ("01_one", "21_two"):
        write_notebook(repo, name, CODE.format(name=name))
    return repo


def write_notebook(repo, name, *sources):
    cells = [new_code_cell(source) for source in ('games = 5\ncountry = "Spain"\nsizes = [1]', *sources)]
    cells[0].metadata.tags = ["parameters"]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": kernel}), repo / f"notebooks/{name}.ipynb"
    )


def start(repo, *arguments):
    command = ["make", f"BIN={Path(sys.executable).parent}", *arguments]
    env = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(command, cwd=repo, env=env, start_new_session=True, **output)


def make(repo, *arguments, fails=False):
    process = start(repo, *arguments)
    output = process.communicate(timeout=300)[0]
    assert bool(process.returncode) == fails, output
    return output


def hung(repo, *arguments, folder="notebooks"):
    """Make, once a notebook is waiting for the file `hang` to go."""
    (repo / folder / "hang").touch()
    process = start(repo, *arguments)
    while not (repo / folder / "hanging").exists():
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.1)
    return process


def kill(repo, process):
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate(timeout=60)  # ends when the kernel has seen its parent go
    next(repo.rglob("hang")).unlink()


def ran(repo, *options):
    return sorted(
        line[8:] for line in make(repo, *options, "figures").splitlines() if line.startswith("running ")
    )


def test_only_what_is_stale_runs_again(repo):
    assert ran(repo, "-j2") == ["01_one", "21_two"]
    for name in ("guessing", "area", "geogame"):
        assert (repo / f"docs/paper/{name}.pdf").read_bytes().startswith(b"%PDF")
    notebook, table = (repo / "notebooks/01_one.ipynb").read_text(), (repo / "data/01_one.csv").read_text()
    assert ran(repo) == []
    (repo / "geogame/guessing/a.py").touch()
    assert ran(repo) == ["01_one"]
    (repo / "data/01_one.csv").write_text("edited")
    (repo / "data/21_two.csv").unlink()
    assert ran(repo) == ["01_one", "21_two"]
    assert (notebook, table) == (
        (repo / "notebooks/01_one.ipynb").read_text(),
        (repo / "data/01_one.csv").read_text(),
    )


@pytest.mark.parametrize(
    ("setting", "starts"),
    [
        ("games=1", ["running", "done", "wrote"]),
        ("games=0", ["running", "error"]),
        ("gmaes=1", ["error:"]),
    ],
)
def test_parallel_runs_cannot_split_each_others_lines(repo, setting, starts):
    # Datagrams keep the writes apart, where a pipe would join them.
    ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
    with ours, theirs:
        command = [sys.executable, "-u", "tools/run_notebook.py", "01", setting]
        subprocess.run(command, cwd=repo, stdout=theirs, stderr=theirs, timeout=300)
        theirs.send(b"end")
        writes = [write.decode() for write in iter(lambda: ours.recv(2**16), b"end") if write]
    assert all(write.endswith("\n") for write in writes), writes
    assert [write.split()[0] for write in writes] == starts


def test_a_killed_run_is_finished_by_the_next(repo):
    kill(repo, hung(repo, "figures"))
    assert not (repo / "docs/paper/geogame.pdf").exists()
    assert ran(repo) == ["01_one", "21_two"]


def test_notebooks_run_side_by_side_and_are_counted_off(repo):
    meet = """
import pathlib, time
pathlib.Path("{}").touch()
deadline = time.monotonic() + 120
while not pathlib.Path("{}").exists():
    assert time.monotonic() < deadline
    time.sleep(0.1)
"""
    write_notebook(repo, "01_one", meet.format("one", "two"), CODE.format(name="01_one"))
    write_notebook(repo, "21_two", meet.format("two", "one"))
    output = make(repo, "figures", "JOBS=2")
    assert re.findall(r"done .* \[(.*)\]", output) == ["1/2", "2/2"]
    assert "JOBS must be a whole number" in make(repo, "figures", "JOBS=0", fails=True)


def test_a_killed_notebook_resumes_and_a_finished_one_does_not(repo):
    job = """
import pathlib, time
from geogame import lab
def job(i):
    while i == 3 and pathlib.Path("hang").exists():
        pathlib.Path("hanging").touch()
        time.sleep(0.1)
    with open("played", "a") as played:
        played.write(str(i))
    return i * i
"""
    stages = ("lab.parallel_map(job, [(0,), (1,)], 'a')", "lab.parallel_map(job, [(2,), (3,), (4,)], 'b')")
    write_notebook(repo, "long/run", job, *stages)
    (repo / "tools/make/long.mk").write_text("long:\n\t$(LONG) notebooks/long/run.ipynb\n")
    notebook, played = repo / "notebooks/long/run.ipynb", repo / "notebooks/long/played"

    kill(repo, hung(repo, "-s", "long", "GEOGAME_WORKERS=1", folder="notebooks/long"))
    assert played.read_text() == "012"
    assert "resuming an interrupted run" in make(repo, "-s", "long", "GEOGAME_WORKERS=1").splitlines()[1]
    assert played.read_text() == "01234"
    resumed = notebook.read_text()
    assert "[4, 9, 16]" in resumed
    assert nbformat.reads(resumed, 4).metadata.published == {"games": 5, "country": "Spain", "sizes": [1]}

    assert "resuming" not in make(repo, "-s", "long", "GEOGAME_WORKERS=1").lower()
    assert (played.read_text(), notebook.read_text()) == ("0123401234", resumed)


def test_cleaning_forgets_parts_and_checkpoints(repo):
    for folder in ("stamps", "parts", "checkpoints", "notebooks"):
        (repo / "build" / folder).mkdir(parents=True)
    make(repo, "clean")
    assert os.listdir(repo / "build") == ["notebooks"]


@pytest.mark.parametrize("file", ["notebooks/01_one.ipynb", "geogame/guessing/a.py"])
def test_an_edit_during_a_run_is_kept_and_leaves_the_notebook_stale(repo, file):
    process = hung(repo, "figures")
    edited = (repo / file).read_text().replace("Spain", "Chile") + "\n"
    (repo / file).write_text(edited)
    (repo / "notebooks/hang").unlink()
    assert f"{file} changed while 01_one ran" in process.communicate(timeout=300)[0]
    assert process.returncode
    assert (repo / file).read_text() == edited
    assert "notebooks/01_one.ipynb" in make(repo, "-n", "figures")


@pytest.mark.parametrize("leave", ["sys.exit()", "sys.exit(1)", "os._exit(0)"])
def test_a_notebook_that_exits_early_is_not_done(repo, leave):
    write_notebook(repo, "01_one", f"import os, sys; {leave}", "games")
    saved = (repo / "notebooks/01_one.ipynb").read_text()
    assert re.search("^error.*01_one", make(repo, "figures", fails=True), re.MULTILINE)
    assert not (repo / "build/stamps/01_one").exists()
    assert (repo / "notebooks/01_one.ipynb").read_text() == saved


def test_copies_are_named_and_skipped(repo):
    copies = ["01 copy.ipynb", "01_one copy.ipynb", "01_one-Copy1.ipynb", "Untitled.ipynb"]
    for copy in copies:
        (repo / "notebooks" / copy).touch()
    for copy in ("geogame/lab/a copy.py", "docs/paper/main copy.typ", "tools/make/area copy.mk"):
        (repo / copy).touch()
    plan = make(repo, "-n", "figures")
    assert re.findall(r"run_notebook.py notebooks/(.*)", plan) == ["01_one.ipynb", "21_two.ipynb"]
    assert sorted(re.findall(r"^skipping notebooks/(.*?),", plan, re.MULTILINE)) == copies
    assert "running 01_one\n" in make(repo, "notebook", "NAME=01")


def test_nbval_agrees_with_the_runner_on_warnings_and_paths(repo):
    (repo / "notebooks/beside.txt").write_text("found")
    write_notebook(
        repo, "01_one", "import warnings; warnings.warn('few games'); print(open('beside.txt').read())"
    )
    assert "few games" in make(repo, "build/stamps/01_one")
    assert "2 passed" in make(repo, "build/test/01_one.passed")
    (repo / "notebooks/beside.txt").write_text("changed")
    make(repo, "clean")
    assert "changed" in make(repo, "build/test/01_one.passed", fails=True)


def test_other_parameters_go_to_build_and_keep_their_type(repo):
    make(repo, "notebook", "NAME=1", "SET=games=1e3 country=NO sizes=1,2")
    assert (repo / "build/data/01_one.csv").read_text() == "games,country,sizes\n1000,NO,3\n"
    make(repo, "notebook", "NAME=01_one", 'SET=country="Côte d\'Ivoire; $(touch x) `touch x` $HOME" sizes=4')
    assert "Côte d'Ivoire; $(touch x) `touch x` $HOME,4" in (repo / "build/data/01_one.csv").read_text()
    assert not (repo / "data").exists()


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("01", "gmaes=5", "unknown parameter 'gmaes'. Did you mean 'games'?"),
        ("01", "games=-5", "games must be a whole number of at least 1, not -5"),
        ("01", "games=nan", "games must be written like its default"),
        ("01", "games=1,000", "games must be written like its default"),
        ("01", "games", "name=value"),
        ("99", "", "unknown notebook '99'"),
    ],
)
def test_bad_parameters(repo, name, settings, cause):
    assert cause in make(repo, "notebook", f"NAME={name}", f"SET={settings}", fails=True)


def compare_tables(tmp_path, regenerated, committed):
    for folder, tables in (("new", regenerated), ("old", committed)):
        (tmp_path / folder).mkdir()
        for name, text in tables.items():
            (tmp_path / folder / f"{name}.csv").write_text(text)
    command = [sys.executable, ROOT / "tools/compare_tables.py", tmp_path / "new", tmp_path / "old"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("committed", "cause"),
    [
        ({"t": "a,b\nx,1.00001\n"}, "match"),
        ({"t": "a,b\nx,1.001\n"}, "t.csv differs"),
        ({"t": "a,b\ny,1\n"}, "t.csv differs"),
        ({"t": "a,b\n"}, "t.csv differs"),
        ({"t": ""}, "t.csv differs"),
        ({"t": "a,b\nx,1\n", "u": "a\n1\n"}, "no notebook wrote it"),
        ({}, "is not in"),
    ],
)
def test_comparing_tables(tmp_path, committed, cause):
    result = compare_tables(tmp_path, {"t": "a,b\nx,1\n"}, committed)
    assert cause in result.stdout + result.stderr
    assert (result.returncode == 0) == (cause == "match")


@pytest.mark.parametrize(("row", "same"), [("713,0.0337", True), ("600,0.0334", False), ("719,0.05", False)])
def test_a_table_that_depends_on_the_processor_may_differ_a_little(tmp_path, row, same):
    new, old = ({"royale_spending": f"moves,spent\n{text}\n"} for text in ("719,0.0334", row))
    assert (compare_tables(tmp_path, new, old).returncode == 0) == same


@pytest.mark.parametrize("line", ["seed: int = 0", "games = 10**3", "a, b = 1, 2", "%matplotlib inline"])
def test_a_parameter_cell_that_holds_more_than_defaults_is_named(repo, line):
    notebook = nbformat.read(repo / "notebooks/01_one.ipynb", 4)
    notebook.cells[0].source += f"\n{line}"
    nbformat.write(notebook, repo / "notebooks/01_one.ipynb")
    output = make(repo, "notebook", "NAME=01", fails=True)
    assert "error: the parameters cell may hold only" in output and "Traceback" not in output
