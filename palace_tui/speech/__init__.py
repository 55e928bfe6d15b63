"""Turn sound into text and text into sound, on this machine. docs/voice.md describes the models.

    catalogue    the models that can be had
    store        where they are kept, and whether the `voice` extra is installed
    install      getting a model, by way of `download` and `conversion`
    endpointing  when speech begins and ends
    pronouncing  words as a palace says them
    heap         giving memory back to the system

These need the extra:

    sound        reading and resampling
    detector     whether a moment of sound is speech
    recogniser   speech to text
    synthesiser  text to speech, and to phonemes
"""

import os

# onnxruntime reports its use to Microsoft, unless it finds this as it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
