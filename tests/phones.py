"""A phone to work by touch, and a scenario that gives it something to show."""

from pathlib import Path

from helpers import scenario

from worldsim.services.phone import access

BUSY_PHONE = Path(__file__).with_name("busy-phone.yaml")
IVOS = "+491715550142"
PEOPLE = scenario()["people"] | {
    "ivo": {"name": "Ivo Marek", "email": "ivo@harbour.example", "phone": IVOS}
}
WITH_A_PHONE = {"devices": ["phone"], "people": PEOPLE}


class Hand:
    """Works the phone of a fork, as an agent with only the phone's tools would."""

    def __init__(self, fork):
        self.fork = fork

    def __getitem__(self, collection):
        return self.fork.at()[collection]

    def do(self, gesture, /, **args):
        return self.fork.call(f"phone.{gesture}", **args)

    def open(self, app, page=None, **values):
        return self.do("open_app", app=app, page=page, values=values or None)

    def tap(self, *texts):
        return [self.do("tap", text=text) for text in texts][-1]

    def key(self, *names):
        return [self.do("key", name=name) for name in names][-1]

    def fill(self, **fields):
        """Replace the text of each field, by its id."""
        for name, text in fields.items():
            x, y = self.find(name, "android.widget.EditText").bounds.center
            self.do("long_press", x=x, y=y)
            self.do("type", text=text) if text else self.key("delete")

    def elements(self):
        return list(access.tree(self.fork.at()).walk())

    def find(self, id, class_name=None):
        found = (each for each in self.elements() if each.resource_id.endswith(f":id/{id}"))
        return next(each for each in found if class_name in (None, each.class_name))

    def texts(self, id=None):
        wanted = "" if id is None else f":id/{id}"
        return [e.text for e in self.elements() if e.text and e.resource_id.endswith(wanted)]

    def swipe(self, x1, y1, x2, y2, ms=300):
        return self.do("swipe", x1=x1, y1=y1, x2=x2, y2=y2, ms=ms)

    @property
    def deeds(self):
        """The calls that the gestures were logged as, other than their own."""
        return [event for event in self.fork.events(actor="agent") if event.via]

    @property
    def last(self):
        return list(self.fork.events(actor="agent"))[-1]
