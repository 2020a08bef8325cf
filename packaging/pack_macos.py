"""macOS's download: the .app in a .dmg, signed and notarised if the environment holds credentials."""

import json
import os
import platform
import plistlib
import shutil
import subprocess
import sys
import time
from pathlib import Path

from common import DIST, FOLDER, NAME, TITLE, VERSION, WORK, download, run

APP = DIST / f"{TITLE}.app"
PROGRAM = APP / "Contents" / "MacOS" / NAME
_ID = "org.quantumarcade"
INFO = {
    "CFBundleIdentifier": f"{_ID}.app",
    "CFBundleName": TITLE,
    "CFBundleDisplayName": TITLE,
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.education",
    # pip takes the newest wheels that the build machine can run, and those may need its own release.
    "LSMinimumSystemVersion": f"{platform.mac_ver()[0].partition('.')[0] or 14}.0",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Quantum Arcade joins a room that a teacher or a friend hosts nearby.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{TITLE} saved game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [f"{_ID}.saved-game"],
        },
        {
            "CFBundleTypeName": f"{TITLE} homework",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [f"{_ID}.homework"],
        },
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": f"{_ID}.saved-game",
            "UTTypeDescription": f"{TITLE} saved game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["qarcade"]},
        },
        {
            "UTTypeIdentifier": f"{_ID}.homework",
            "UTTypeDescription": f"{TITLE} homework",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["qassignment", "qhandin"]},
        },
    ],
}
_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def _sign(path: Path, *options: object) -> bool:
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--force", "--timestamp", "--sign", identity, *options, path)
        run("codesign", "--verify", "--deep", "--strict", path)
    return bool(identity)


def sign_app() -> None:
    """Without an identity, PyInstaller's ad-hoc signature stays."""
    entitlements = WORK / "entitlements.plist"
    # ctypes and cffi write small pieces of machine code as they run.
    entitlements.write_bytes(plistlib.dumps({"com.apple.security.cs.allow-unsigned-executable-memory": True}))
    _sign(APP, "--deep", "--options", "runtime", "--entitlements", entitlements)


def _make_image(stage: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while the system scans new files, so it gets several tries."""
    command = ["hdiutil", "create", "-volname", TITLE, "-srcfolder", str(stage), "-format", "ULMO", "-ov", str(image)]
    for _ in range(4):
        if subprocess.call(command) == 0:
            return
        time.sleep(15)
    run(*command)


def pack() -> list[Path]:
    stage, image = WORK / "dmg", download("macos", ".dmg")
    shutil.rmtree(stage, ignore_errors=True)
    run("ditto", APP, stage / APP.name)
    (stage / "Applications").symlink_to("/Applications")
    for name in ("LICENSE.txt", "NOTICES.txt"):
        shutil.copy(FOLDER / name, stage)
    _make_image(stage, image)
    if _sign(image) and all(os.environ.get(name) for name in _NOTARY.values()):
        login = [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
        verdict = json.loads(run("xcrun", "notarytool", "submit", image, *login, "--wait", "--output-format", "json"))
        if verdict.get("status") != "Accepted":
            sys.exit(f"Apple did not notarise the app: {verdict}")
        run("xcrun", "stapler", "staple", image)
    else:
        print("Without credentials the app is not notarised: see docs/install.md.")
    return [image]
