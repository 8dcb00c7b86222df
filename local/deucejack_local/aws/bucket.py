"""Keeps the site's bucket equal to web/. SAM uploads no site files itself."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from deucejack_local.site import site_files

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client


def upload_site(s3: "S3Client", bucket: str) -> int:
    files = site_files()
    # Pages go last, so that none refers to a file that has yet to arrive.
    for key in sorted(files, key=lambda key: key.endswith(".html")):
        s3.put_object(
            Bucket=bucket,
            Key=key,
            Body=files[key].path.read_bytes(),
            ContentType=files[key].content_type,
            CacheControl=files[key].cache_control,
        )
    delete_files(s3, bucket, keep=files)
    return len(files)


def delete_files(s3: "S3Client", bucket: str, keep: Collection[str] = ()) -> None:
    with suppress(s3.exceptions.NoSuchBucket):
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket):
            for stored in page.get("Contents", ()):
                if stored["Key"] not in keep:
                    s3.delete_object(Bucket=bucket, Key=stored["Key"])
