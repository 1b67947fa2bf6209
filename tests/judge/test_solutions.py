import json

from tests.judge.programs import (
    PATTERNS,
    TIMEOUT,
    admits_to_being_slow,
    every_program,
    sizes_to_try,
    source_file,
)


def test_every_pattern_is_solved_in_python_cpp_and_java():
    for pattern in PATTERNS:
        languages = {solution.program.language for solution in pattern.solutions}
        assert languages >= {"Python", "C++", "Java"}, pattern.slug
        assert all(map(pattern.fastest, languages)), pattern.slug


@every_program("solutions")
def test_solution_is_accepted_at_every_size(run_cli, tmp_path, pattern, entry):
    source = source_file(entry.program.path.name, entry.program.code, tmp_path)
    sizes = sizes_to_try(pattern)
    span = f"{sizes[0]}-{sizes[-1]}"

    result = run_cli("check", pattern.slug, span, "--json", "--timeout", str(TIMEOUT), source)

    report = json.loads(result.stdout)
    verdicts = {size["n"]: size["verdict"] for size in report["sizes"]}
    assert verdicts == dict.fromkeys(sizes, "accepted")
    assert result.returncode == 0
    assert admits_to_being_slow(entry) or not (report["cost"] or {}).get("habits")
