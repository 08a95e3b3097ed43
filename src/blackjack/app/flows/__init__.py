"""The order of the questions, with no screen. A front end draws a flow, and passes it answers."""
