"""Needs PyTorch but no GPU, and `lab` on PATH: python -m unittest discover lab/teacher"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch

import parcels

TEACHER = Path(__file__).with_name("teacher.py")
# Columns and rows from the top left; no symmetry leaves them as they were.
STONES = [(3, 4), (4, 4), (4, 5), (6, 3), (3, 6), (7, 2), (2, 8)]


class Teacher(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True).stdout

    def write_positions(self, symmetry):
        board = torch.zeros(1, 15, 15)
        for number, (x, y) in enumerate(STONES, 1):
            board[0, y, x] = number
        board = parcels.turn(board, symmetry)[0]
        points = [(board == number + 1).nonzero()[0].tolist() for number in range(len(STONES))]
        moves = " ".join(f"{chr(ord('a') + x)}{15 - y}" for y, x in points)
        (self.folder / "games").write_text(f"renju 15 {moves}:300:1\n" * 2)
        (self.folder / "positions").write_bytes(self.call("lab", "positions", "games"))
        with (self.folder / "positions").open("rb") as stream:
            return next(parcels.read(stream, torch.device("cpu")))

    def test_a_turned_position_is_that_of_the_turned_game(self):
        upright = self.write_positions(0)
        for symmetry in range(parcels.SYMMETRIES):
            self.assertTrue(upright.turned(symmetry).cells.equal(self.write_positions(symmetry).cells))
            self.assertTrue(parcels.turn_back(parcels.turn(upright.cells, symmetry), symmetry).equal(upright.cells))

    def test_a_fit_takes_advice_from_a_teacher_that_has_learned(self):
        self.write_positions(0)
        self.call(sys.executable, TEACHER, "learn", "weights", "positions", "--seconds", "1", "--batch", "2")
        teacher = f"{sys.executable} {TEACHER} advise weights --batch 2"
        self.call("lab", "fit", "tables", "advised", "games", "--steps", "2", "--teacher", teacher)
        self.call("lab", "fit", "tables", "alone", "games", "--steps", "2")
        self.assertNotEqual((self.folder / "advised").read_bytes(), (self.folder / "alone").read_bytes())
