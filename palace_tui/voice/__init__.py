"""The spoken front end, which the app and line mode both follow. docs/voice.md describes it.

    conversation   what to say next, and what each reply does to the sitting
    script         the words for each kind of page
    lessons        a lesson as paragraphs to read aloud
    choosing       which offer some words name
    turns          one line at a time, and the state that a front end shows
    messages       what passes between the conversation and the voice's process
    setup          whether the extra and the models are there
    voice          starts that process, and carries the messages

These run in that process, and need the `voice` extra:

    voice_process  says each line, and listens for its reply
    reply          tells a reply from an echo
    devices        the microphone and the speaker
    tones          the tones, and how the echo of one is found
"""
