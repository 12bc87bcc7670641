"""A residual network, far too slow to search with, that judges a position and its moves."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from parcels import AXES, Positions

BLOCKS = 8
# A cell's input is one of 16 codes for each colour and axis.
CODES = 16
WIDTH = 2 * AXES * CODES
VARIANTS = 10
# Sums over a board are divided by this, whatever its size, since empty space should add nothing.
CELLS_PER_SUM = 225


class Convolution(nn.Module):
    """3×3, over boards whose channels come last. Its weights are a matrix, as the optimiser wants them."""

    def __init__(self, gain: float = 1.0) -> None:
        super().__init__()
        self.kernel = nn.Parameter(torch.randn(WIDTH, 9 * WIDTH) * gain / (9 * WIDTH) ** 0.5)

    def forward(self, boards: Tensor) -> Tensor:
        kernel = self.kernel.view(WIDTH, 3, 3, WIDTH).permute(0, 3, 1, 2)
        return functional.conv2d(boards.permute(0, 3, 1, 2), kernel, padding=1).permute(0, 2, 3, 1)


def normalised(boards: Tensor) -> Tensor:
    """Cell by cell: a batch has one size of board and few rules, so its own statistics would mislead."""
    return boards * (boards.float().square().mean(-1, keepdim=True) + 1e-5).rsqrt().to(boards.dtype)


class Stem(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolution = Convolution(gain=3.0)

    def forward(self, cells: Tensor, variants: Tensor) -> Tensor:
        codes = torch.cat([cells[..., :AXES] % CODES, cells[..., :AXES] // CODES], -1)
        inputs = (codes[..., None] == torch.arange(CODES, device=cells.device)).flatten(-2)
        boards = self.convolution(inputs.float())
        return boards + variants[:, None, None].to(boards.dtype)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = Convolution(), Convolution(gain=0.3)
        # Who has the initiative is a matter for the whole board.
        self.overview = nn.Linear(WIDTH, WIDTH)

    def forward(self, boards: Tensor) -> Tensor:
        inputs = normalised(boards)
        overview = self.overview(inputs.relu().sum((1, 2)) / CELLS_PER_SUM)
        return boards + self.second((self.first(inputs) + overview[:, None, None]).relu())


class Heads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cell = nn.Linear(WIDTH, WIDTH)
        self.move = nn.Parameter(torch.zeros(WIDTH))
        self.hidden = nn.Linear(2 * WIDTH, 2 * WIDTH)
        self.value = nn.Parameter(torch.zeros(2 * WIDTH))

    def forward(self, boards: Tensor) -> tuple[Tensor, Tensor]:
        cells = self.cell(normalised(boards)).relu().float()
        overview = torch.cat([cells.sum((1, 2)) / CELLS_PER_SUM, cells.amax((1, 2)) / 4], 1)
        return (self.hidden(overview).relu().float() * self.value).sum(-1), (cells * self.move).sum(-1)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.variants = nn.Parameter(torch.randn(VARIANTS, WIDTH) * 0.2)
        self.stem, self.heads = Stem(), Heads()
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))

    def speed_up(self) -> None:
        """Compiling the parts takes seconds, where the whole would take minutes."""
        for part in [self.stem, *self.blocks, self.heads]:
            part.compile(dynamic=False)

    def forward(self, positions: Positions) -> tuple[Tensor, Tensor]:
        """The logits of the movers' chances, and of each cell as the best move."""
        with torch.autocast("cuda", torch.bfloat16, enabled=positions.cells.is_cuda):
            boards = self.stem(positions.cells, functional.embedding(positions.variants.long(), self.variants))
            for block in self.blocks:
                boards = block(boards)
            values, moves = self.heads(boards)
        return values, moves
