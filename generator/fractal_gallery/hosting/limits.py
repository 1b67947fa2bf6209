"""What GitHub Pages will not take."""

from collections.abc import Mapping

from fractal_gallery.base.errors import Complaint, Complaints

MAX_FILE_BYTES = 100 * 2**20
MAX_SITE_BYTES = 10**9

_REMEDY = "Drop the largest sizes from pattern.toml, or the largest files from the notes."


def past_limits(sizes: Mapping[str, int]) -> list[Complaint]:
    largest = sorted(sizes, key=sizes.__getitem__, reverse=True)
    complaints = [
        Complaint(
            f"{path} is {sizes[path] / 2**20:.1f} MiB; GitHub takes 100 MiB a file. {_REMEDY}"
        )
        for path in largest
        if sizes[path] > MAX_FILE_BYTES
    ]
    if (total := sum(sizes.values())) > MAX_SITE_BYTES:
        causes = ", ".join(f"{path} ({sizes[path] / 10**6:.0f} MB)" for path in largest[:5])
        message = f"The site is {total / 10**9:.2f} GB; GitHub Pages takes 1 GB."
        complaints.append(Complaint(f"{message} The largest files are {causes}. {_REMEDY}"))
    return complaints


def require_within_limits(sizes: Mapping[str, int]) -> None:
    Complaints(past_limits(sizes)).raise_any()
