"""The home folder of the persona's laptop."""

from worldsim import Service
from worldsim.devices import LAPTOP
from worldsim.services._file_actions import declare_files
from worldsim.services._tree import INDEXES, Entry, notice_of

service = Service("laptop", description="The home folder of the persona's laptop, /home/user.")


@service.collection("files", visible_to=("owner",), indexes=INDEXES, notice=notice_of)
class LaptopFile(Entry, frozen=True, kw_only=True):
    pass


home = declare_files(service, LaptopFile, LAPTOP)
