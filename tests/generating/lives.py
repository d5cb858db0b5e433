"""Two storylines and a routine of the tests' own, which do not change with the bundled ones."""

import json
from pathlib import Path

import worldsim

REPAIR = """\
storylines:
  repair:
    description: A workshop quotes for a bicycle, and a friend misremembers the price.
    parameters:
      shop: {company: {en: Cycles, zh: 车行}}
      friend: {person: friend}
      part: {one_of: [rear wheel, chain]}
      price: {money: [70, 110], step: 5}
      rumour: {money: [40, 60], step: 5}
      ticket: {code: "RP-####"}
      ready: {time: start + 3d}
    facts: {price: "{{price | money}}", ticket: $ticket}
    timeline:
      - id: offer
        actor: $shop
        do: mail.send
        with:
          to: me
          subject: Your bicycle
          body: >-
            Hello {{me}}, the estimate for the {{part}} on {{ticket}} is {{price | money}}.
            It takes 3 days, until {{ready | day}}. Write to {{shop.email}}.
      - id: gossip
        at: $offer + 20m
        actor: $friend
        do: mail.send
        with: {to: me, subject: Bikes, body: "I think they take {{rumour | money}}."}
      - at: $offer + 30m
        do: todo.create_task
        with: {title: Fetch the bicycle, notes: "The mail is called {{offer.subject}}."}
    conflicts:
      price: {about: the price, right: $offer, wrong: $gossip, tell: The shop sets its price.}
    tasks:
      price:
        kind: recall
        start: $offer + 2h
        during: any
        needs: [history]
        timeline:
          - {id: request, tell: "What does {{shop}} want?"}
        checks:
          - id: right-price
            did: assistant.say
            with: {text: {matches: "{{price | pattern}}"}}
            evidence: [$offer]
        solution:
          - {at: $request, do: mail.search, with: {query: estimate}}
          - {id: read, do: mail.get, with: {id: $offer}}
          - say: "They write: {{read.body}}"
"""
# Each is told once, on the first day.
REPAIRS = REPAIR + REPAIR.replace("storylines:\n  repair:", "  overhaul:")
GREETING = """\
routines:
  greeting:
    per_week: 7
    parameters: {friend: {person: friend}}
    timeline:
      - {actor: $friend, do: sms.send, with: {to: me, text: "Hello {{me}}, from {{friend}}."}}
"""
# A week with only these, as keywords and as the command's words.
KEYWORDS = {"days": 7, "add": ["own.yaml"], "only": ["repair", "overhaul", "greeting"]}
WEEK = ["generate", "--days=7", "--add=own.yaml", *(f"--only={name}" for name in KEYWORDS["only"])]


def write_content(text=REPAIRS + GREETING):
    Path("own.yaml").write_text(text, encoding="utf-8")


def generate(out="out", **keywords):
    return worldsim.generate(out, **KEYWORDS | keywords)


def truth_of(world):
    return json.loads(Path(world).with_suffix(".json").read_bytes())


def events_of(world, kind):
    with worldsim.open(world) as opened:
        return [event for event in opened.events() if event.kind == kind]


def files_of(folder):
    files = sorted(filter(Path.is_file, Path(folder).rglob("*")))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
