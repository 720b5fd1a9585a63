"""The scenes at the table: the deal, the play, the hand's summary and the pages over them."""
