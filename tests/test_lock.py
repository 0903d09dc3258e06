"""`uv run` installs the whole lock, so one package without a wheel stops anyone who has no compiler."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[1]
LOCK = (ROOT / "uv.lock").read_text(encoding="utf-8")
PACKAGES = tomllib.loads(LOCK)["package"]
# sys_platform, platform_machine, the wheels' tag, and the last Python for which Numba has a wheel.
SYSTEMS = [
    ("linux", "x86_64", "manylinux.*x86_64", 15),
    ("linux", "aarch64", "manylinux.*aarch64", 15),
    ("darwin", "arm64", "macosx.*(arm64|universal2)", 15),
    ("darwin", "x86_64", "macosx.*(x86_64|universal2)", 13),
    ("win32", "AMD64", "win_amd64", 15),
]


def installed(environment):
    found = [package for package in PACKAGES if "editable" in package["source"]]
    for package in found:
        for need in package.get("dependencies", []) + package.get("dev-dependencies", {}).get("dev", []):
            if "marker" not in need or Marker(need["marker"]).evaluate(environment):
                same = (
                    p for p in PACKAGES if p["name"] == need["name"] and need.get("version") in (None, p["version"])
                )
                found += [p for p in same if p not in found]
    return found[1:]


def has_wheel(package, platform, minor):
    return any(
        re.fullmatch(f"any|{platform}", tag.platform)
        and (tag.abi in ("none", f"cp3{minor}") or (tag.abi == "abi3" and int(tag.interpreter[3:]) <= minor))
        for wheel in package.get("wheels", [])
        for tag in parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
    )


@pytest.mark.parametrize(("system", "machine", "platform", "last"), SYSTEMS)
def test_everything_in_the_lock_has_a_wheel_for_every_python(system, machine, platform, last):
    for minor in range(11, last + 1):
        python = {"python_full_version": f"3.{minor}.0", "python_version": f"3.{minor}"}
        packages = installed(python | {"sys_platform": system, "platform_machine": machine})
        assert "llvmlite" in [package["name"] for package in packages]
        assert [(minor, p["name"]) for p in packages if not has_wheel(p, platform, minor)] == []


def test_uv_picks_among_the_pythons_that_work_on_every_system():
    lines = (ROOT / ".python-versions").read_text(encoding="utf-8").splitlines()
    [request] = [SpecifierSet(line) for line in lines if not line.startswith("#")]
    everywhere = range(11, min(last for *_, last in SYSTEMS) + 1)
    assert [minor for minor in range(30) if f"3.{minor}.1" in request] == list(everywhere)


def test_no_numba_is_allowed_that_is_a_later_series_than_the_locked_ones():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    ranges = [need.specifier for need in map(Requirement, needs) if need.name == "numba"]
    allowed = {f"0.{minor}" for minor in range(200) if any(f"0.{minor}.1" in versions for versions in ranges)}
    assert allowed == {p["version"].rpartition(".")[0] for p in PACKAGES if p["name"] == "numba"}


def test_the_lock_names_only_the_public_registry():
    assert set(re.findall(r"\w+://[^/]+", LOCK)) == {"https://pypi.org", "https://files.pythonhosted.org"}
