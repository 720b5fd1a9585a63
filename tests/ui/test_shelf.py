from threading import Event, current_thread, main_thread

from pygame import Surface

from whist.ui.paint.shelf import Shelf


def square():
    return Surface((10, 10))


def test_the_stalest_pictures_go_but_never_one_that_the_frame_used():
    shelf = Shelf(budget=250)
    first = {key: shelf.get(key, square) for key in "abcd"}
    shelf.tidy()
    assert all(shelf.get(key, square) is first[key] for key in "dcba")
    shelf.tidy()
    shelf.keep("d")
    shelf.tidy()
    assert [key for key in "abcd" if shelf.get(key, square) is first[key]] == ["a", "d"]


def test_an_ordered_picture_is_made_once_and_off_the_drawing_path():
    shelf, made, makers = Shelf(budget=250), Event(), []

    def make():
        makers.append(current_thread())
        made.set()
        return square()

    shelf.order({"king": make})
    shelf.tidy()
    made.wait()
    shelf.get("king", make)
    shelf.close()
    assert len(makers) == 1
    assert makers[0] is not main_thread()
