from siftline.cli.inputs import files_under, roots_of


def test_a_folder_gives_its_visible_files_under_the_fewest_roots(tmp_path):
    for name in ["a/1.jpg", "a/deep/2.jpg", "a/.DS_Store", "a/.git/3.jpg", "b/4.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    files = files_under([tmp_path])
    assert [file.name for file in files] == ["1.jpg", "2.jpg", "4.jpg"]
    assert roots_of(files) == (str(tmp_path / "a"), str(tmp_path / "b"))
