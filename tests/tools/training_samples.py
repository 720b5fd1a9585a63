"""What the tests of training share."""


def gaps(gains, weighed):
    """How far each option that was weighed lies above the mean of those at its decision."""
    return (gains - (gains * weighed).sum(0) / weighed.sum(0))[weighed]
