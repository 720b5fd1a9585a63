"""The deal, the play, the summary and the review, and the pages that lie over them."""
