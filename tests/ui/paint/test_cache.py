from threading import Event, current_thread, main_thread

from pygame import Surface

from whist.model.settings import Settings
from whist.ui.paint.cache import PictureCache
from whist.ui.paint.canvas import Canvas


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
    cache.begin_order()
    made.wait()
    cache.get("king", make)
    cache.close()
    assert len(makers) == 1
    assert makers[0] is not main_thread()


def test_a_backdrop_that_was_prepared_is_let_go_when_another_is_shown():
    canvas, made = Canvas((80, 50), Settings), []

    def show(name):
        canvas.backdrop(name, lambda size: made.append(name) or Surface(size))
        canvas.paint(Surface(canvas.size))

    canvas.prepare_backdrop("baize", Surface)
    show("baize")
    show("Bath")
    made.clear()
    show("baize")
    canvas.close()
    assert made == ["baize"]
