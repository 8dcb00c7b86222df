"""`deucejack import`: checks all of a file, and only then merges it into a store."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from deucejack.storage.errors import Unavailable
from deucejack_local.data_file import use_the_deployers_region
from deucejack_local.failure import Failure
from deucejack_local.transfer.entries import Outcome
from deucejack_local.transfer.export_file import open_export, read_entries
from deucejack_local.transfer.merging import Merge, delete_each, still_stored
from deucejack_local.transfer.precedence import subject_of
from deucejack_local.transfer.stats import merge_counters
from deucejack_local.transfer.stores import open_source, open_target
from deucejack_local.transfer.summary import Summary, records_in_words, with_progress


def import_file(name: str) -> None:
    if name == "-" or (Path(name).exists() and not Path(name).is_file()):
        raise Failure(f"An import reads its file more than once, so {name!r} must be a plain file.")
    use_the_deployers_region()
    with open_export(name) as file:
        with with_progress(read_entries(file), "Checking", None) as entries:
            summary = Summary.of(entries)
        with closing(open_target()) as target:
            merge = Merge(target)
            try:
                with closing(open_source()) as store:
                    store_id, deleted = store.id, still_stored(summary.marks, store)
                counted = merge_counters(summary, store_id)
                delete_each(deleted)
                merge.marks(summary.marks)
                for doing, step in (
                    ("Challenges", merge.challenges),
                    ("Boards", merge.board_names),
                    ("Sessions and history", merge.the_rest),
                ):
                    with with_progress(read_entries(file), doing, summary.records) as entries:
                        step(entries)
            except (Failure, Unavailable) as failure:
                cause = str(failure).rstrip(".")
                raise Failure(
                    f"{cause}. The import did not finish, and is safe to repeat."
                ) from None
    print(*_report(merge), *_report_on_counters(summary, counted), sep="\n")
    if deleted:
        print(f"Deleted {len(deleted):,} of the store's sessions and challenges, as the file has.")


def _report(merge: Merge) -> Iterator[str]:
    yield f"Imported {records_in_words(merge.records[Outcome.WRITTEN])} into {merge.target.name}."
    for count, why in (
        (merge.records[Outcome.ALREADY_THERE], "that the store already had."),
        (merge.records[Outcome.KEPT_OTHER], "of which the store has a newer or different version."),
        (merge.expired, "that had expired."),
        (merge.deleted, "of sessions and challenges that were deleted."),
        (merge.records[Outcome.CLASH], "that clashed with the store's challenges:"),
    ):
        if count:
            yield f"Skipped {records_in_words(count)} {why}"
    for challenge_id in sorted(merge.clashing_challenges):
        yield f"  The store has other questions for {challenge_id!r}, or is deleting it."
    for challenge_id, names in Counter(map(subject_of, merge.runs_of_clashing_names)).items():
        yield (
            f"  Other players now have {names:,} of the names in {challenge_id!r}, or its host has "
            "barred them."
        )


def _report_on_counters(file: Summary, counted: list[str]) -> Iterator[str]:
    if counted:
        yield f"Added to the counters of {', '.join(counted)}."
    if not (others := ", ".join(sorted(file.totals.keys() - counted))):
        return
    if file.origins:
        yield f"The counters of {others} already included the file's."
    else:
        yield (
            f"Did not add to the counters of {others}, because the store has its own, and a file "
            "in format 1 does not say where it came from."
        )
