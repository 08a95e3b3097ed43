"""The session behind a table's flow, with its options, its ledger and the answers it takes."""
