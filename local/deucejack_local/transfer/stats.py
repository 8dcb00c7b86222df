"""Merges counters, so that every game counts once however it came, and however often.

A store's totals are the sum of shares: its own play, and that of each store that it has imported
from. An import adds only as much as the file's copy of a share is ahead of the store's.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from deucejack.sessions.write_path import ATTEMPTS
from deucejack.storage.errors import VersionConflict
from deucejack.storage.selection import current_store
from deucejack.storage.store import Key, Record
from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import Entry, KeyedRecord, Origins, Totals
from deucejack_local.transfer.export_file import entry_of, line_of
from deucejack_local.transfer.summary import Summary

ORIGINS = Key("STORE#ORIGINS", "ORIGINS")
_NEVER = 2**37
_MAY_FALL = {"net"}


def with_origins(entries: Iterable[Entry], store_id: str) -> Iterator[Entry]:
    """The record of a store's origins describes the store, so it is never copied as a record."""
    recorded = None
    for entry in entries:
        if isinstance(entry, KeyedRecord) and entry.key == ORIGINS:
            recorded = entry.record
        else:
            yield entry
    yield _origins_in(recorded, store_id)


def merge_counters(file: Summary, store_id: str) -> list[str]:
    """Gives the games whose counters rose."""
    store = current_store()
    for _ in range(ATTEMPTS):
        recorded = store.fetch([ORIGINS]).get(ORIGINS)
        before = _origins_in(recorded, store_id)
        totals = {game: dict(counts) for game in file.totals if (counts := store.counters(game))}
        gains, after = _merged(file, before, totals)
        version = 1 + (recorded.number if recorded else 0)
        try:
            if gains or after != before:
                store.save({ORIGINS: Record(version, _NEVER, line_of(after))}, gains)
        except VersionConflict:
            continue
        return sorted(gains)
    raise Failure("Another import kept changing the counters.")


def leads(ours: Totals, theirs: Totals) -> dict[str, Counter[str]]:
    """For each game in which ours is a later count of the same play, by how much."""
    found = {}
    for game, counts in ours.items():
        lead = _less(counts, theirs.get(game, {}))
        rises = [count for name, count in lead.items() if name not in _MAY_FALL]
        if game not in theirs or (any(rises) and min(rises) >= 0):
            found[game] = lead
    return found


def _merged(
    file: Summary, origins: Origins, totals: Totals
) -> tuple[dict[str, Counter[str]], Origins]:
    """What to add to the store's totals, and its origins after that."""
    if file.origins is None:
        return leads({game: file.totals[game] for game in file.totals.keys() - totals}, {}), origins
    known, offered = _shares(origins, totals), _shares(file.origins, file.totals)
    if known.keys().isdisjoint(offered) and any(map(current_store().load, file.some_owners)):
        # One was copied from the other with no record of it, so they count the same games.
        gains = leads(file.totals, known[origins.store])
        return gains, origins._replace(imported=origins.imported | offered)
    gains = {}
    for source, share in offered.items():
        counted = known.setdefault(source, {})
        for game, lead in leads(share, counted).items():
            gains.setdefault(game, Counter()).update(lead)
            known[source] = known[source] | {game: share[game]}
    del known[origins.store]
    return gains, origins._replace(imported=known)


def _shares(origins: Origins, totals: Totals) -> dict[str, Totals]:
    imported = origins.imported.values()
    own = {
        game: dict(_less(counts, *(share.get(game, {}) for share in imported)))
        for game, counts in totals.items()
    }
    played = {game: counts for game, counts in own.items() if any(counts.values())}
    return origins.imported | {origins.store: played}


def _less(counts: Mapping[str, int], *others: Mapping[str, int]) -> Counter[str]:
    rest = Counter(counts)
    for other in others:
        rest.subtract(other)
    return rest


def _origins_in(record: Record | None, store_id: str) -> Origins:
    if record is None:
        return Origins(store_id, {})
    with suppress(ValueError):
        if isinstance(origins := entry_of(json.loads(record.body)), Origins):
            return origins
    raise Failure(f"The store is damaged at {tuple(ORIGINS)!r}. Mend or delete it.")
