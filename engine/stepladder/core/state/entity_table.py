"""Which component objects each entity had at one moment, in pages that snapshots share until one changes."""

from typing import Any, Final, TypeAlias, final

from stepladder.core.state.records import Group

Entities: TypeAlias = dict[int, dict[type, Any]]

_PAGE_SIZE: Final = 64  # entities


@final
class Page:
    """Some entities, and their components by class."""

    __slots__ = ("entities", "groups")

    def __init__(self, ids: list[int], living: Entities, old_groups: dict[int, Group]) -> None:
        self.entities: Entities = {}
        by_class: dict[type, list[Any]] = {}
        for entity in ids:
            components = self.entities[entity] = living[entity].copy()
            for component in components.values():
                items = by_class.get(type(component))
                if items is None:
                    by_class[type(component)] = [component]
                else:
                    items.append(component)
        self.groups: list[Group] = [_group_of(items, old_groups.get(id(items[0]))) for items in by_class.values()]


def _group_of(items: list[Any], old: Group | None) -> Group:
    if old is None or len(old.items) != len(items):
        return Group(items)
    for item, old_item in zip(items, old.items):
        if item is not old_item:
            return Group(items)
    return old


@final
class EntityTable:
    """It never changes. At most one of its pages is less than half full."""

    __slots__ = ("groups", "pages")

    def __init__(self, pages: list[Page]) -> None:
        self.pages = pages
        self.groups: list[Group] = []
        for page in pages:
            self.groups.extend(page.groups)

    def entities(self) -> Entities:
        return dict(sorted([row for page in self.pages for row in page.entities.items()]))


@final
class TableKeeper:
    """Keeps the latest EntityTable, and notes which entities have changed since."""

    def __init__(self, living: Entities) -> None:
        self._living = living
        self.latest: EntityTable | None = None
        self._page_of: dict[int, Page] = {}
        self._changed: set[Any] = set()

    def note_change(self, entity: Any) -> None:
        if self.latest is not None:
            self._changed.add(entity)
            if len(self._changed) > 2 * len(self._living) + _PAGE_SIZE:  # nobody is taking snapshots
                self.forget()

    def forget(self) -> None:
        """Anything may have changed."""
        self.latest = None
        self._page_of = {}
        self._changed = set()

    def table(self) -> EntityTable:
        """The table of the entities as they are now."""
        old = self.latest
        if old is not None and not self._changed:
            return old
        pages: list[Page] = []
        old_groups: dict[int, Group] = {}
        loose = list(self._living) if old is None else [e for e in self._changed if e not in self._page_of]
        changed_pages = {self._page_of.get(entity) for entity in self._changed}
        for page in [] if old is None else old.pages:
            if page not in changed_pages and 2 * len(page.entities) >= _PAGE_SIZE:
                pages.append(page)
                continue
            for group in page.groups:
                old_groups[id(group.items[0])] = group
            ids = [entity for entity in page.entities if entity in self._living]
            if 2 * len(ids) >= _PAGE_SIZE:
                pages.append(Page(ids, self._living, old_groups))
            else:
                loose.extend(ids)
        loose = sorted([entity for entity in loose if entity in self._living])
        for start in range(0, len(loose), _PAGE_SIZE):
            pages.append(Page(loose[start : start + _PAGE_SIZE], self._living, old_groups))
        table = EntityTable(pages)
        self.adopt(table)
        return table

    def differences(self, wanted: EntityTable) -> dict[int, dict[type, Any] | None]:
        """The components, or None, that `wanted` has for each entity that may be different now."""
        old = self.latest
        if wanted is old and not self._changed:
            return {}
        old_pages, wanted_pages = set(old.pages if old is not None else []), set(wanted.pages)
        found: dict[int, dict[type, Any] | None] = {}
        for entity in self._living if old is None else self._changed:
            page = self._page_of.get(entity)
            found[entity] = page.entities[entity] if page is not None and page in wanted_pages else None
        for page in old_pages - wanted_pages:
            found.update(dict.fromkeys(page.entities))
        for page in wanted_pages - old_pages:
            found.update(page.entities)
        return found

    def adopt(self, table: EntityTable) -> None:
        """Note that the entities are now those of `table`."""
        old = self.latest
        if table is not old:
            old_pages, new_pages = set(old.pages if old is not None else []), set(table.pages)
            for page in old_pages - new_pages:
                for entity in page.entities:
                    del self._page_of[entity]
            for page in new_pages - old_pages:
                for entity in page.entities:
                    self._page_of[entity] = page
        self.latest = table
        self._changed.clear()
