"""Checks that a built program downloads over HTTPS: ``python -m tests.check_download PROGRAM``.

It talks only to a stand-in on loopback, which Linux trusts through SSL_CERT_FILE.
"""

import json
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.stand_in import StandIn, answer_on, direct_environment

DAYS = 40


def check(program):
    days = [date.today() - timedelta(ago) for ago in range(DAYS, 0, -1)]
    with TemporaryDirectory() as folder, StandIn(Path(folder, "authority.pem")) as server:

        def run(**environment):
            arguments = ["past", "--download", "--json", "--since", str(days[0])]
            return subprocess.run(
                [program, *arguments, "--source", server.url],
                env=direct_environment() | {"PATH": "/nowhere"} | environment,
                cwd=folder,
                capture_output=True,
                text=True,
                timeout=120,
            )

        untrusted = run()
        assert untrusted.returncode == 1 and "certificate" in untrusted.stderr, untrusted
        assert not server.requests
        trusted = run(SSL_CERT_FILE=str(Path(folder, "authority.pem")))
        assert trusted.returncode == 0, trusted
        words = [answer["word"] for answer in json.loads(trusted.stdout)["answers"]]
        assert words == [answer_on(day) for day in days], words
    print(f"{program} downloads over HTTPS, and refuses a certificate that it does not trust.")


if __name__ == "__main__":
    check(Path(sys.argv[1]).resolve())
