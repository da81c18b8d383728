import json

from cubirds.engine.weights import shipped_path
from tests.commands import cubirds, fails


def test_bench_names_the_networks_and_measures_kernel_choice_and_levels():
    result = json.loads(cubirds("bench", "--scale", 0.01, "--json").stdout)
    assert shipped_path(2).stem in result["networks"]
    subjects = {figure["name"].split(",")[0] for figure in result["figures"]}
    assert subjects == {"random games", "choosing a lay", "hard", "expert"}
    assert all(figure["value"] > 0 for figure in result["figures"])


def test_a_scale_out_of_range_gets_one_line():
    assert "0.001 to 1000" in fails("bench", "--scale", "0")
