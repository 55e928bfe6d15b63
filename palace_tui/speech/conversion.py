"""Convert Whisper's published weights to CTranslate2's format. Its own converter would need torch."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np


def convert_whisper(files: Mapping[str, Path], target: Path) -> None:
    """Write the model into `target` with weights of 8 bits, beside its tokenizer."""
    # These are heavy, and belong to the extra. A voice is set up without them.
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config = json.loads(files["config.json"].read_bytes())
    weights = _Weights(load_file(files["model.safetensors"]), "model")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, weights / "encoder")
    _fill_decoder(spec.decoder, weights / "decoder")
    spec.register_vocabulary(_vocabulary(files["tokenizer.json"], config["vocab_size"]))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.alignment_heads = [(0, 0)]  # scoring a text needs one, though no timing is ever read
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(files["tokenizer.json"], target / "tokenizer.json")


class _Weights:
    """One part of the network. `weights / "encoder"` is a part of that part."""

    def __init__(self, arrays: Mapping[str, Any], name: str) -> None:
        self._arrays = arrays
        self._name = name

    def __truediv__(self, part: str) -> "_Weights":
        return _Weights(self._arrays, f"{self._name}.{part}")

    @property
    def weight(self) -> Any:
        return self._arrays[f"{self._name}.weight"]

    @property
    def bias(self) -> Any:
        """The bias, which is zero for the keys of attention, since they have none."""
        return self._arrays.get(f"{self._name}.bias", np.zeros(len(self.weight), self.weight.dtype))


def _fill_encoder(spec: Any, weights: _Weights) -> None:
    _fill_linear(spec.conv1, weights / "conv1")
    _fill_linear(spec.conv2, weights / "conv2")
    _fill_stack(spec, weights)


def _fill_decoder(spec: Any, weights: _Weights) -> None:
    spec.embeddings.weight = spec.projection.weight = (weights / "embed_tokens").weight
    _fill_stack(spec, weights)
    for number, layer in enumerate(spec.layer):
        part = weights / f"layers.{number}"
        attention = part / "encoder_attn"
        _fill_linear(layer.attention.linear[0], attention / "q_proj")
        _fill_linear(layer.attention.linear[1], attention / "k_proj", attention / "v_proj")
        _fill_linear(layer.attention.linear[2], attention / "out_proj")
        _fill_norm(layer.attention.layer_norm, part / "encoder_attn_layer_norm")


def _fill_stack(spec: Any, weights: _Weights) -> None:
    """Fill in what the encoder and the decoder have in common."""
    spec.position_encodings.encodings = (weights / "embed_positions").weight
    _fill_norm(spec.layer_norm, weights / "layer_norm")
    for number, layer in enumerate(spec.layer):
        part = weights / f"layers.{number}"
        attention = part / "self_attn"
        projections = [attention / name for name in ("q_proj", "k_proj", "v_proj")]
        _fill_linear(layer.self_attention.linear[0], *projections)
        _fill_linear(layer.self_attention.linear[1], attention / "out_proj")
        _fill_norm(layer.self_attention.layer_norm, part / "self_attn_layer_norm")
        _fill_linear(layer.ffn.linear_0, part / "fc1")
        _fill_linear(layer.ffn.linear_1, part / "fc2")
        _fill_norm(layer.ffn.layer_norm, part / "final_layer_norm")


def _fill_linear(spec: Any, *parts: _Weights) -> None:
    """Fill in one layer that does the work of all these parts at once."""
    spec.weight = np.concatenate([part.weight for part in parts])
    spec.bias = np.concatenate([part.bias for part in parts])


def _fill_norm(spec: Any, weights: _Weights) -> None:
    spec.gamma = weights.weight
    spec.beta = weights.bias


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    described = json.loads(tokenizer.read_bytes())
    tokens = {number: token for token, number in described["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in described["added_tokens"]}
    return [tokens[number] for number in range(size)]
