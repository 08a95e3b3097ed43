"""The full-screen app. Its pages draw views and send actions; they hold no rules."""
