"""Charts and figures laid out for people, in the commands and on the full screen."""
