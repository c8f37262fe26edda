from PIL import Image

from stepladder import Game


def test_a_search_that_runs_out_of_time_exits_1_and_draws_what_it_reached(command, cpu_clock):
    status, output = command("solve --seconds 0.3", Game("Test", levels=["######\n.@.#.E\n######"]))
    assert (status, "not found" in output, "impossible" in output) == (1, True, False)
    assert "@#.E\n######" in output


def test_a_search_that_finds_nothing_writes_a_picture_and_no_replay(command, window, tmp_path, cpu_clock):
    assert command("solve --seconds 0.2 -o a.replay", Game("Test", levels=["######\n.@.#.E\n######"]))[0] == 1
    assert not (tmp_path / "a.replay").exists()
    with Image.open("a-reached.png") as picture:
        (_, near, _), (_, far, _) = picture.getpixel((28, 20)), picture.getpixel((66, 20))
        assert (picture.size, near > far) == ((96, 48), True)
