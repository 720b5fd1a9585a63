from threading import Event, current_thread, main_thread

from pygame import Surface

from whist.ui.paint.cache import PictureCache


def square():
    return Surface((10, 10))


def test_the_stalest_pictures_go_but_never_one_that_the_frame_used():
    cache = PictureCache(budget=250)
    first = {key: cache.get(key, square) for key in "abcd"}
    cache.tidy()
    assert all(cache.get(key, square) is first[key] for key in "dcba")
    cache.tidy()
    cache.keep("d")
    cache.tidy()
    assert [key for key in "abcd" if cache.get(key, square) is first[key]] == ["a", "d"]


def test_an_ordered_picture_is_made_once_and_off_the_drawing_path():
    cache, made, makers = PictureCache(budget=250), Event(), []

    def make():
        makers.append(current_thread())
        made.set()
        return square()

    cache.order({"king": make})
    cache.tidy()
    made.wait()
    cache.get("king", make)
    cache.close()
    assert len(makers) == 1
    assert makers[0] is not main_thread()
