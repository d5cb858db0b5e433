"""Another benchmark's tools, laid over the catalogue.

A `Table` shows a collection as that benchmark's rows, a `Route` answers one of its requests, and a
`Dialect` makes a task's declared tools from the routes. `office` has the 13 services that
Claw-Eval and Claw-Anything share.
"""
