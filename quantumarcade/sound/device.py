"""Opens the system's audio device, through miniaudio."""

import ctypes
import sys
from contextlib import suppress

from miniaudio import Backend, PlaybackDevice, SampleFormat

from quantumarcade.sound.synth import RATE

# The callback waits for the GIL, and shorter buffers run dry while the window is busy.
_BUFFER_MILLISECONDS = 40
# Named, because miniaudio's own list ends in NULL, which would hide that there is no device.
_REAL = [Backend.WASAPI, Backend.DSOUND, Backend.WINMM, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA]
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)  # ALSA keeps a pointer to it


def open_device(audible: bool) -> PlaybackDevice:
    """One that is not `audible` takes its samples at the same pace, and throws them away."""
    if audible and sys.platform == "linux":
        with suppress(OSError):  # without a sound card, ALSA prints dozens of lines to the terminal
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    return PlaybackDevice(
        SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_BUFFER_MILLISECONDS,
        backends=_REAL if audible else [Backend.NULL],
        app_name="Quantum Arcade",
    )
