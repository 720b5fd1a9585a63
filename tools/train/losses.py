"""What each network is trying to get right."""

import torch

from tools.train.networks import TorchNetwork
from tools.train.pool import Pool
from whist.ai.expert.mind import BOOK, GAINS, HOLDERS, STYLE, STYLES, TRICKS_PER_UNIT
from whist.ai.expert.options import OPTIONS
from whist.ai.expert.styles import NEVER

PLACES = (1 << torch.arange(13, dtype=torch.int16))[:, None, None]
BOOK_WEIGHT = 0.15  # of this loss, beside that of the gains
STYLE_WEIGHT = 0.1
LESSON_SHARE = 8  # a batch has one of the book's lessons for so many decisions


def judgement_loss(network: TorchNetwork, positions: Pool, batch: int) -> torch.Tensor:
    """The mean square of judgement's error, in tricks."""
    words, edge = positions.draw(batch)
    return (network.outputs(words).sum((0, 1)) - edge).square().mean()


def instinct_loss(network: TorchNetwork, decisions: Pool, lessons: Pool, beliefs: float, batch: int) -> torch.Tensor:
    """Instinct's errors in the gains, the book's card, the styles and, weighted by `beliefs`, the hidden cards."""
    words, weighed, gains, held, style = decisions.draw(batch)
    lesson_words, present, book = lessons.draw(batch // LESSON_SHARE)
    outputs = network.outputs(torch.cat([words, lesson_words], dim=-1))
    decided, taught = outputs.split([batch, len(book)], dim=-1)
    book_odds = taught[BOOK].reshape(OPTIONS, -1).masked_fill(~present, float(NEVER))
    style_odds = decided[STYLE].sum(1).reshape(STYLES, 3, -1)
    return (
        _gap_error(decided[GAINS].reshape(OPTIONS, -1), gains / TRICKS_PER_UNIT, weighed)
        + BOOK_WEIGHT * _surprise(book_odds, book)
        + STYLE_WEIGHT * _surprise(style_odds, style)
        + beliefs * surprise_at_cards(decided, held)
    )


def surprise_at_cards(outputs: torch.Tensor, held: torch.Tensor) -> torch.Tensor:
    """The log loss of instinct's beliefs, summed over the hidden cards of a position."""
    holds = held[:, None] & PLACES != 0
    beliefs = outputs[HOLDERS].reshape(holds.shape).log_softmax(0)
    return -(beliefs * holds).sum() / held.shape[-1]


def _gap_error(guesses: torch.Tensor, gains: torch.Tensor, weighed: torch.Tensor) -> torch.Tensor:
    """Least squares on the gaps between options, caring most for those that might be chosen."""
    care = (guesses.detach() / 1.5).masked_fill(~weighed, float(NEVER)).softmax(0)
    miss = (guesses - gains) * weighed
    gaps = miss - (care * miss).sum(0)
    return 0.5 * (care * gaps.square()).sum(0).mean()


def _surprise(odds: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """The log loss for each sample, of log-odds along the first axis."""
    return -odds.log_softmax(0).gather(0, right.long()[None]).sum() / right.shape[-1]
