"""A run's resumable state, in one safetensors file that is replaced whole or not at all."""

import os
from pathlib import Path

import torch
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from slotwise.errors import InputError, ModelError

CHECKPOINT = "checkpoint.safetensors"
PARTIAL = ".partial"


class Position(BaseModel):
    """How far a run has come. `run` is a digest of its recipe and data."""

    run: str
    step: int = 0
    seconds: float = 0.0
    validations: int = 0


def save_checkpoint(path: Path, network: torch.nn.Module, optimiser: torch.optim.Optimizer, position: Position) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"optimiser/{index}/{name}": tensor for name, tensor in state.items()}
    metadata = {"position": position.model_dump_json()}
    write_atomically(path, save({name: tensor.cpu() for name, tensor in tensors.items()}, metadata))


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_suffix(PARTIAL)
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def load_checkpoint(path: Path, network: torch.nn.Module, optimiser: torch.optim.Optimizer, run: str) -> Position:
    weights: dict[str, torch.Tensor] = {}
    state: dict[int, dict[str, torch.Tensor]] = {}
    try:
        with safe_open(path, "pt") as file:
            position = Position.model_validate_json((file.metadata() or {}).get("position", ""))
            if position.run != run:
                raise InputError(
                    f"{path} belongs to an unfinished run with other settings or data; "
                    "repeat that command, delete the file or choose another folder"
                )
            for key in file.keys():  # noqa: SIM118 (not a dict)
                part, *names = key.split("/")
                target = weights if part == "network" else state.setdefault(int(names[0]), {})
                target[names[-1]] = file.get_tensor(key)
    except (SafetensorError, ValidationError) as error:
        raise ModelError(
            f"{path}: damaged checkpoint ({str(error).splitlines()[0]}); delete it to start again"
        ) from None
    network.load_state_dict(weights)
    optimiser.load_state_dict({"state": state, "param_groups": optimiser.state_dict()["param_groups"]})
    return position
