"""All that Claw-Eval's local services answer."""

from worldsim.adapters.claweval import FORMAT, readers, web
from worldsim.adapters.dialects import office, shell
from worldsim.adapters.dialects.dialect import Dialect

DIALECT = Dialect(FORMAT, office.ROUTES | web.ROUTES | readers.ROUTES | shell.ROUTES)
