from pygame import Surface

from whist.ui.paint.cache import PictureCache


def square():
    return Surface((10, 10))


def test_the_stalest_pictures_go_but_never_one_that_the_frame_used():
    cache = PictureCache(budget=250)
    first = {key: cache.get(key, square) for key in "abcd"}
    cache.end_frame()
    assert all(cache.get(key, square) is first[key] for key in "dcba")
    cache.end_frame()
    cache.mark_used("d")
    cache.end_frame()
    assert [key for key in "abcd" if cache.get(key, square) is first[key]] == ["a", "d"]
