"""All that Claw-Anything's services and apps answer."""

from worldsim.adapters.clawanything import FORMAT, phone, services
from worldsim.adapters.clawanything.services import office
from worldsim.adapters.dialects import shell
from worldsim.adapters.dialects.dialect import Dialect

SERVED = (*services.SERVED, *phone.SERVED)
SPLITTERS = {name: split for each in SERVED for name, split in each.splitters.items()}
DIALECT = Dialect(
    FORMAT,
    {path: route for each in SERVED for path, route in each.routes.items()}
    | office.ROUTES
    | shell.ROUTES,
    (table for each in SERVED for table in each.tables),
)
DIALECT.tables |= office.DESK_TABLES
