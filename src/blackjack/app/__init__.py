"""A request from a person comes in, and a reply goes out: flows, queries and pages."""
