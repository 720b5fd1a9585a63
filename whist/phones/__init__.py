"""The table's server and its page, by which each person holds their cards on a phone."""
