"""Prints the advice on a few positions, so that two builds of the kernel can be compared."""

import contextlib
import io
import json

from main import main

POSITIONS = (
    "slate=BBBBB --pool classic",
    "slate=BBBBB --pool classic --hard",
    "crane=BYBBY --pool classic --hard",
    "salet=BBYBB --ignore-past",
    "crane=BBBGB --ignore-past --hard",
    "planet=BBYBBB",
    "counterpart=BBBBYYBBBBB",
    "slate=BBBBY,BGBYB crony=BYBBB,BBBBB --pool classic",
)

if __name__ == "__main__":
    for position in POSITIONS:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            status = main(["advise", *position.split(), "--json", "--seconds", "600"])
        assert status == 0
        report = json.loads(output.getvalue())
        best = report["suggestions"][0]
        values = f"{best['expected_guesses']:.6f} {best['win_chance']:.6f}"
        print(f"{position}: {best['word']} {values}, proven: {report['proven']}")
