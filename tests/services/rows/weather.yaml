weather.places:
  - {id: port, name: Kestrel Port, country: DE, pattern: 1}
  - {id: dunes, name: Amber Dunes, january: 15, july: 24, wet_percent: 0, pattern: 2}
weather.forecasts:
  - {place: port, day: start + 1d, sky: sunny, high: 9}
weather.follows:
  - {id: mine, place: port}
  - {id: ivos, owner: ivo, place: port, text_from: never}
weather.warnings:
  - {id: tide, place: port, hazard: flooding, end: start + 2d}
weather.alerts:
  - {id: old, place: port, text: "Kestrel Port: fog until noon.", time: start - 2d}
arguments:
  place: [port, port, dunes]
