"""The variables are those that each launcher sets."""

import os
import warnings

import pytest

from slotwise.training.team import launched_as

ACCELERATE = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": "29500", "ACCELERATE_USE_CPU": "True"}
OPEN_MPI = {"OMPI_COMM_WORLD_RANK": "3", "OMPI_COMM_WORLD_SIZE": "4", "OMPI_COMM_WORLD_LOCAL_RANK": "1"}
TORCHRUN = {"MASTER_ADDR": "127.0.0.1", "RANK": "5", "WORLD_SIZE": "8", "LOCAL_RANK": "1"}


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, (0, 1, 0)),
        (TORCHRUN, (5, 8, 1)),
        (TORCHRUN | OPEN_MPI, (5, 8, 1)),
        (ACCELERATE | OPEN_MPI, (3, 4, 1)),
        (ACCELERATE | {"PMI_RANK": "1", "PMI_SIZE": "2", "MPI_LOCALRANKID": "1"}, (1, 2, 1)),
        (OPEN_MPI, (0, 1, 0)),
        ({"ACCELERATE_USE_CPU": "False"}, (0, 1, 0)),
    ],
)
def test_a_process_finds_its_place(monkeypatch, variables, expected):
    monkeypatch.setattr(os, "environ", variables)
    with warnings.catch_warnings(action="error"):
        assert launched_as() == expected


def test_one_process_where_accelerate_was_asked_for_several_is_pointed_out(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(ACCELERATE))
    with pytest.warns(UserWarning, match="only one process"):
        assert launched_as() == (0, 1, 0)
