"""Positions, as `lab positions` and `lab fit --teacher` write them.

A parcel holds positions of one size, in little-endian columns:

- the size and the count, as two u32;
- each mover's chance of winning, as an f32 that is NaN where it teaches nothing;
- each variant, as a byte: twice the rule's number, plus 1 if White is to move;
- each board, row by row, at five bytes a cell. Four are its lines: across, down, down to the right and up to
  the right. A line has the mover's pattern in its low half and the opponent's in its high half, or is 0xEE under
  the mover's stone and 0xFF under the opponent's. The fifth is 1 for a candidate, and 2 for the search's choice.

The answer to a position is the logit of its chance and then of each cell, as i16 in 1024ths.
"""

import struct
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

import torch
from torch import Tensor

AXES = 4
CHOSEN = 2
LOGIT_UNIT = 1024
SYMMETRIES = 8
HEADER = struct.Struct("<II")


class Positions(NamedTuple):
    chances: Tensor
    variants: Tensor
    cells: Tensor

    @property
    def size(self) -> int:
        return self.cells.shape[1]

    def pick(self, rows: Tensor) -> "Positions":
        return Positions(*(column[rows] for column in self))

    def turned(self, symmetry: int) -> "Positions":
        """A mirror exchanges the two diagonals, and a transposition the rows and columns."""
        mirrors, transposes = (symmetry ^ symmetry >> 1) & 1, symmetry >> 2
        parts = turn(self.cells, symmetry).unbind(-1)
        order = [transposes, 1 - transposes, 2 + mirrors, 3 - mirrors, AXES]
        return self._replace(cells=torch.stack([parts[part] for part in order], -1))


def turn(boards: Tensor, symmetry: int) -> Tensor:
    boards = boards.flip(flips(symmetry))
    return boards.transpose(1, 2) if symmetry >> 2 else boards


def turn_back(boards: Tensor, symmetry: int) -> Tensor:
    return (boards.transpose(1, 2) if symmetry >> 2 else boards).flip(flips(symmetry))


def flips(symmetry: int) -> list[int]:
    return [side for side in (1, 2) if symmetry & side]


def read(stream: BinaryIO, device: torch.device) -> Iterator[Positions]:
    while header := stream.read(HEADER.size):
        size, count = HEADER.unpack(header)
        lengths = [4 * count, count, count * size * size * (AXES + 1)]
        body = bytearray(stream.read(sum(lengths)))
        if len(body) < sum(lengths):
            raise SystemExit(f"{stream.name} is cut short, or holds something other than positions")
        chances, variants, cells = torch.frombuffer(body, dtype=torch.uint8).to(device).split(lengths)
        yield Positions(chances.view(torch.float32), variants, cells.view(count, size, size, AXES + 1))


def answers(values: Tensor, moves: Tensor) -> bytes:
    logits = torch.cat([values[:, None], moves.flatten(1).log_softmax(1)], 1)
    return (logits * LOGIT_UNIT).round().clamp(-32767, 32767).short().cpu().numpy().tobytes()
