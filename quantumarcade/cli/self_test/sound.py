"""Mixes real sounds through miniaudio, on a device that nobody hears."""

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.sound import GateSound, Sound
from quantumarcade.sound.device import open_device
from quantumarcade.sound.mixer import Mixer


def check_sound() -> None:
    mixer = Mixer()
    with Probe("sound") as probe, open_device(audible=False) as device:
        for sound in (Sound.DROP, Sound.PIP, GateSound("h")):
            mixer.play(sound)
        probe.expect(mixer.take(1000).any(), "the mix is silent")
        device.start(mixer.stream())
        probe.wait_until(lambda: mixer.is_silent or not device.running)
        probe.expect(mixer.is_silent, "the device stopped before the sounds had ended")
