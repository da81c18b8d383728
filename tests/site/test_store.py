"""The page's store by itself, on a real IndexedDB. These tests load its own modules, and no Python."""

from pathlib import Path

import pytest

import cubirds
from tests.site.hosts import FileServer

OPEN = """async (root) => {
  document.head.innerHTML = `<base href="${root}/">`;
  window.store = await import(new URL("connection/browser/store.js", location));
  const { followStatus } = await import(new URL("connection/browser/status.js", location));
  followStatus(({ keeping }) => (window.keeping = keeping));
  window.heard = [];
  store.onWrite((subjects) => heard.push(...subjects));
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...given) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return add.apply(this, given);
  };
}"""
BLOCK = "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })"


class StoreTab:
    def __init__(self, context, url, root):
        self.page = context.new_page()
        self.page.goto(f"{url}/manifest.json")
        self.before_opening()
        self.page.evaluate(OPEN, root)

    def before_opening(self):
        pass

    def __call__(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def move(self, number, text, table="t"):
        entries = {"shelf": "entries", "key": [table, number], "value": [text], "was": None}
        return self("(writes) => store.write(writes)", [entries, {"shelf": "games", "key": table, "value": text}])

    def moves(self, table="t"):
        return [text for _, (text,) in self("(table) => store.changes(table, 0)", table)]


class BlockedTab(StoreTab):
    def before_opening(self):
        self(f"() => {{ {BLOCK} }}")


@pytest.fixture
def tab(browser):
    with FileServer(Path(cubirds.__file__).parent / "web") as files, browser.new_context() as context:
        yield lambda root="/one", kind=StoreTab: kind(context, files.url, root)


def test_the_first_tab_to_store_a_number_wins_and_the_other_hears_of_it(tab):
    first, second = tab(), tab()
    assert [first.move(0, "first"), second.move(0, "second")] == [True, False]
    assert (second.moves(), second("store.all('games')"), second("keeping")) == (["first"], ["first"], True)
    second.page.wait_for_function("heard.includes('t')")


def test_a_document_is_replaced_only_if_it_is_as_it_was_read(tab):
    first, second = tab(), tab()
    replace = "([value, was]) => store.write([{shelf: 'documents', key: 'd', value, was}])"
    tries = [first(replace, [{"a": 1}, None]), second(replace, [2, None]), second(replace, [3, {"a": 1}])]
    assert (tries, first("store.get('documents', 'd')")) == ([True, False, True], 3)


def test_sites_under_one_origin_keep_their_games_apart(tab):
    one, other = tab("/one"), tab("/one/more")
    assert [one.move(0, "one"), other.move(0, "other")] == [True, True]
    assert (one.moves(), other.moves(), one("heard")) == (["one"], ["other"], ["t", "t"])


def test_a_full_store_catches_up_when_it_has_room_again(tab):
    full, other = tab(), tab()
    full.move(0, "a")
    full("isFull = true")
    assert [full.move(1, "b"), full.move(2, "c"), full.move(2, "twice")] == [True, True, False]
    assert (full.moves(), full("store.all('games')"), full("keeping"), other.moves()) == ([*"abc"], ["c"], False, ["a"])
    full("isFull = false")
    full.move(3, "d")
    assert (other.moves(), full("keeping")) == ([*"abcd"], True)


def test_moves_that_were_not_kept_give_way_to_another_tabs(tab):
    full, other = tab(), tab()
    full("isFull = true")
    for number, text in enumerate("ab"):
        full.move(number, text)
        full.move(number, text, "alone")
    for number, text in enumerate("xyz"):
        other.move(number, text)
    assert full.moves() == [*"ab"]
    full("isFull = false")
    assert full.move(2, "c") is False
    assert (full.moves(), other.moves(), other.moves("alone"), full("keeping")) == ([*"xyz"], [*"xyz"], [*"ab"], True)


def test_a_blocked_store_works_in_memory(tab):
    blocked = tab(kind=BlockedTab)
    assert [blocked.move(0, "a"), blocked.move(1, "b"), blocked.move(1, "c")] == [True, True, False]
    assert (blocked.moves(), blocked("keeping")) == ([*"ab"], False)


def test_a_connection_that_closed_without_a_word_is_opened_again(tab):
    woken = tab()
    woken("async () => (await (await import(new URL('connection/browser/database.js', location))).connect()).close()")
    assert (woken.move(0, "a"), tab().moves(), woken("keeping")) == (True, ["a"], True)


def test_a_later_release_can_upgrade_the_database_under_a_tab_that_plays_on(tab):
    playing = tab()
    playing.move(0, "a")
    tab("/elsewhere")(
        """() => new Promise((done) => {
          const request = indexedDB.open("cubirds:/one/", 2);
          request.onupgradeneeded = () => request.result.createObjectStore("later");
          request.onsuccess = () => done();
        })"""
    )
    playing.move(1, "b")
    assert (tab().moves(), playing("keeping")) == ([*"ab"], True)
