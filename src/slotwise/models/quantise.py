"""Linear layers with int8 weights, for export, and the way back to floats."""

import copy
from collections.abc import Mapping

import torch
from torch import Tensor, nn

MIN_QUANTISED_WEIGHTS = 20_000
# Seven bits: without VNNI, x86 sums pairs of 8-bit products in 16 bits, which full-range weights can overflow.
LARGEST_WEIGHT = 63


class QuantisedLinear(nn.Module):
    """Runs only under ONNX export, where it becomes ONNX Runtime's fused operator."""

    weight: Tensor  # [in, out], int8
    scale: Tensor  # [out]
    bias: Tensor | None

    def __init__(self, linear: nn.Linear, *, by_row: bool = False) -> None:
        super().__init__()
        self.by_row = by_row
        weight = linear.weight.detach()
        scale = weight.abs().amax(1).clamp(min=1e-8) / LARGEST_WEIGHT
        self.register_buffer("weight", (weight / scale[:, None]).round().to(torch.int8).T.contiguous())
        self.register_buffer("scale", scale)
        self.register_buffer("bias", None if linear.bias is None else linear.bias.detach())

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.by_row:
            return self._product(inputs, self.bias)
        # The operator has one scale for all its inputs, which a few of BERT-base's tokens would use up.
        sizes = inputs.abs().amax(-1, keepdim=True).clamp(min=1e-8)
        outputs = self._product(inputs / sizes, None) * sizes
        return outputs if self.bias is None else outputs + self.bias

    def _product(self, inputs: Tensor, bias: Tensor | None) -> Tensor:
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul",
            (inputs, self.weight, self.scale, None, bias),
            dtype=torch.float32,
            shape=(*inputs.shape[:-1], self.weight.shape[1]),
            version=1,
        )


def quantised(network: nn.Module, *, by_row: bool = False) -> nn.Module:
    network = copy.deepcopy(network).cpu().eval().requires_grad_(False)
    for name, module in list(network.named_modules()):
        if isinstance(module, nn.Linear) and module.weight.numel() >= MIN_QUANTISED_WEIGHTS:
            network.set_submodule(name, QuantisedLinear(module, by_row=by_row))
    return network


def dequantised(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """The float state dict of a quantised one."""
    return {
        name: (tensor * tensors[name.removesuffix("weight") + "scale"]).T if tensor.dtype == torch.int8 else tensor
        for name, tensor in tensors.items()
        if not name.endswith(".scale")
    }
