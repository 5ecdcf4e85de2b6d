"""Champion's opening book."""

import numpy as np

from geogame import area
from geogame.area import Position, Rules
from geogame.area.players.book import Book, shipped_book
from geogame.area.players.champion import champion
from geogame.area.symmetry import canonical
from geogame.lab import read_table


def test_an_entry_serves_mirror_images_and_other_orders_but_not_swapped_colours():
    book = Book()
    book.add([(10, 20), (70, 80), (30, 60)], (50, 5))
    assert book.replies([(89, 20), (29, 80), (69, 60)]) == [(49, 5)]
    assert book.replies([(60, 30), (80, 70), (20, 10)]) == [(5, 50)]
    assert book.replies([(70, 80), (10, 20), (30, 60)]) == book.replies([]) == []


def test_a_symmetric_position_has_every_image_of_its_latest_reply():
    book = Book()
    book.add([(24, 24)], (75, 75))
    book.add([(24, 24)], (77, 22))
    assert book.replies([(24, 24)]) == [(22, 77), (77, 22)]


def test_champion_plays_every_line_that_the_long_run_entered():
    lines = [area.replay(line).moves for line in read_table("area_book").line]
    for *moves, reply in lines:
        assert reply in shipped_book().replies(moves)
        assert champion(Position(moves), np.random.default_rng(0), effort=1) in shipped_book().replies(moves)


def test_champion_opens_where_a_long_search_says_in_any_corner():
    chosen = read_table("area_value_deep").query("turns == 5").groupby("seed").move.last()
    openings = {champion(Position(), np.random.default_rng(seed)) for seed in range(50)}
    [opening] = {canonical([move], 100) for move in openings}
    assert len(openings) >= 4 and opening in {canonical(area.replay(move).moves, 100) for move in chosen}


def test_the_book_is_not_used_under_other_rules():
    position = Position((), Rules(size=20))  # the book's opening is off this board
    assert max(champion(position, np.random.default_rng(0), effort=1)) < 20
