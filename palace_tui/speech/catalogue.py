"""The models that `palace voice setup` can get. Each file is pinned by its revision and its checksum."""

import os
from typing import Literal, NamedTuple

_HUB = "https://huggingface.co"


class Content(NamedTuple):
    """What a file must hold."""

    size: int
    sha256: str


class Model(NamedTuple):
    name: str
    """The name of its folder."""
    kind: Literal["recogniser", "voice"]
    licence: str
    repository: str
    revision: str
    files: dict[str, Content]
    """By their paths in the repository."""

    @property
    def size(self) -> int:
        return sum(content.size for content in self.files.values())

    @property
    def source(self) -> str:
        """The address of its repository. HF_ENDPOINT names a mirror, as it does for the hub's own tools."""
        hub = os.environ.get("HF_ENDPOINT") or _HUB
        return f"{hub.rstrip('/')}/{self.repository}"

    def address_of(self, path: str) -> str:
        return f"{self.source}/resolve/{self.revision}/{path}"


def _whisper(size: str, revision: str, weights: Content, config: Content) -> Model:
    tokenizer = Content(2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0")
    name = f"whisper-{size}.en"
    files = {"model.safetensors": weights, "config.json": config, "tokenizer.json": tokenizer}
    return Model(name, "recogniser", "Apache-2.0", f"openai/{name}", revision, files)


def _piper(name: str, weights: Content, config: Content) -> Model:
    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    return Model(
        name, "voice", "MIT", "rhasspy/piper-voices", revision, {path: weights, f"{path}.json": config}
    )


RECOGNISERS = {
    "tiny": _whisper(
        "tiny",
        "87c7102498dcde7456f24cfd30239ca606ed9063",
        Content(151_060_136, "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad"),
        Content(1_937, "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d"),
    ),
    "base": _whisper(
        "base",
        "911407f4214e0e1d82085af863093ec0b66f9cd6",
        Content(290_401_888, "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5"),
        Content(1_937, "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76"),
    ),
    "small": _whisper(
        "small",
        "e8727524f962ee844a7319d92be39ac1bd25655a",
        Content(966_992_008, "6014ac49b506df900f66f4aca6b0801eed7245594ace97bcaf73e0ae5b863066"),
        Content(1_943, "3441094addfb2a31ef62ea117e95bd6e437bbad8e93d3697fe420a4a6d3603a5"),
    ),
}

VOICES = {
    "john": _piper(
        "en_US-john-medium",
        Content(63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        Content(4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    "kristin": _piper(
        "en_US-kristin-medium",
        Content(63_531_379, "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4"),
        Content(4_968, "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c"),
    ),
    "norman": _piper(
        "en_US-norman-medium",
        Content(63_531_379, "b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71"),
        Content(4_968, "6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d"),
    ),
    "ljspeech": _piper(
        "en_US-ljspeech-medium",
        Content(63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        Content(4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    "cori": _piper(
        "en_GB-cori-high",
        Content(114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        Content(4_963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
}
