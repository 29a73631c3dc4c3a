"""The processes that share a run under `torchrun` or `accelerate launch`. Without either, there is one."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import Tensor, distributed

# As torchrun, Open MPI, and Intel MPI or MVAPICH name them. On CPUs, accelerate starts processes through MPI.
_VARIABLES = (
    ("RANK", "WORLD_SIZE", "LOCAL_RANK"),
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK"),
    ("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"),
)
_ACCELERATE_CPU = "ACCELERATE_USE_CPU"


@dataclass(frozen=True)
class Team:
    rank: int = 0
    size: int = 1
    device: torch.device = torch.device("cpu")  # noqa: RUF009 (immutable)

    @property
    def leads(self) -> bool:
        """The leader alone validates, reports and writes."""
        return self.rank == 0

    def add_up(self, tensors: list[Tensor]) -> None:
        """Replace each tensor by its sum over the processes."""
        if self.size > 1:
            flat = torch.cat([tensor.flatten() for tensor in tensors])
            distributed.all_reduce(flat)
            for tensor, total in zip(tensors, flat.split([tensor.numel() for tensor in tensors]), strict=True):
                tensor.copy_(total.view_as(tensor))

    def greatest(self, number: float) -> float:
        if self.size == 1:
            return number
        shared = torch.tensor(number, dtype=torch.float64, device=self.device)
        distributed.all_reduce(shared, distributed.ReduceOp.MAX)
        return shared.item()


def launched_as() -> tuple[int, int, int]:
    """This process's rank, the number of processes, and its rank on this machine."""
    # MPI's variables are also set for unrelated tasks of one job, which are given no address to meet at.
    for rank, size, local_rank in _VARIABLES if "MASTER_ADDR" in os.environ else _VARIABLES[:1]:
        if size in os.environ:
            return int(os.environ.get(rank, 0)), int(os.environ[size]), int(os.environ.get(local_rank, 0))
    if "MASTER_ADDR" in os.environ and _ACCELERATE_CPU in os.environ:
        warnings.warn(
            "accelerate started only one process; for several on CPUs, give it --mpirun_hostfile or use torchrun",
            stacklevel=1,
        )
    return 0, 1, 0


@contextmanager
def join_team() -> Iterator[Team]:
    rank, size, local_rank = launched_as()
    device = torch.device("cpu")
    if torch.cuda.is_available() and os.environ.get(_ACCELERATE_CPU) != "True":
        device = torch.device("cuda", local_rank)
        torch.cuda.set_device(device)
        torch.set_float32_matmul_precision("high")
    if size == 1:
        yield Team(device=device)
        return
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", rank=rank, world_size=size)
    try:
        yield Team(rank, size, device)
    finally:
        distributed.destroy_process_group()
