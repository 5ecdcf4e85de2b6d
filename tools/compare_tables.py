"""Check that regenerated tables equal the committed ones.

    python tools/compare_tables.py REGENERATED COMMITTED

Numbers may differ in the last of their six digits, or as TOLERANCES says. Every committed table must have
been regenerated, except the raw output of the long notebooks, which is named in notebooks/long/outputs.txt.
"""

import sys
from pathlib import Path

import pandas as pd

# Veteran's sampler magnifies rounding, so another processor plays a few of these games differently.
TOLERANCES = {"royale_spending.csv": 0.05}


def differences(regenerated: Path, committed: Path, exempt: set[str]) -> list[str]:
    names = {path.name for folder in (regenerated, committed) for path in folder.glob("*.csv")}
    found = [] if names else [f"{committed} holds no table"]
    for name in sorted(names):
        if not (committed / name).exists():
            found.append(f"{name} is written by a notebook, but is not in {committed}")
        elif (regenerated / name).exists():
            try:
                new, old = pd.read_csv(regenerated / name), pd.read_csv(committed / name)
                rtol = TOLERANCES.get(name, 2e-5)
                pd.testing.assert_frame_equal(new, old, check_dtype=False, rtol=rtol, atol=1e-9, obj=name)
            except (AssertionError, ValueError) as error:
                found.append(f"{name} differs; left is regenerated, right is committed:\n{str(error)[:1500]}")
        elif name not in exempt:
            found.append(f"{name} is in {committed}, but no notebook wrote it")
    return found


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    long_outputs = Path(__file__).parents[1] / "notebooks" / "long" / "outputs.txt"
    exempt = set(long_outputs.read_text(encoding="utf-8").splitlines())
    if problems := differences(Path(sys.argv[1]), Path(sys.argv[2]), exempt):
        sys.exit("\n".join(problems))
    print("the regenerated tables match")
