"""PyInstaller's recipe. tools/build_exe.py runs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from game import __version__
from tools.exe.contents import ROOT, own_files, stripped, unused_modules, used
from tools.exe.notices import notices

ART = ROOT / "assets" / "art"


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info  # it loads only on Windows

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    facts = {
        "ProductName": "Telly Night",
        "FileDescription": "Telly Night",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "telly-night.exe",
    }
    # British English, in Unicode.
    table = info.StringTable("080904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x809, 0x4B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), language],
    )


found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=own_files(),
    excludes=unused_modules(),
    optimize=2,  # docstrings are over a megabyte
)
binaries = used(found.binaries)
notice = Path(CONF["workpath"], "SOFTWARE-NOTICE.txt")
notice.write_text(notices(binaries), "utf-8")
if sys.platform == "linux":
    binaries = [stripped(entry, Path(CONF["workpath"], "stripped")) for entry in binaries]
files = [*binaries, *used(found.datas), (f"game/assets/{notice.name}", str(notice), "DATA")]

# A macOS app is a folder already.
one_folder = "--onedir" in sys.argv or sys.platform == "darwin"
common = {"name": "telly-night", "upx": False}
if sys.platform == "win32":
    looks = {"console": False, "icon": str(ART / "icon.ico"), "version": windows_version()}
else:
    looks = {"console": sys.platform != "darwin"}

program = EXE(
    PYZ(found.pure),
    found.scripts,
    [] if one_folder else files,
    exclude_binaries=one_folder,
    **common,
    **looks,
)
if one_folder:
    folder = COLLECT(program, files, **common)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Telly Night.app",
        icon=str(ART / "icon.icns"),
        version=__version__,
        bundle_identifier="telly-night",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.family-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can join the game.",
        },
    )
