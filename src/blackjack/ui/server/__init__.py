"""Serves the app to a browser, on this computer or a phone."""
