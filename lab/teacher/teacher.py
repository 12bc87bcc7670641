"""Learns from the engine's games on a GPU, and then advises `lab fit`. See docs/lab.md."""

import argparse
import random
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import parcels
from network import Network
from parcels import AXES, CHOSEN, SYMMETRIES, Positions

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
RATE = 0.002
DECAY = 0.05
WARM_UP_STEPS = 200
# A move's loss is the noisier, but tells the most about shapes.
MOVE_EMPHASIS = 0.4
STEPS_PER_REPORT = 1000


def load(files: list[Path]) -> list[Positions]:
    """All the positions in these files, by size."""
    sizes = defaultdict(list)
    for file in files:
        with file.open("rb") as stream:
            for parcel in parcels.read(stream, DEVICE):
                sizes[parcel.size].append(parcel)
    return [Positions(*map(torch.cat, zip(*sizes.pop(size), strict=True))) for size in sorted(sizes)]


def losses(network: Network, positions: Positions) -> Tensor:
    """The sums of the cross-entropies for values and for moves, and how many positions teach each."""
    values, moves = network(positions)
    marks = positions.cells[..., AXES].flatten(1)
    has_value, is_chosen = ~positions.chances.isnan(), marks == CHOSEN
    value = functional.binary_cross_entropy_with_logits(values, positions.chances.nan_to_num(), reduction="none")
    move = -moves.flatten(1).masked_fill(marks == 0, -1e4).log_softmax(1)
    return torch.stack([(value * has_value).sum(), (move * is_chosen).sum(), has_value.sum(), is_chosen.sum()])


def report(name: str, totals: Tensor) -> None:
    values, moves = (totals[:2] / totals[2:]).tolist()
    print(f"cross-entropy {name}: {values:.4f} for values, {moves:.4f} for moves", flush=True)


def batches(sizes: list[Positions], batch: int) -> Iterator[Positions]:
    """Endless rounds through the positions, each in an order of its own."""
    while True:
        orders = [torch.randperm(len(alike.chances), device=DEVICE) for alike in sizes]
        deals = [(alike, rows) for alike, order in zip(sizes, orders, strict=True) for rows in order.split(batch)]
        random.shuffle(deals)
        for alike, rows in deals:
            yield alike.pick(padded(rows, batch)).turned(random.randrange(SYMMETRIES))


def padded(rows: Tensor, batch: int) -> Tensor:
    """The network is compiled anew for each length of batch, so a short one repeats its rows."""
    return rows[torch.arange(batch, device=DEVICE) % len(rows)]


def learn(network: Network, args: argparse.Namespace) -> None:
    kernels = [weights for name, weights in network.named_parameters() if name.endswith("kernel")]
    others = [weights for name, weights in network.named_parameters() if not name.endswith("kernel")]
    optimisers = [
        torch.optim.Muon(kernels, weight_decay=DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    ]
    (first, last), totals = args.paces, torch.zeros(4, device=DEVICE)
    sizes, start = load(args.positions), time.monotonic()
    print(f"{sum(len(alike.chances) for alike in sizes)} positions to learn from", flush=True)
    for step, positions in enumerate(batches(sizes, args.batch), 1):
        progress = (time.monotonic() - start) / args.seconds
        if progress >= 1:
            break
        loss = losses(network, positions)
        ((loss[0] + MOVE_EMPHASIS * loss[1]) / args.batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = RATE * (first + (last - first) * progress) * min(1, step / WARM_UP_STEPS)
            optimiser.step()
            optimiser.zero_grad()
        totals += loss.detach()
        if step % STEPS_PER_REPORT == 0:
            report(f"after {step} steps and {progress * args.seconds:.0f} s", totals)
            totals.zero_()
    torch.save(network.state_dict(), args.weights)


@torch.no_grad()
def measure(network: Network, args: argparse.Namespace) -> None:
    totals = torch.zeros(4, device=DEVICE)
    for alike in load(args.positions):
        for rows in torch.arange(len(alike.chances), device=DEVICE).split(args.batch):
            totals += losses(network, alike.pick(rows))
    report("on these games", totals)


@torch.no_grad()
def advise(network: Network, args: argparse.Namespace) -> None:
    questions = parcels.read(sys.stdin.buffer, torch.device("cpu"))
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, questions, None)
        while asked := coming.result():
            coming = reader.submit(next, questions, None)
            positions, symmetry = Positions(*(column.to(DEVICE) for column in asked)), random.randrange(SYMMETRIES)
            for rows in torch.arange(len(positions.chances), device=DEVICE).split(args.batch):
                values, moves = network(positions.pick(padded(rows, args.batch)).turned(symmetry))
                moves = parcels.turn_back(moves, symmetry)
                sys.stdout.buffer.write(parcels.answers(values[: len(rows)], moves[: len(rows)]))
            sys.stdout.buffer.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["learn", "measure", "advise"])
    parser.add_argument("weights", type=Path, help="the teacher's file; learning goes on from it, if it exists")
    parser.add_argument("positions", type=Path, nargs="*", help="files that `lab positions` wrote")
    parser.add_argument("--seconds", type=float, default=600, help="how long to learn for")
    parser.add_argument("--paces", type=float, nargs=2, default=[1, 0], help="the first and last step size")
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    random.seed(args.seed)
    torch.manual_seed(args.seed)
    torch.backends.cudnn.benchmark = True
    network = Network().to(DEVICE)
    if args.task != "learn" or args.weights.exists():
        network.load_state_dict(torch.load(args.weights, DEVICE))
    if DEVICE.type == "cuda" and args.task != "measure":
        network.speed_up()
    {"learn": learn, "measure": measure, "advise": advise}[args.task](network, args)


if __name__ == "__main__":
    main()
