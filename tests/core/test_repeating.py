"""`check` finds a template that gives another question for the same seed."""

from tests.running import run, write_template

PROSE = "## y: number, 1 point\nDouble << x >>."
SOLVE = "\ndef solve(q, x):\n    q.ask('y', 2 * x)\n"
# By name: the Python after its first line, and the line to blame.
UNREPEATABLE = {
    "stdlib": ("import random\ndef draw(r):\n    return {'x': random.randint(1, 999)}", 4),
    "numpy": ("import numpy as np\ndef draw(r):\n    return {'x': int(np.random.randint(1, 999))}", 4),
    "once": ("import random\nX = random.randint(1, 10**8)\ndef draw(r):\n    return {'x': X}", 3),
    "words": ("def draw(r):\n    return {'x': int(r.choice(list(set(map(str, range(1, 999))))))}", 3),
    "memory": ("seen = []\ndef draw(r):\n    seen.append(1)\n    return {'x': len(seen)}", 3),
}
SOUND = "def draw(r):\n    print('noise')\n    return {'x': int(r.numpy.integers(1, 999))}"


def test_each_source_of_chance_but_r_is_reported(tmp_path):
    for name, (code, _) in (UNREPEATABLE | {"sound": (SOUND, 0)}).items():
        write_template(tmp_path, PROSE, code + SOLVE, name=name)
    report = run("check", "--topic", "own", "--seeds", 4, "--bank", tmp_path, status=1).stdout
    for name, (_, line) in UNREPEATABLE.items():
        assert f"{name}.py:{line}: The same seed gives another question" in report
    assert "sound.py" not in report
    assert f"Faults: {len(UNREPEATABLE)}." in report
