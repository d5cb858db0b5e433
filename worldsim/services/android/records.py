"""What only adb keeps on the phone."""

from worldsim import Service
from worldsim.services._tree import INDEXES, Entry

service = Service(
    "android", description="What adb does on the phone, other than gestures.", offer="unlisted"
)


@service.collection("files", visible_to=("owner",), indexes=INDEXES, quiet=True, incidental=True)
class ScratchFile(Entry, frozen=True, kw_only=True):
    """A capture of the screen, or anything in /data/local/tmp. Its id is its path, less the /."""
