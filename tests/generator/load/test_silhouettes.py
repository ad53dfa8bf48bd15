import pickle

import pytest

from rulepress.generator.common.problems import GameError
from rulepress.generator.load import files
from rulepress.generator.load.silhouettes import geometry_of
from rulepress.generator.load.tree import read_yaml
from rulepress.generator.model.silhouettes import SilhouetteSet

HEAD = '<circle id="head" cx="50" cy="10" r="10"/>'
ARM = '<g inkscape:label="Left Arm" transform="translate(70 20)"><path d="M0 0h20v40h-20z"/>{}</g>'
FIGURE = HEAD + ARM.format("")


def load(folder, drawing=FIGURE, more=""):
    (folder / "man.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' viewBox="0 0 100 100">\n{drawing}</svg>'
    )
    (folder / "game.yaml").write_text(
        f"parts: [head, left arm]\nsizes: {{small: 100}}\nchip: 2\nposes: {{standing: man.svg}}\n{more}"
    )
    return geometry_of(SilhouetteSet.read(read_yaml(files.read_source(folder / "game.yaml"))))


def test_parts_are_found_by_label_or_id_and_measured_from_the_foot_of_the_centre_line(tmp_path):
    target = load(tmp_path).target()
    assert target.aim("head") == pytest.approx((0, 90), abs=0.01)
    assert target.aim("left arm") == pytest.approx((30, 60))


def test_a_copy_that_inkscape_has_numbered_is_the_same_part(tmp_path):
    target = load(tmp_path, FIGURE + '<rect id="left_arm-3-7" y="90" width="10" height="10"/>').target()
    assert target.toss(-45, 5).parts == ("left arm",)


def test_details_and_unnamed_shapes_are_ignored_and_scenery_hides(tmp_path):
    detail = '<g inkscape:label="detail"><path d="M0 0h-60"/><rect x="-70" width="10" height="10"/></g>'
    others = '<rect width="100" height="100"/><rect id="scenery" y="40" width="100" height="60"/>'
    target = load(tmp_path, HEAD + ARM.format(detail) + others).target()
    assert [target.toss(*at).parts for at in ((-45, 75), (30, 70), (30, 50))] == [(), ("left arm",), ()]


def test_a_path_that_ends_where_it_began_is_closed(tmp_path):
    target = load(tmp_path, HEAD + '<path id="left-arm" d="M0 0h20v20L0 0"/>').target()
    assert target.toss(-35, 95).parts == ("left arm",)


@pytest.mark.parametrize(
    ("drawing", "more", "file", "line", "message"),
    [
        (HEAD, "", "man.svg", 1, 'the pose "standing" has nothing called "left arm"'),
        (
            HEAD + '\n<path id="left-arm" d="M0 0h9v9"/>',
            "",
            "man.svg",
            3,
            '"left arm" in the pose "standing" is not',
        ),
        (HEAD + '<circle id="left-arm" r="9"/>', "", "man.svg", 2, '"left arm" runs off the drawing'),
        (FIGURE + '<text id="head"/>', "", "man.svg", 2, "a plain outline, without <text>"),
        (FIGURE, "overlays: {wall: wall.svg}", "game.yaml", 5, 'there is no file "wall.svg"'),
        (FIGURE, "overlays: {wall: ../wall.svg}", "game.yaml", 5, "outside the game's folder"),
        (FIGURE, "practice rings: [20, 10]", "game.yaml", 5, "wider than the one before"),
        (FIGURE, "cover card: 2 x 90 mm", "game.yaml", 5, "at least 10 mm"),
        (FIGURE, "colours: {tail: red}", "game.yaml", 5, 'no part called "tail"'),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_fault_is_named_with_its_place(tmp_path, drawing, more, file, line, message):
    with pytest.raises(GameError) as caught:
        load(tmp_path, drawing, more)
    [problem] = caught.value.problems
    assert message in problem.message
    assert problem.place.file.endswith(file)
    assert problem.place.line == line


def test_loaded_silhouettes_can_be_sent_to_another_process(tmp_path):
    silhouettes = load(tmp_path)
    assert pickle.loads(pickle.dumps(silhouettes)) == silhouettes
